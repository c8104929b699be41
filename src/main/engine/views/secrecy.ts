import { partsOf } from '../log/snapshot';
import { findCharacter, type Campaign } from '../state/campaign';
import type { Id, Persona, Scalar } from '../state/character';
import type { Entry, Landing } from '../state/log';

// What the players may know of a person, an entry or a condition. All of it is decided at the moment of viewing.

const UNKNOWN: Persona = { name: '', alias: '', hidden: true, pc: false };

export interface Known {
  /** What the players call them. */
  name: string;
  isPc: boolean;
}

/** Undefined for someone hidden. Deleting a person changes nothing of this. */
export function knownAs(campaign: Campaign, id: Id): Known | undefined {
  const { name, alias, hidden, pc } = findCharacter(campaign, id) ?? campaign.departed[id] ?? UNKNOWN;
  return hidden ? undefined : { name: alias || name, isPc: pc };
}

/** The same for their part in one entry, which stays unknown if they were hidden then. */
export function knownIn(campaign: Campaign, entry: Entry, id: Id): Known | undefined {
  return entry.unseen?.includes(id) && campaign.shared[entry.id] !== true ? undefined : knownAs(campaign, id);
}

/** The referee's word on the entry, or else on the one that it follows from. */
export function refereesWord({ shared }: Campaign, { id, origin }: Entry): boolean | undefined {
  return shared[id] ?? (origin === undefined ? undefined : shared[origin]);
}

/** Whether the doing of it is kept from the players. What it does to others may still be plain to see. */
export function isSecret(campaign: Campaign, entry: Entry): boolean {
  const { secret, actor, target } = entry;
  const isWithHidden = (actor && !knownIn(campaign, entry, actor)) || (target && !knownAs(campaign, target));
  return !(refereesWord(campaign, entry) ?? !(secret || isWithHidden));
}

/** The shots that they saw made and saw land. Damage to an NPC is one of its figures, and is not told. */
export function seenShots(campaign: Campaign, entry: Entry): Landing[] {
  const { actor, shots = [] } = entry;
  if (!actor || isSecret(campaign, entry) || !knownIn(campaign, entry, actor)) return [];
  return shots.flatMap(({ on, outcome, points }) => {
    const victim = on === entry.target ? knownAs(campaign, on) : knownIn(campaign, entry, on);
    return victim ? [{ on, outcome, points: victim.isPc ? points : undefined }] : [];
  });
}

/** The label of a snapshot's key, if it is a condition that the players can see. */
export function seenCondition(
  { shared }: Campaign,
  key: string,
  origin: Scalar | null | undefined,
): string | undefined {
  const [as, label] = partsOf(key);
  const isShown = shared[String(origin)] ?? as === 'condition';
  return origin && isShown && (as === 'condition' || as === 'secret') ? label : undefined;
}
