import type { Frozen } from '../basics/records';
import type { Encounter } from '../state/campaign';
import { amountIn, type Character, type Id } from '../state/character';
import type { Act } from './act';
import type { Play } from './play';
import type { Slot } from './tracker';

export function isSeated(play: Play, character: Character): boolean {
  return play.encounter?.initiative[character.id] !== undefined;
}

export function usedBy(encounter: Frozen<Encounter>, id: Id, slot: Pick<Slot, 'name'>): number {
  return amountIn(encounter.used[id] ?? {}, slot.name);
}

/** On a round tracker, going over the allowance is a warning and never a refusal. */
export function countAction({ play, actor }: Act, slot: Slot): void {
  if (!play.useSlot(actor, slot)) play.remark(`${actor.name} has now used more actions than a round allows.`);
}
