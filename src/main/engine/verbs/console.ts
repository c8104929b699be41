import { command } from '../rules/command';
import type { Command, Verb } from '../rules/ruleset';
import { field, type Field } from '../values/field';
import { choice } from '../values/types';

/** These are parsed and completed like any other verb, but act on the history or the desktop and never reach the rules. */
function outsideRules(name: string, help: string, fields: Field[] = []): Command {
  return command({
    name,
    help,
    group: 'Console',
    fields,
    run() {
      throw new Error(`${name} is not for the rules to run`);
    },
  });
}

export const COPY_FOR = field('for', choice(['referee', 'players']), { place: 'word' });

export const UNDO = outsideRules('undo', 'Takes back the last command.');
export const REDO = outsideRules('redo', 'Does it again, with the same dice.');

const FOR_APP = [
  outsideRules(
    'pdf',
    'Saves the summary of the running encounter, or else the last one. `pdf players` saves their copy.',
    [COPY_FOR],
  ),
  outsideRules('print', 'Sends that summary to a printer.', [COPY_FOR]),
  outsideRules('import', 'Reads characters from files.'),
];

export const CONSOLE_COMMANDS = [UNDO, REDO, ...FOR_APP];

export function isForApp(verb: Verb): boolean {
  return FOR_APP.some((each) => each === verb);
}
