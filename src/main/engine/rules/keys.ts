import { titleOf } from '../basics/text';
import {
  amountIn,
  figure,
  normal,
  STATUSES,
  type Character,
  type Figures,
  type Scalar,
  type Status,
} from '../state/character';
import { field, type Field } from '../values/field';
import { choice, flag, label, orNone, text, upp, whole, type ValueType } from '../values/types';
import { CHARACTERISTICS, formatUpp, parseUpp } from '../values/upp';
import type { Play } from './play';

/** One figure on a character's sheet. Null takes it away. */
export interface Key extends Field<Scalar | null> {
  group: string;
  /** It has a current value and a lasting one, `NAME.normal`. */
  score?: boolean;
  /** What a new character starts with. */
  initial?: Scalar;
  /** What it reads as while it has no value. */
  absent?: Scalar;
  /** The log does not spell out its changes. */
  quiet?: boolean;
  readOnly?: boolean;
  /** A wound or the like, which a template does not keep. */
  passing?: boolean;
  /** A skill's value as a 2D level, for other games' formats. */
  level?(play: Play, value: Scalar): number;
  /** Whether what it reads follows from other keys, and so is not to be copied. */
  isDerived?(character: Character): boolean;
  /** The character's own value, while the figure shows a borrowed one. */
  unborrowed?(character: Character): Scalar | undefined;
  read?(character: Character): Scalar | undefined;
  write?(play: Play, character: Character, value: Scalar | null, isNew: boolean): void;
  /** Runs after the referee sets it. */
  changed?(play: Play, character: Character, before: Scalar | undefined): void;
}

type Extras = Partial<Omit<Key, 'name' | 'type' | 'group'>>;

export function key<T extends Scalar | null>(
  name: string,
  group: string,
  type: ValueType<T>,
  extras: Extras = {},
): Key {
  return { name, label: titleOf(name), group, type, ...extras };
}

export function score(name: string, group: string, extras: Extras = {}): Key {
  return key(name, group, whole(0, 999), { score: true, ...extras });
}

export function skill(name: string, most: number): Key {
  return key(name, 'Skills', orNone(whole(0, most)), { absent: 'none', level: (_, value) => Number(value) });
}

export function readKey(character: Character, { name, read }: Pick<Key, 'name' | 'read'>): Scalar | undefined {
  return read ? read(character) : character.figures[name];
}

/** A key that is kept on the character itself, in every ruleset. */
function own<K extends 'side' | 'party' | 'pc' | 'hidden' | 'notes'>(
  name: K,
  type: ValueType<Character[K]>,
  title: string,
): Key {
  return key(name, 'Who', type, {
    label: title,
    read: (character) => character[name],
    write: (_, character, value) => (character[name] = value as Character[K]),
  });
}

export const COMMON_KEYS: readonly Key[] = [
  own('side', { ...label, parse: (typed, campaign) => label.parse(typed.toLowerCase(), campaign) }, 'Side'),
  own('party', label, 'Party'),
  own('pc', flag, 'Player character'),
  own('hidden', flag, 'Hidden'),
  key('status', 'Who', choice(STATUSES), {
    passing: true,
    rare: true,
    read: (character) => character.status,
    write(play, character, value) {
      character.status = value as Status;
      if (value === 'ok') character.effects = character.effects.filter((effect) => !play.processOf(effect).knocksOut);
    },
  }),
  { ...own('notes', text(), 'Notes'), rare: true },
];

export const INIT = key('init', 'Combat', orNone(whole(-99, 999)), { label: 'Initiative' });

export const CHARACTERISTIC_KEYS: readonly Key[] = [
  key('upp', 'Characteristics', upp, {
    label: 'UPP',
    isDerived: () => true,
    read: (character) => uppOf(character.figures),
    write(play, character, value, isNew) {
      const scores = parseUpp(String(value)) ?? [];
      const names = [...CHARACTERISTICS, 'psi'].slice(0, scores.length).filter((name) => play.keyNamed(name));
      setKeys(play, character, Object.fromEntries(names.map((name, index) => [name, scores[index] ?? 0])), isNew);
    },
  }),
  ...CHARACTERISTICS.map((name) =>
    score(name, 'Characteristics', { label: name.toUpperCase(), initial: 7, rare: true }),
  ),
];

