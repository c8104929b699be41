import { impossible } from '../../basics/stop';
import { count, formatOdds, titleOf } from '../../basics/text';
import { action, type Act } from '../../rules/act';
import type { Order } from '../../rules/call';
import type { Play } from '../../rules/play';
import type { Prospect } from '../../rules/ruleset';
import { adjust, amountIn, figure, knows, normal, type Character } from '../../state/character';
import { chanceOf, D6, dice, TWO_D } from '../../values/dice';
import { field, required } from '../../values/field';
import { choice, whole } from '../../values/types';
import { LEVEL_COST_BASE, LOST_A_TERM, XP_A_POINT } from './house';
import { DISCIPLINES, disciplinesOf, type Discipline } from './psi';
import { applyTorch, NATURAL_MAXIMUM } from './torch';

/** `easedBy` lists the primaries that make it one easier. It is not symmetric. */
export const SCHOOLS: Record<Discipline, { target: number; title: string; easedBy: Discipline[] }> = {
  biopsionics: { target: 8, title: 'Healer', easedBy: ['awareness', 'telepathy'] },
  precognition: { target: 8, title: 'Precog', easedBy: ['clairvoyance', 'biopsionics'] },
  telekinesis: { target: 8, title: 'Telekinetic', easedBy: ['clairvoyance', 'metapsionics', 'teleportation'] },
  telepathy: { target: 8, title: 'Telepath', easedBy: ['metapsionics', 'precognition'] },
  awareness: { target: 10, title: 'Adept', easedBy: ['biopsionics', 'telekinesis'] },
  clairvoyance: { target: 10, title: 'Clairvoyant', easedBy: ['precognition', 'telekinesis', 'teleportation'] },
  metapsionics: { target: 10, title: 'Metapsion', easedBy: ['telepathy'] },
  teleportation: { target: 10, title: 'Teleport', easedBy: ['awareness', 'clairvoyance'] },
};

export const FREE_POINTS = 15;
const SAFE_ROLLS = 8;
const COMMON = 4;
const DISCIPLINE_PRICE = 4;

const PICK = field('pick', choice([...DISCIPLINES, 'random', 'none']), { label: 'Discipline to take' });
const PURCHASE = field('pick', choice(DISCIPLINES), { label: 'Discipline' });
const TERMS = field('terms', whole(0, 20), { label: 'Terms served' });
const ADVANCED = field('stat', choice(['psi']), { label: 'Characteristic', rare: true });

export const primaryOf = (psion: Character): Discipline | undefined =>
  DISCIPLINES.find((discipline) => discipline === psion.figures.primary);
const discount = (psion: Character, discipline: Discipline): number =>
  Number(SCHOOLS[discipline].easedBy.some((primary) => primary === primaryOf(psion)));
const targetFor = (psion: Character, discipline: Discipline): number =>
  SCHOOLS[discipline].target - discount(psion, discipline);
const rollsMade = (psion: Character): number => amountIn(psion.memo, 'rolls');

/** The first is the primary, and starts at level 1. */
function acquire(play: Play, psion: Character, discipline: Discipline): void {
  const isFirst = disciplinesOf(psion).length === 0;
  psion.figures[discipline] = Number(isFirst);
  if (isFirst) psion.figures.primary = discipline;
  play.say(
    `${psion.name} gains ${titleOf(discipline)}${isFirst ? `, and is known as a ${SCHOOLS[discipline].title}` : ''}.`,
  );
}

/** A d8 across the table, or a d4 within one half of it. What is out of reach or already owned is rolled again. */
function pickAtRandom(order: Order, open: readonly Discipline[]): Discipline {
  const rows = open.map((discipline) => DISCIPLINES.indexOf(discipline));
  const [hasCommon, hasRare] = [rows.some((row) => row < COMMON), rows.some((row) => row >= COMMON)];
  for (;;) {
    const row = order.roll(dice(1, hasCommon && hasRare ? 8 : 4), 'Which discipline') - 1 + (hasCommon ? 0 : COMMON);
    const picked = open.find((discipline) => discipline === DISCIPLINES[row]);
    if (picked) return picked;
  }
}

