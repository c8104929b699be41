import { count, inProse, listOf, titleOf } from '../basics/text';
import { TARGET } from '../rules/fields';
import type { Campaign } from '../state/campaign';
import type { StoredLine } from '../state/line';
import type { Field } from '../values/field';
import { isShapedFor } from '../values/types';
import { fieldsOf, verbNamed } from './vocabulary';

// Lines and values as they read on paper, where nobody will type them.

/** "8 kg", "2 points", "power 3", "STR". */
export function spokenValue({ name, type, place }: Field, value: unknown, campaign: Campaign): string {
  const word = name.replaceAll('-', ' ');
  if (typeof value === 'boolean') return value ? word : `not ${word}`;
  const shown = type.format(value, campaign);
  if (type.kind === 'number') return word.endsWith('s') ? count(Number(value), word.slice(0, -1)) : `${word} ${shown}`;
  const spoken = type.kind.startsWith('choice') ? listOf(shown.split(',').map(inProse)) : shown;
  return place || name === 'stat' || name === 'mass' ? spoken : `${word} ${spoken}`;
}

/** "Lift (8 kg, range 10 m)", "Attack on Ilya". */
export function spokenLine(campaign: Campaign, { verb: name, values }: StoredLine): string {
  const verb = verbNamed(campaign, name);
  const given = (verb ? fieldsOf(verb, campaign) : []).filter((field) => isShapedFor(field.type, values[field.name]));
  const target = given.find((field) => field.name === TARGET.name);
  const details = given
    .filter((field) => field !== target)
    .map((field) => spokenValue(field, values[field.name], campaign));
  return [
    verb?.label ?? titleOf(name),
    target && `on ${target.type.format(values[target.name], campaign)}`,
    details.length > 0 && `(${details.join(', ')})`,
  ]
    .filter(Boolean)
    .join(' ');
}