export function uppOf(figures: Figures, suffix = ''): string {
  return formatUpp(CHARACTERISTICS.map((name) => amountIn(figures, name + suffix)));
}

/** The fields of `add` and `set`. */
export function fieldsOfKeys(keys: readonly Key[]): Field<Scalar | null>[] {
  return keys
    .filter((each) => !each.readOnly)
    .flatMap((each) =>
      each.score
        ? [each, field(`${each.name}.normal`, each.type, { label: `Normal ${each.label}`, rare: true })]
        : [each],
    );
}

export type KeyValues = Readonly<Record<string, Scalar | null | undefined>>;

function setScore(character: Character, name: string, values: KeyValues, isNew: boolean): void {
  const { figures } = character;
  const now = values[name];
  const lasting = values[`${name}.normal`];
  const isFirst = isNew || figures[`${name}.normal`] === undefined;
  if (typeof lasting === 'number') {
    const wasRaised = figure(character, name) > normal(character, name);
    figures[`${name}.normal`] = lasting;
    if (isFirst || (!wasRaised && figure(character, name) > lasting)) figures[name] = lasting;
  }
  if (typeof now === 'number') {
    figures[name] = now;
    if (isFirst && lasting === undefined) figures[`${name}.normal`] = now;
  }
}

/** On a new character a score's value is both its normal and its current figure. */
export function setKeys(play: Play, character: Character, values: KeyValues, isNew: boolean): void {
  for (const each of play.keys) {
    const value = values[each.name];
    if (value === undefined && !(each.score && values[`${each.name}.normal`] !== undefined)) continue;
    const before = readKey(character, each);
    if (each.score) setScore(character, each.name, values, isNew);
    else if (each.write) each.write(play, character, value ?? null, isNew);
    else if (value === null || value === undefined) Reflect.deleteProperty(character.figures, each.name);
    else character.figures[each.name] = value;
    each.changed?.(play, character, before);
  }
}

function isOnFormula({ figures, memo }: Character, name: string): boolean {
  return figures[name] === memo[`${name}.formula`];
}

/** Keeps a figure on a formula, unless the referee has given it a value of their own. */
export function follow(character: Character, name: string, formula: Scalar): void {
  const isOwn = name in character.figures && !isOnFormula(character, name);
  if (!isOwn) character.figures[name] = character.memo[`${name}.formula`] = formula;
}

/** The same for a score's normal value. The current one moves with it. */
export function followScore(character: Character, name: string, formula: number): void {
  const before = normal(character, name);
  follow(character, `${name}.normal`, formula);
  character.figures[name] = Math.max(0, figure(character, name) + normal(character, name) - before);
}

/** A lasting loss of one point, from the normal and the current figure. */
export function lowerForGood(play: Play, character: Character, name: string, cause: string): void {
  const lasting = Math.max(0, normal(character, name) - 1);
  character.figures[`${name}.normal`] = lasting;
  character.figures[name] = Math.max(0, figure(character, name) - 1);
  play.permanent(`${character.name}: ${name.toUpperCase()} falls to ${lasting} (${cause}).`);
}

/** The values that would make this character again with `add`. `fresh` leaves out wounds and spent points. */
export function valuesOf(character: Character, keys: readonly Key[], fresh: boolean): Figures {
  const values: Figures = {};
  for (const each of keys) {
    const value = each.unborrowed?.(character) ?? readKey(character, each);
    if (value === undefined || value === '' || each.readOnly || each.isDerived?.(character)) continue;
    if (
      fresh &&
      (each.passing || (!each.read && isOnFormula(character, each.score ? `${each.name}.normal` : each.name)))
    )
      continue;
    const lasting = normal(character, each.name);
    values[each.name] = each.score && fresh ? lasting : value;
    if (each.score && !fresh && value !== lasting) values[`${each.name}.normal`] = lasting;
  }
  return values;
}
