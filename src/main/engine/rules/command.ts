import { titleOf } from '../basics/text';
import { argument } from '../values/field';
import { characters } from './names';
import type { Command } from './ruleset';

type CommandSpec = Pick<Command, 'name' | 'help' | 'group' | 'run'> & Partial<Command>;

export function command(spec: CommandSpec): Command {
  return { label: titleOf(spec.name), kind: 'state', fields: [], ...spec };
}

export const WHO = argument('who', characters);
