import { AP, type Act } from '../../rules/act';
import { isSeated, useSlot } from '../../rules/slots';
import type { Slot, Tracker } from '../../rules/tracker';
import { adjust, canAct, figure, normal } from '../../state/character';
import { ACTIONS_A_SECOND, INITIATIVE, PROMPTS } from './house';

const PHASE = 5;
export const TURN = 30;

const PSI_ACTION: Slot = { name: 'psi', label: 'Psi', allowance: () => 1 };
const ACTION: Slot = { name: 'action', label: 'Action', allowance: (play) => play.rule(ACTIONS_A_SECOND) };

export const tracker: Tracker = {
  grid: 'seconds',
  beat: () => 1,
  units: [
    ['turn', TURN],
    ['phase', PHASE],
    ['second', 1],
  ],
  slots: [PSI_ACTION, ACTION],
  pool: { key: 'ap', refillsEvery: PHASE },
  initiative: ({ play }, character) => figure(character, play.rule(INITIATIVE)),
  initiativeIsFixed: true,
  prompts(play, character, second) {
    const pattern = PROMPTS[Math.min(normal(character, 'ap'), PROMPTS.length) - 1];
    return pattern !== undefined && play.rule(pattern).includes(String((second % PHASE) + 1));
  },
  hasPsiStep: (character) => canAct(character) && figure(character, 'psi') > 0,
};

export function usePsiAction(act: Act): void {
  if (!useSlot(act.play, act.actor, PSI_ACTION))
    act.refuse('One psi action a second', `${act.actor.name} has used this second's psi action.`);
}

/** Outside an encounter nothing costs AP. A reaction costs AP but is not the second's action. */
export function spendAp(act: Act, usual: number, { isReaction = false } = {}): void {
  const { play, actor } = act;
  const ap = act.overridden(AP, usual);
  play.log.outlook.ap = ap;
  if (ap === 0 || !isSeated(play, actor)) return;
  play.log.facts.ap = ap;
  const left = figure(actor, 'ap');
  if (left < ap) act.refuse('Action points', `${actor.name} has ${left} AP left in this phase, and this takes ${ap}.`);
  if (!isReaction && !useSlot(play, actor, ACTION))
    act.refuse('One action a second', `${actor.name} has spent AP on an action in this second.`);
  adjust(actor, 'ap', -ap);
}