function testingRoll(order: Order, psion: Character): { open: Discipline[]; roll: number } {
  const unowned = DISCIPLINES.filter((discipline) => !knows(psion, discipline));
  if (unowned.length === 0) impossible('Testing', `${psion.name} has every discipline.`);
  const needs = Math.min(...unowned.map((discipline) => targetFor(psion, discipline)));
  psion.memo.rolls = rollsMade(psion) + 1;
  const { roll } = order.check({
    purpose: `Testing, roll ${rollsMade(psion)}`,
    dice: TWO_D,
    passes: (total) => total >= needs,
    better: 'high',
    needs,
    wording: `${needs}+ for any`,
  });
  return { roll, open: unowned.filter((discipline) => roll >= targetFor(psion, discipline)) };
}

function needGift(act: Act): void {
  if (normal(act.actor, 'psi') === 0)
    act.refuse('No PSI', `${act.actor.name} has no PSI. Roll for it with test, or set base-psi.`);
}

function discipline(act: Act): void {
  const { play, actor } = act;
  needGift(act);
  if (rollsMade(actor) >= SAFE_ROLLS) play.warn(`Past ${SAFE_ROLLS} rolls, a failure means 1D on the torch table.`);
  const { open, roll } = testingRoll(act, actor);
  const options = open.map((each): [Discipline | 'random' | 'none', string] => [each, titleOf(each)]);
  const pick =
    open.length > 0
      ? act.choose(PICK, {
          prompt: `${roll} reaches these.`,
          options: [...options, ['random', 'At random'], ['none', 'None']],
          otherwise: 'none',
        })
      : (act.given(PICK) ?? 'none');
  const isNamed = pick !== 'random' && pick !== 'none';
  if (isNamed && knows(actor, pick)) impossible('Testing', `${actor.name} has ${titleOf(pick)} already.`);
  if (isNamed && !open.includes(pick))
    act.refuse(
      'Testing',
      `${titleOf(pick)} needs ${targetFor(actor, pick)}+, and the roll is ${roll}. Leave the pick off to count the roll.`,
    );

  const passed = isNamed || open.length > 0;
  play.log.facts.result = passed ? 'pass' : 'fail';
  play.say(`${actor.name}'s testing roll ${rollsMade(actor)} is ${roll}${passed ? '' : ', a failure'}.`);
  if (isNamed) acquire(play, actor, pick);
  else if (passed && pick === 'random') acquire(play, actor, pickAtRandom(act, open));
  else if (!passed && rollsMade(actor) > SAFE_ROLLS) applyTorch(play, actor, act.roll(D6, 'The torch table'));
}

function priceOf(play: Play, psion: Character, discipline: Discipline): number {
  return knows(psion, discipline)
    ? play.rule(LEVEL_COST_BASE) ** figure(psion, discipline)
    : DISCIPLINE_PRICE - discount(psion, discipline);
}

function buy(act: Act): void {
  const { play, actor } = act;
  needGift(act);
  const pick = act.need(PURCHASE);
  const price = priceOf(play, actor, pick);
  const left = Number(actor.figures.points ?? FREE_POINTS);
  if (price > left)
    act.refuse('Point-buy', `${titleOf(pick)} costs ${price}, and ${actor.name} has ${count(left, 'point')} left.`);
  actor.figures.points = Math.max(0, left - price);
  play.say(`${actor.name} spends ${count(price, 'point')}.`);
  if (knows(actor, pick)) adjust(actor, pick, 1);
  else acquire(play, actor, pick);
}

