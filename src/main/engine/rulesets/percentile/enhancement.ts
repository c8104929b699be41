import { sum } from '../../basics/sums';
import { POINTS, statField, type Act } from '../../rules/act';
import { allRunning, begin, inLastDay, noteRecent, repeat, type Process } from '../../rules/effects';
import type { Play } from '../../rules/play';
import { adjust, amountIn, figure, normal, type Character, type Effect, type Status } from '../../state/character';
import { formatDuration, HOUR, MINUTE } from '../../values/quantities';
import { keepUntilRested } from '../shared/sleep';
import { REPEATED_ENHANCEMENT } from './house';
import { attempt, type Terms } from './talent';

const PHYSICAL = ['str', 'dex', 'end'] as const;
export const STAT = statField(PHYSICAL);

const REST = 8 * HOUR;

const deficitOf = (character: Character, stat: string): number => amountIn(character.memo, `deficit.${stat}`);

/** One step of a fade. The last `adds` steps go below where the attribute began. */
function fade(owner: Character, { data }: Effect): void {
  const stat = String(data.stat);
  const left = amountIn(data, 'left');
  if (left <= amountIn(data, 'adds')) owner.memo[`deficit.${stat}`] = deficitOf(owner, stat) + 1;
  adjust(owner, stat, -1, -Infinity);
  data.left = left - 1;
}

export const BOOST: Process = {
  name: 'enhance',
  stage: 'loss',
  shown: 'effect',
  coming: (effect) => `${effect.label} fades by a point`,
  due(play, owner, effect) {
    fade(owner, effect);
    if (effect.data.left === 0) play.say(`${owner.name}'s ${effect.label} has faded.`);
    else repeat(play, owner, effect, MINUTE);
  },
  stopped(_, owner, effect) {
    while (amountIn(effect.data, 'left') > 0) fade(owner, effect);
  },
};

export const RESTING: Process = {
  name: 'resting',
  stage: 'recovery',
  needsRest: true,
  coming: () => 'eight hours of rest are done',
  due(play, owner) {
    for (const stat of PHYSICAL.filter((each) => deficitOf(owner, each) > 0)) {
      owner.memo[`deficit.${stat}`] = deficitOf(owner, stat) - 1;
      giveBack(owner, stat);
      play.say(`${owner.name} has rested off a point of ${stat.toUpperCase()}.`);
    }
  },
};

function boostsOf(character: Character, stat: string): Effect[] {
  return allRunning(character, BOOST).filter(({ data }) => data.stat === stat);
}

/** The figure without what running boosts add to it. */
export function unboosted(character: Character, stat: string): number {
  const boosts = boostsOf(character, stat).map(({ data }) =>
    Math.max(0, amountIn(data, 'left') - amountIn(data, 'adds')),
  );
  return figure(character, stat) - sum(boosts);
}

/** Returns a lost point, unless the referee has already set the figure back. */
export function giveBack(character: Character, stat: string): void {
  if (unboosted(character, stat) < normal(character, stat)) adjust(character, stat, 1, -Infinity);
}

export function keepResting(play: Play, character: Character): void {
  const isOwed = PHYSICAL.some((stat) => deficitOf(character, stat) > 0) || allRunning(character, BOOST).length > 0;
  const isAtRest =
    character.status === 'unconscious' || ['rest', 'sleep', 'treat', 'trance'].includes(character.activity);
  keepUntilRested(play, character, RESTING, { isWanted: isOwed, isAtRest, seconds: REST });
}

/** At 0 an attribute worn down by enhancement knocks out, and below 0 it kills. */
export function statusByEnhancement(character: Character): Status {
  const lowest = Math.min(
    ...PHYSICAL.filter((stat) => deficitOf(character, stat) > 0).map((stat) => figure(character, stat)),
  );
  return lowest < 0 ? 'dead' : lowest === 0 ? 'unconscious' : 'ok';
}

export function enhance(act: Act, terms: Terms): void {
  const { play, actor } = act;
  const stat = act.need(STAT);
  const points = act.need(POINTS);
  const boosts = boostsOf(actor, stat);
  const isOverall = play.rule(REPEATED_ENHANCEMENT) === 'overall';
  const uses =
    1 +
    inLastDay(play, actor).filter(({ what }) => (isOverall ? what.startsWith('enhance.') : what === `enhance.${stat}`))
      .length;
  const oldDeficit =
    deficitOf(actor, stat) + sum(boosts.map(({ data }) => Math.min(amountIn(data, 'left'), amountIn(data, 'adds'))));
  const adds = Math.max(1, uses - oldDeficit);

  const endsAt = figure(actor, stat) - sum(boosts.map(({ data }) => amountIn(data, 'left'))) - adds;
  const fate = endsAt < 0 ? `, which kills ${actor.name}` : endsAt === 0 ? `, which knocks ${actor.name} out` : '';
  play.warn(
    `If it works, ${stat.toUpperCase()} fades to ${endsAt} in ${formatDuration(HOUR + (points + adds) * MINUTE)}${fate}.`,
  );

  if (!attempt(act, terms, { points: [{ amount: points }] }).passed) return;
  adjust(actor, stat, points, -Infinity);
  noteRecent(play, actor, `enhance.${stat}`);
  begin(play, actor, BOOST, {
    label: `${stat.toUpperCase()} +${points}`,
    lasts: HOUR + MINUTE,
    data: { stat, left: points + adds, adds },
  });
}
