import { titleOf } from '../basics/text';
import { argument } from '../values/field';
import type { ValueType } from '../values/types';
import { characters } from './names';
import type { Command } from './ruleset';

type CommandSpec = Pick<Command, 'name' | 'help' | 'group' | 'run'> & Partial<Command>;

export function command(spec: CommandSpec): Command {
  return { label: titleOf(spec.name), kind: 'state', fields: [], ...spec };
}

export const WHO = argument('who', characters);

/** The number of a log entry, plan or the like. Buttons supply these. */
export const reference: ValueType<string> = {
  kind: 'number',
  expects: 'its number',
  parse: (text) => (/^[1-9]\d{0,8}$/.test(text) ? text : undefined),
  format: (id) => id,
};