function advance(act: Act): void {
  const { play, actor } = act;
  needGift(act);
  const score = normal(actor, 'psi') + 1;
  const price = score * play.rule(XP_A_POINT);
  if (price > figure(actor, 'xp'))
    act.refuse('XP', `PSI ${score} costs ${price} XP, and ${actor.name} has ${figure(actor, 'xp')}.`);
  if (score > NATURAL_MAXIMUM) play.warn(`PSI ${score} is above the usual maximum of ${NATURAL_MAXIMUM}.`);
  adjust(actor, 'xp', -price);
  adjust(actor, 'bought-psi', 1);
  play.say(`${actor.name} spends ${price} XP on PSI.`);
  play.permanent(`${actor.name}: PSI rises to ${score} (XP).`);
}

function rollBase(order: Order, psion: Character, terms: number): void {
  const base = Math.max(0, order.roll(TWO_D, 'Base PSI') - terms * order.play.rule(LOST_A_TERM));
  psion.figures['base-psi'] = base;
  psion.memo.isGifted = base > 0;
}

function test(act: Act): void {
  const { play, actor } = act;
  if ('base-psi' in actor.figures) act.refuse('Testing', `${actor.name} has been tested for PSI already.`);
  rollBase(act, actor, act.given(TERMS) ?? 0);
  play.say(`${actor.name} is tested for PSI.`);
}

const common = { group: 'Institute', kind: 'state', isSchooling: true } as const;

export const SCHOOLING_ACTIONS = [
  action({ ...common, name: 'test', help: 'Rolls base PSI.', fields: [TERMS], run: test }),
  action({
    ...common,
    name: 'discipline',
    help: 'One roll of institute testing. The pick comes after the roll.',
    fields: [{ ...PICK, once: true }],
    run: discipline,
  }),
  action({
    ...common,
    name: 'buy',
    help: 'Point-buy: a new discipline, or the next level of one owned.',
    fields: [required(PURCHASE)],
    run: buy,
  }),
  action({ ...common, name: 'advance', help: 'Spends XP on a point of PSI.', fields: [ADVANCED], run: advance }),
];

export function prospectsOf(play: Play, psion: Character): Prospect[] {
  if (!('base-psi' in psion.figures))
    return [{ label: 'PSI', standing: 'Untested', form: { verb: 'test', values: {} } }];
  if (normal(psion, 'psi') === 0) return [];
  const made = rollsMade(psion);
  const standing = (each: Discipline): string =>
    knows(psion, each)
      ? `level ${figure(psion, each)}`
      : `${targetFor(psion, each)}+, ${formatOdds(chanceOf(TWO_D, (roll) => roll >= targetFor(psion, each)))}`;
  return [
    {
      label: `Roll ${made + 1}`,
      standing: made < SAFE_ROLLS ? `of ${SAFE_ROLLS} safe` : 'a failure torches',
      form: { verb: 'discipline', values: {} },
    },
    ...DISCIPLINES.map((each) => ({
      label: titleOf(each),
      standing: `${standing(each)}, or ${priceOf(play, psion, each)} pt`,
      form: { verb: 'buy', values: { pick: each } },
    })),
    {
      label: 'PSI',
      standing: `${(normal(psion, 'psi') + 1) * play.rule(XP_A_POINT)} XP a point`,
      form: { verb: 'advance', values: {} },
    },
  ];
}

/** The eight safe rolls, with random picks. One who fails them all is given a common discipline. */
export function rollPsion(order: Order, psion: Character): void {
  if (!('base-psi' in psion.figures)) rollBase(order, psion, 0);
  while (rollsMade(psion) < SAFE_ROLLS && disciplinesOf(psion).length < DISCIPLINES.length) {
    const { open } = testingRoll(order, psion);
    if (open.length > 0) acquire(order.play, psion, pickAtRandom(order, open));
  }
  if (disciplinesOf(psion).length === 0) acquire(order.play, psion, pickAtRandom(order, DISCIPLINES.slice(0, COMMON)));
}
