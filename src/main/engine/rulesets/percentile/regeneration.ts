import { nonZero, totalOf } from '../../basics/sums';
import { POINTS, RANGE, type Act } from '../../rules/act';
import { allRunning, begin, repeat, running, type Process } from '../../rules/effects';
import type { Play } from '../../rules/play';
import { adjust, amountIn, figure, type Character } from '../../state/character';
import { field } from '../../values/field';
import { formatDistance } from '../../values/quantities';
import { choice, flag } from '../../values/types';
import { LOCATIONS, TOUCH } from './house';
import { attempt, type Terms } from './talent';
import { TURN } from './tracker';
import { AT, heal } from './wounds';

export const LIMB = field('limb', flag, { label: 'Regrow a lost limb' });
export const INFECTION = field('infection', choice(['cure', 'prevent']));

const locationIn = (data: Record<string, unknown>): (typeof LOCATIONS)[number] | undefined =>
  LOCATIONS.find((location) => location === data.at);

function mending(name: string, coming: string, due: Process['due']): Process {
  return { name, stage: 'recovery', shown: 'effect', coming: () => coming, due };
}

/** Nothing heals in suspended animation. The turn starts again on waking. */
export function freezeWounds(play: Play, patient: Character): void {
  for (const effect of [...allRunning(patient, HEALING), ...allRunning(patient, REGROWTH)]) {
    effect.due = patient.activity === 'trance' ? null : (effect.due ?? play.now + TURN);
  }
}

export const HEALING = mending('healing', 'regeneration takes effect', (play, owner, { data }) => {
  heal(owner, amountIn(data, 'points'), locationIn(data));
  if (data.infection === 'cure') owner.figures.infected = false;
  play.say(
    `${owner.name} regenerates${data.infection ? `, and infection is ${data.infection === 'cure' ? 'cured' : 'kept off'}` : ''}.`,
  );
});

export const REGROWTH = mending('regrowth', 'a point of limb regrows', (play, owner, effect) => {
  const lost = LOCATIONS.filter((location) => figure(owner, `lost.${location}`) > 0);
  const location = lost.find((each) => each === locationIn(effect.data)) ?? lost[0];
  if (location) adjust(owner, `lost.${location}`, -1);
  effect.data.points = amountIn(effect.data, 'points') - 1;
  if (location && effect.data.points > 0) repeat(play, owner, effect, TURN);
  else play.say(`${owner.name}'s regrowth is done.`);
});

export function regenerate(act: Act, terms: Terms): void {
  const { play, actor } = act;
  const patient = act.target ?? actor;
  const infection = act.given(INFECTION);
  const points = infection ? (act.given(POINTS) ?? 0) : act.need(POINTS);
  const isLimb = act.flag(LIMB);
  const touch = play.rule(TOUCH);
  if ((act.given(RANGE) ?? 0) > touch) act.refuse('Regeneration', `It needs touch, which is ${formatDistance(touch)}.`);
  if (isLimb && !LOCATIONS.some((location) => figure(patient, `lost.${location}`) > 0))
    play.warn(`${patient.name}'s sheet shows no lost limb.`);

  const own = nonZero([
    { amount: points * (isLimb ? 2 : 1), why: isLimb ? 'limb' : 'wounds' },
    { amount: infection ? { cure: 2, prevent: 1 }[infection] : 0, why: 'infection' },
  ]);
  const doubling = patient === actor ? [] : [{ amount: totalOf(own), why: 'on another' }];
  if (!attempt(act, terms, { points: [...own, ...doubling] }).passed) return;

  const common = { name: 'regenerate', lasts: TURN, other: actor.id };
  const at = act.given(AT) ?? '';
  const regrowing = running(patient, REGROWTH);
  // A limb regrows a point a turn, however many uses are at work on it.
  if (isLimb && regrowing) regrowing.data.points = amountIn(regrowing.data, 'points') + points;
  else if (isLimb && points > 0)
    begin(play, patient, REGROWTH, { ...common, label: 'Regrowing', data: { points, at } });
  if (!isLimb || infection)
    begin(play, patient, HEALING, {
      ...common,
      label: 'Healing',
      data: { points: isLimb ? 0 : points, at, infection: infection ?? '' },
    });
}
