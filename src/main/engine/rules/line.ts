import type { Campaign } from '../state/campaign';
import type { Id } from '../state/character';
import type { Field } from '../values/field';
import { quote } from '../values/quoting';
import type { Verb } from './ruleset';

/** A typed line, understood. */
export interface Line {
  verb: Verb;
  actors: readonly Id[];
  /** The rows that were selected, for a line inside this one. */
  selected: readonly Id[];
  /** By field name. */
  values: ReadonlyMap<string, unknown>;
  rolls: readonly string[];
  forced: boolean;
  /** Fields typed with nothing after the `=`. */
  declined: ReadonlySet<string>;
  /** The declined field that ends the line, if one does. */
  dangling?: string;
}

export function lineOf(verb: Verb, actors: readonly Id[] = [], values: Iterable<[string, unknown]> = []): Line {
  return { verb, actors, selected: [], values: new Map(values), rolls: [], forced: false, declined: new Set() };
}

/** A value as it would be typed. */
export function formatValue(field: Field, value: unknown, campaign: Campaign): string {
  const shown = field.type.format(value, campaign);
  if (field.type.kind === 'quantity') return shown.replaceAll(' ', '');
  return field.type.kind === 'text' || (field.type.kind === 'choice' && shown.includes(' ')) ? quote(shown) : shown;
}

/** The verb and its values as they would be typed, without the rolls and choices of one attempt. */
export function formatWords({ verb, values }: Line, fields: readonly Field[], campaign: Campaign): string {
  const words = fields
    .filter((field) => values.has(field.name) && !field.once)
    .map((field) => `${field.place ? '' : `${field.name}=`}${formatValue(field, values.get(field.name), campaign)}`);
  return [verb.name, ...words].join(' ');
}
