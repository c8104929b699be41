import type { Campaign } from '../state/campaign';
import type { Id } from '../state/character';
import type { StoredLine } from '../state/line';
import type { Field } from '../values/field';
import { quote, splitList, unquote } from '../values/quoting';
import type { Verb } from './ruleset';

/** A typed line, understood. */
export interface Line {
  verb: Verb;
  actors: readonly Id[];
  /** Every field that the verb takes in this campaign. */
  fields: readonly Field[];
  /** By field name. */
  values: ReadonlyMap<string, unknown>;
  rolls: readonly string[];
  forced: boolean;
  /** Fields typed with nothing after the `=`. */
  declined: ReadonlySet<string>;
  /** The declined field that ends the line, if one does. */
  dangling?: string;
  /** On a reaction, which may be a correction: what the referee has said of the conflicts. */
  clauses?: string;
}

export function lineOf(verb: Verb, actors: readonly Id[] = [], values: Iterable<[string, unknown]> = []): Line {
  return { verb, actors, fields: verb.fields, values: new Map(values), rolls: [], forced: false, declined: new Set() };
}

/** A value as it would be typed. */
export function formatValue(field: Field, value: unknown, campaign: Campaign): string {
  const shown = field.type.format(value, campaign);
  if (field.type.kind === 'quantity') return shown.replaceAll(' ', '');
  return field.type.kind === 'text' || (field.type.kind === 'choice' && shown.includes(' ')) ? quote(shown) : shown;
}

/** "range 20 m". A value that is typed without its name is shown without it. */
export function describeValue({ name, place, type }: Field, value: unknown, campaign: Campaign): string {
  const shown = type.format(value, campaign);
  return `${place ? '' : `${name} `}${type.kind.startsWith('character') ? splitList(shown).map(unquote).join(', ') : shown}`;
}

/** `keeps` picks the fields whose values are stored. */
export function storedOf(line: Line, keeps: (field: Field) => boolean = () => true): StoredLine {
  const values = line.fields
    .filter((field) => line.values.has(field.name) && keeps(field))
    .map((field) => [
      field.name,
      field.holdsLine ? storedOf(line.values.get(field.name) as Line) : line.values.get(field.name),
    ]);
  const stored = { verb: line.verb.name, actors: [...line.actors], values: Object.fromEntries(values) };
  return line.forced ? { ...stored, forced: true } : stored;
}
