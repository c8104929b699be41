import { action, type Act } from '../../rules/act';
import { TARGET } from '../../rules/fields';
import type { Action } from '../../rules/ruleset';
import { parseDice } from '../../values/dice';
import { field, type Field } from '../../values/field';
import { formatDistance } from '../../values/quantities';
import { choice, diceText } from '../../values/types';
import { hit, PENETRATIONS } from './armour';
import { AP_COSTS, MOVE } from './house';
import { spendAp } from './tracker';
import { AT } from './wounds';

const DICE = field('dice', diceText, { label: 'Damage dice, if it hit' });
const PEN = field('pen', choice(PENETRATIONS), { label: 'Penetration' });

function ordinary(name: keyof typeof AP_COSTS, help: string, does: (act: Act) => void, fields: Field[] = []): Action {
  return action({
    name,
    help,
    group: 'Actions',
    kind: 'action',
    fields,
    run(act) {
      spendAp(act, act.play.rule(AP_COSTS[name]), { isReaction: name === 'dodge' || name === 'block' });
      does(act);
    },
  });
}

function attack(act: Act): void {
  const damage = parseDice(act.given(DICE) ?? '');
  const victim = damage ? act.needTarget() : act.target;
  act.play.say(`${act.actor.name} ${damage ? 'hits' : 'attacks'}${victim ? ` ${victim.name}` : ''}.`);
  if (damage && victim) hit(act, victim, damage, act.given(PEN));
}

export const ORDINARY_ACTIONS = [
  ordinary('attack', 'Spends the AP. With dice, the shot has hit and meets armour.', attack, [TARGET, DICE, PEN, AT]),
  ordinary('move', 'One move.', ({ play, actor }) =>
    play.say(`${actor.name} moves up to ${formatDistance(play.rule(MOVE))}.`),
  ),
  ordinary('aim', 'Takes aim.', ({ play, actor, target }) =>
    play.say(`${actor.name} aims${target ? ` at ${target.name}` : ''}.`),
  ),
  ordinary('dodge', 'A reaction, at any moment.', ({ play, actor }) => play.say(`${actor.name} dodges.`)),
  ordinary('block', 'A reaction, at any moment.', ({ play, actor }) => play.say(`${actor.name} blocks.`)),
  ordinary('reload', 'Reloads.', ({ play, actor }) => play.say(`${actor.name} reloads.`)),
];
