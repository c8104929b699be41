import { count, titleOf } from '../../basics/text';
import { action, POINTS, type Act } from '../../rules/act';
import type { Order } from '../../rules/call';
import { allRunning, begin } from '../../rules/effects';
import type { Play } from '../../rules/play';
import type { Prospect } from '../../rules/ruleset';
import { figure, knows, type Character } from '../../state/character';
import { dice, TWO_D } from '../../values/dice';
import { required } from '../../values/field';
import { formatCredits, WEEK } from '../../values/quantities';
import { characteristicDm } from '../../values/upp';
import { course, untilFree } from '../shared/training';
import { throwFor } from '../shared/two-dice';
import { isLatent, POWERS } from './activate';
import { mendBurn } from './burn';
import { POWER } from './powers';

export const FEES = { test: 10_000, power: 5_000, therapy: 100_000 };
const COURSE_LASTS = 4 * WEEK;
const DISCOVERY_TARGET = 8;
const LOWEST_STRONG = 12;

const isTested = (character: Character): boolean => 'psi' in character.figures;
const mostPowers = (psion: Character): number => Math.max(1, characteristicDm(figure(psion, 'psi')) + 3);
export const powersOf = (psion: Character): string[] => POWERS.filter((power) => knows(psion, power));

export function gradeOf(psion: Character): string {
  if (figure(psion, 'psi') === 0) return isTested(psion) ? 'No potential' : 'Untested';
  return isLatent(psion) ? 'Latent' : figure(psion, 'psi') >= LOWEST_STRONG ? 'Strong' : 'Active';
}

function reveal(order: Order, psion: Character): void {
  psion.figures.psi = psion.figures['psi.normal'] = order.roll(TWO_D, 'PSI');
  order.play.say(`${psion.name} has PSI ${psion.figures.psi}: ${gradeOf(psion).toLowerCase()}.`);
}

function test(act: Act): void {
  if (isTested(act.actor)) act.refuse('One test', `${act.actor.name}'s PSI is known, and nobody tests twice.`);
  act.play.say(`Testing takes four weeks and costs ${formatCredits(FEES.test)}.`);
  reveal(act, act.actor);
}

function discover(act: Act): void {
  if (isTested(act.actor)) act.refuse('One test', `${act.actor.name}'s PSI is known already.`);
  const { passed, account } = throwFor(act, 'Discovery', DISCOVERY_TARGET, []);
  act.conclude(passed, account);
  if (passed) reveal(act, act.actor);
}

export const LEARNING = course('learning', (play, owner, { data }) => {
  owner.figures[String(data.power)] ??= 0;
  play.say(`${owner.name} has learned ${titleOf(String(data.power))}.`);
  play.permanent(`${owner.name}: learns ${titleOf(String(data.power))}.`);
});

function learn(act: Act): void {
  const { play, actor } = act;
  const power = act.need(POWER);
  const courses = allRunning(actor, LEARNING);
  const taken = [...powersOf(actor), ...courses.map(({ data }) => data.power)];
  if (figure(actor, 'psi') === 0) act.refuse('No PSI', `${actor.name} has no PSI to train.`);
  if (taken.includes(power)) act.refuse('Learning', `${actor.name} has ${titleOf(power)} already, or is learning it.`);
  if (taken.length >= mostPowers(actor))
    act.refuse('Limit on powers', `PSI ${figure(actor, 'psi')} allows ${count(mostPowers(actor), 'power')}.`);
  begin(play, actor, LEARNING, {
    name: 'learn',
    label: `${titleOf(power)} training`,
    lasts: untilFree(play, actor, LEARNING) + COURSE_LASTS,
    data: { power },
  });
  play.say(
    `${actor.name} begins ${titleOf(power)}: four weeks and ${formatCredits(FEES.power)}, with a mentor at level 1 or more.`,
  );
}

function therapy(act: Act): void {
  const { play, actor } = act;
  const points = act.given(POINTS) ?? 1;
  if (points > figure(actor, 'burn'))
    act.refuse('Therapy', `It restores only what the Burn took, and that is ${figure(actor, 'burn')}.`);
  mendBurn(actor, points);
  play.say(`${actor.name} has therapy, for ${formatCredits(points * FEES.therapy)}.`);
}

const common = { group: 'Training', kind: 'state', isSchooling: true } as const;

export const SCHOOLING_ACTIONS = [
  action({ ...common, name: 'test', help: 'Psionic testing: 2D6 is the PSI.', run: test }),
  action({ ...common, name: 'discover', help: 'In extreme stress, 8+ reveals an untested PSI.', run: discover }),
  action({
    ...common,
    name: 'learn',
    help: 'A new power, at level 0, after four weeks.',
    begins: 'training',
    fields: [required(POWER)],
    run: learn,
  }),
  action({
    ...common,
    name: 'therapy',
    help: 'Buys back PSI that was lost to the Burn.',
    fields: [POINTS],
    run: therapy,
  }),
];

export function prospectsOf(_: Play, psion: Character): Prospect[] {
  if (!isTested(psion)) {
    return [
      { label: 'PSI', standing: 'untested', form: { verb: 'test', values: {} } },
      { label: 'In stress', standing: '8+', form: { verb: 'discover', values: {} } },
    ];
  }
  const hasRoom = figure(psion, 'psi') > 0 && powersOf(psion).length < mostPowers(psion);
  return [
    {
      label: gradeOf(psion),
      standing: `${powersOf(psion).length} of ${count(mostPowers(psion), 'power')}`,
      form: hasRoom ? { verb: 'learn', values: {} } : undefined,
    },
    ...(figure(psion, 'burn') > 0
      ? [{ label: 'The Burn', standing: `${figure(psion, 'burn')} lost`, form: { verb: 'therapy', values: {} } }]
      : []),
  ];
}

/** PSI by the test, then powers picked at random up to the limit: the first at level 2, the second at 1. */
export function rollPsion(order: Order, psion: Character): void {
  if (!isTested(psion)) reveal(order, psion);
  for (let known = powersOf(psion).length; known < Math.min(mostPowers(psion), POWERS.length - 1); known++) {
    const open = POWERS.filter((power) => !knows(psion, power));
    psion.figures[open[order.roll(dice(1, open.length), `Power ${known + 1}`) - 1] ?? ''] = Math.max(0, 2 - known);
  }
}
