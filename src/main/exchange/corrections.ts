import { mistake } from '../engine/basics/stop';
import type { Key } from '../engine/rules/keys';
import type { Play } from '../engine/rules/play';
import { nameType } from '../engine/verbs/newcomers';
import { readFigure, type Adopted } from './adopt';

// The figures that the preview offers for correction.

export interface Correctable {
  key: string;
  label: string;
  /** As it would be typed. A score's is its lasting figure. */
  text: string;
}

const NAME_KEY = 'name';

/** What the source gave, and the figures that anyone might have been meant to have. */
export function correctablesOf(play: Play, { name, values }: Adopted): Correctable[] {
  const { psi, combat } = play.ruleset;
  const isUsual = (key: Key): boolean =>
    key === psi || key === combat?.armour || Boolean(key.level ?? (key.isCharacteristic && key.lasting));
  const keys = play.keys.filter(
    (key) => isUsual(key) || (key.name in values && key.type.kind === 'number' && !key.passing),
  );
  return [
    { key: NAME_KEY, label: 'Name', text: name },
    ...keys.map(({ name: key, label, type }) => {
      const value = values[`${key}.normal`] ?? values[key];
      return { key, label, text: value === undefined ? '' : type.format(value, play.base) };
    }),
  ];
}

/** A text that does not fit stops the import. An empty one takes the figure away. */
export function corrected(play: Play, person: Adopted, corrections: Readonly<Record<string, string>> = {}): Adopted {
  const values = new Map(Object.entries(person.values));
  for (const key of play.keys) {
    const text = corrections[key.name]?.trim();
    if (text === undefined) continue;
    const read = text === '' ? { value: null } : readFigure(play, key, text);
    if ('problem' in read) mistake(`${person.name}: ${read.problem}`);
    const lasting = `${key.name}.normal`;
    const lost = values.has(lasting)
      ? Number(values.get(lasting)) - Number(values.get(key.name) ?? values.get(lasting))
      : 0;
    for (const name of [key.name, lasting]) values.delete(name);
    if (read.value !== null) values.set(key.name, read.value);
    if (read.value !== null && lost)
      values.set(lasting, read.value).set(key.name, Math.max(0, Number(read.value) - lost));
  }
  const name =
    nameType.parse(corrections[NAME_KEY] ?? person.name, play.base) ?? mistake(`${person.name} needs a name.`);
  return { ...person, name, values: Object.fromEntries(values) };
}
