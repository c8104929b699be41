import { remembered } from '../basics/remember';
import { nonZero, type Part } from '../basics/sums';
import { capitalise, fold, listOf, signed } from '../basics/text';
import { allRunning, begin, byName, CONDITION, drop, running, SURPRISE_NAME } from '../rules/effects';
import type { Play } from '../rules/play';
import { restOfBeat } from '../rules/tracker';
import type { Preset } from '../state/campaign';
import { amountIn, type Character, type Editable, type Effect, type Figures } from '../state/character';
import { field, type Field } from '../values/field';
import { flag, whole } from '../values/types';
import { rowNamed, type OwnTable } from './own-table';
import type { CombatRules } from './rules';

const modifier = whole(-100, 100);
const BARS = field('bars', flag, { label: 'Is never up, and cannot act or react' });
export const AGAINST_SHOTS = field('shots', modifier, { label: 'Added to shots at them' });
export const AGAINST_MELEE = field('melee', modifier, { label: 'Added to melee at them' });
const OWN_ROLLS = field('own', modifier, { label: 'Added to their own rolls' });

export const SURPRISED = byName(CONDITION, SURPRISE_NAME);

export const CONDITIONS: OwnTable = {
  store: 'conditions',
  title: 'Conditions',
  noun: 'condition',
  verbs: ['condition', 'uncondition'],
  help: 'Gives a condition rules, or changes those that are given. `none` clears one.',
  note: 'Any other word that is marked on someone is only a label.',
  fields: [BARS, AGAINST_SHOTS, AGAINST_MELEE, OWN_ROLLS],
  starters: remembered(({ step }: CombatRules): Preset[] => [
    { name: 'stunned', values: { bars: true } },
    { name: SURPRISED.name, values: { bars: true } },
    { name: 'prone', values: { shots: -step, melee: step } },
    { name: 'cover', values: { shots: -step } },
  ]),
};

const rulesFor = (play: Play, { name }: Pick<Effect, 'name'>): Figures =>
  rowNamed(play, CONDITIONS, name.replaceAll(' ', '-')) ?? {};

/** What someone's conditions add, each under its name. */
export function conditionParts(play: Play, character: Character, column: Field<number>): Part[] {
  const conditions = allRunning(character, CONDITION);
  return nonZero(conditions.map((each) => ({ amount: amountIn(rulesFor(play, each), column.name), why: each.name })));
}

export const ownConditionParts = (play: Play, character: Character): Part[] =>
  conditionParts(play, character, OWN_ROLLS);

/** Whether a condition bars acting is kept on it, so that `canAct` needs only the character. */
export function keepConditions(play: Play, character: Editable): void {
  for (const condition of allRunning(character, CONDITION)) {
    if (rulesFor(play, condition)[BARS.name] === true) condition.data.bars = true;
    else delete condition.data.bars;
  }
}

/** Marking it again replaces it. */
export function markCondition(play: Play, character: Editable, word: string, lasts: number | undefined): void {
  const condition = byName(CONDITION, fold(word));
  drop(character, running(character, condition));
  begin(play, character, condition, { label: capitalise(word), lasts });
  keepConditions(play, character);
}

/** For the first phase, or the first round. */
export function surprise(play: Play, characters: readonly Editable[]): void {
  const { tracker, combat } = play.ruleset;
  const caught = characters.filter((each) => !combat?.cannotBeSurprised?.(each));
  for (const each of caught) markCondition(play, each, SURPRISED.name, (tracker.phase ?? 1) * restOfBeat(play));
  if (caught.length > 0) play.say(`Surprised: ${listOf(caught.map(({ name }) => name))}.`);
  for (const { name } of characters.filter((each) => !caught.includes(each))) play.say(`${name} is on watch.`);
}

/** A row of the table, in words. */
export function describeCondition(rules: Figures): string {
  const adds = (column: Field<number>, what: string): string | false =>
    amountIn(rules, column.name) !== 0 && `${what} at ${signed(amountIn(rules, column.name))}.`;
  const sentences = [
    rules[BARS.name] === true && 'They are never up, and cannot act or react.',
    adds(AGAINST_SHOTS, 'Shots at them are'),
    adds(AGAINST_MELEE, 'Melee attacks on them are'),
    adds(OWN_ROLLS, 'Their own rolls are'),
  ];
  return sentences.filter(Boolean).join(' ') || 'It is only a label.';
}
