import { action, type Act } from '../../rules/act';
import { feelWound } from '../../rules/activity';
import type { Action } from '../../rules/ruleset';
import { argument, type Field } from '../../values/field';
import { whole } from '../../values/types';

const AMOUNT = argument('amount', whole());

export function woundAction(
  name: 'hurt' | 'mend',
  help: string,
  fields: Field[],
  apply: (act: Act, amount: number) => void,
): Action {
  return action({
    name,
    help,
    group: 'Condition',
    kind: 'wound',
    fields: [AMOUNT, ...fields],
    run(act) {
      const amount = act.need(AMOUNT);
      act.play.say(`${act.actor.name} ${name === 'hurt' ? 'takes' : 'mends'} ${amount}.`);
      if (name === 'hurt') feelWound(act.actor, amount);
      apply(act, amount);
    },
  });
}
