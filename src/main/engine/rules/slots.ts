import type { Encounter } from '../state/campaign';
import { amountIn, type Character, type Id } from '../state/character';
import type { Act } from './act';
import type { Play } from './play';
import type { Slot } from './tracker';

export function isSeated(play: Play, character: Character): boolean {
  return play.encounter?.initiative[character.id] !== undefined;
}

export function usedBy(encounter: Encounter, id: Id, slot: Pick<Slot, 'name'>): number {
  return amountIn(encounter.used[id] ?? {}, slot.name);
}

/** Counts one use, and says whether it was within the allowance. Outside an encounter there is no limit. */
export function useSlot(play: Play, character: Character, slot: Slot): boolean {
  const encounter = isSeated(play, character) ? play.draftEncounter : undefined;
  if (!encounter) return true;
  const used = usedBy(encounter, character.id, slot) + 1;
  encounter.used[character.id] = { ...encounter.used[character.id], [slot.name]: used };
  return used <= slot.allowance(play);
}

/** On a round tracker, going over the allowance is a warning and never a refusal. */
export function countAction({ play, actor }: Act, slot: Slot): void {
  if (useSlot(play, actor, slot)) return;
  const sentence = `${actor.name} has now used more actions than a round allows.`;
  play.warn(sentence);
  play.say(sentence);
}
