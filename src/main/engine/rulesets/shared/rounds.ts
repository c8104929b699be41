import { signed } from '../../basics/text';
import { action } from '../../rules/act';
import type { Call } from '../../rules/call';
import { TARGET } from '../../rules/fields';
import type { Action } from '../../rules/ruleset';
import type { Setting } from '../../rules/settings';
import { countAction } from '../../rules/slots';
import type { Slot, Tracker } from '../../rules/tracker';
import type { Character } from '../../state/character';
import { TWO_D } from '../../values/dice';

/** Everyone is up once a round, highest initiative first. */
export function roundTracker(
  length: Setting<number>,
  slots: readonly Slot[],
  initiative: Pick<Tracker, 'initiative' | 'initiativeIsFixed'>,
): Tracker {
  return { beat: (play) => play.rule(length), units: [['round', 1]], slots, ...initiative };
}

export function rollInitiative(call: Call, character: Character, dm: number): number {
  return call.roll(TWO_D, `initiative${dm ? `, before its ${signed(dm)}` : ''}`, character) + dm;
}

/** An action whose outcome is the base game's business. The tracker only counts it. */
function countedAction(name: string, does: string, slot: Slot | undefined): Action {
  return action({
    name,
    help: slot ? 'Counts as an action used. Any damage is entered with hurt.' : 'A reaction, which is not counted.',
    group: 'Actions',
    kind: 'action',
    fields: name === 'attack' ? [TARGET] : [],
    travels: name === 'move',
    targeting: name === 'reload' ? 'none' : undefined,
    run(act) {
      act.play.say(`${act.actor.name} ${does}${act.target ? ` ${act.target.name}` : ''}.`);
      if (slot) countAction(act, slot);
    },
  });
}

export function countedActions(major: Slot, minor = major): Action[] {
  return [
    countedAction('attack', 'attacks', major),
    countedAction('move', 'moves', minor),
    countedAction('aim', 'aims', minor),
    countedAction('reload', 'reloads', minor),
    countedAction('dodge', 'dodges', undefined),
  ];
}
