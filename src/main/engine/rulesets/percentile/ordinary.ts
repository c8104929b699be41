import { action, type Act } from '../../rules/act';
import { RANGE, TARGET } from '../../rules/fields';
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
    travels: name === 'move',
    targeting: name === 'reload' ? 'none' : undefined,
    run(act) {
      spendAp(act, act.play.rule(AP_COSTS[name]), { isReaction: name === 'dodge' || name === 'block' });
      does(act);
    },
  });
}

function attack(act: Act): void {
  const damage = parseDice(act.given(DICE) ?? '');
  if (!damage) for (const field of [PEN, AT]) act.without(field, 'With no dice nothing is hit');
  const victim = damage ? act.needTarget() : act.target;
  act.play.say(`${act.actor.name} ${damage ? 'hits' : 'attacks'}${victim ? ` ${victim.name}` : ''}.`);
  if (damage && victim) hit(act, victim, damage, act.given(PEN));
}

function move(act: Act): void {
  const { play, actor, target } = act;
  const [length, most] = [act.given(RANGE), play.rule(MOVE)];
  if (length !== undefined && length > most)
    act.refuse('Move', `One move covers ${formatDistance(most)}, and this is ${formatDistance(length)}.`);
  const how = length === undefined ? `up to ${formatDistance(most)}` : formatDistance(length);
  play.say(`${actor.name} moves ${how}${target ? ` toward ${target.name}` : ''}.`);
}

export const ORDINARY_ACTIONS = [
  ordinary('attack', 'Spends the AP. With dice, the shot has hit and meets armour.', attack, [TARGET, DICE, PEN, AT]),
  ordinary('move', 'One move.', move),
  ordinary('aim', 'Takes aim.', ({ play, actor, target }) =>
    play.say(`${actor.name} aims${target ? ` at ${target.name}` : ''}.`),
  ),
  ordinary('dodge', 'A reaction, at any moment.', ({ play, actor }) => play.say(`${actor.name} dodges.`)),
  ordinary('block', 'A reaction, at any moment.', ({ play, actor }) => play.say(`${actor.name} blocks.`)),
  ordinary('reload', 'Reloads.', ({ play, actor }) => play.say(`${actor.name} reloads.`)),
];
