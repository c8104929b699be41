import { clamp } from '../basics/sums';
import type { Game } from '../game/game';
import { POS } from '../rules/range';
import { rulesetOf } from '../rulesets';
import { findCharacter, type Campaign } from '../state/campaign';
import { amountIn, type Figures, type Id } from '../state/character';
import type { Change, Entry } from '../state/log';
import { isSecret, refereesWord } from './secrecy';

/** A secret cost has been recovered, or is forgotten, this many scenes later. */
const SCENES_LOOKED_BACK = 6;

/**
 * What secret actions have taken from, or added to, the figures that the players see. They are shown each figure
 * as if those had not happened, until recovery brings the true one back to normal.
 */
export class Veil {
  private readonly offsets = new Map<Id, Record<string, number>>();
  /** Where those who have moved in secret were last seen. */
  private readonly lastSeen = new Map<Id, Change['from']>();

  constructor(private readonly campaign: Campaign) {}

  /** As it stood when the entry with this number was written. `passed` is given each entry on the way. */
  static before(game: Game, number: number, passed?: (entry: Entry, changes: Change[]) => void): Veil {
    const { campaign, shelf } = game;
    const earlier = Object.values(campaign.closed).filter(({ filed }) => filed < number);
    const logs = [
      ...earlier
        .toSorted((a, b) => a.filed - b.filed)
        .slice(-SCENES_LOOKED_BACK)
        .map(({ id }) => shelf.get(id)?.log ?? []),
      ...Object.values(campaign.encounters).map(({ log }) => log),
      campaign.interlude,
    ];
    const veil = new Veil(campaign);
    const entries = logs.flat().filter(({ id }) => Number(id) < number);
    for (const entry of entries.sort((a, b) => Number(a.id) - Number(b.id))) {
      const changes = veil.pass(entry);
      passed?.(entry, changes);
    }
    return veil;
  }

  /** Takes in the next entry, and returns its changes as the players would know them. */
  pass(entry: Entry): Change[] {
    const { campaign } = this;
    const { psi } = rulesetOf(campaign);
    const isHidden = isSecret(campaign, entry);
    for (const who of entry.joined ?? []) this.lastSeen.delete(who);
    return entry.changes.flatMap((change) => {
      const { who, key, from, to } = change;
      if (key === POS.name) return this.moved(entry, change);
      if (typeof from !== 'number' || typeof to !== 'number') return [change];
      const before = this.offsets.get(who)?.[key] ?? 0;
      // Psi that someone else loses to a secret action is their share of its cost, unless they spent it on a reaction.
      const isShare = key === psi?.name && !entry.reactions?.some((reaction) => reaction.who === who);
      const isCost = isHidden && (who === (entry.actor ?? entry.owner) || isShare);
      if (!isCost && before === 0) return [change];
      // The referee's own figure is the one that they mean the players to see.
      const after = isCost ? before + from - to : entry.kind === 'override' ? 0 : this.narrowed(who, key, to, before);
      this.offsets.set(who, { ...this.offsets.get(who), [key]: after });
      return isCost || from + before === to + after ? [] : [{ ...change, from: from + before, to: to + after }];
    });
  }

  /** The same for as long as what is veiled of this person is the same. */
  keyOf(who: Id): string {
    return `${JSON.stringify(this.offsets.get(who))} ${this.lastSeen.get(who)}`;
  }

  over(who: Id, figures: Figures): Figures {
    const offsets = Object.entries(this.offsets.get(who) ?? {});
    const seen = { ...figures, ...Object.fromEntries(offsets.map(([key, by]) => [key, amountIn(figures, key) + by])) };
    const place = this.lastSeen.get(who);
    if (place === null) Reflect.deleteProperty(seen, POS.name);
    else if (place !== undefined) seen[POS.name] = place;
    return seen;
  }

  /** A place is no running total: the next open move shows the true one, and so does coming out of hiding. */
  private moved(entry: Entry, change: Change): Change[] {
    const { who } = change;
    const from = this.lastSeen.has(who) ? (this.lastSeen.get(who) ?? null) : change.from;
    const isUnnoticed = !(refereesWord(this.campaign, entry) ?? !entry.secret) && !entry.unseen?.includes(who);
    if (isUnnoticed) this.lastSeen.set(who, from);
    else this.lastSeen.delete(who);
    return isUnnoticed || from === change.to ? [] : [{ ...change, from }];
  }

  /** An offset never carries a score past its normal. */
  private narrowed(who: Id, key: string, actual: number, offset: number): number {
    const normal =
      findCharacter(this.campaign, who)?.figures[`${key}.normal`] ?? this.campaign.departed[who]?.normals[key];
    if (typeof normal !== 'number') return offset;
    const room = normal + (this.offsets.get(who)?.[`${key}.normal`] ?? 0) - actual;
    return offset > 0 ? clamp(room, 0, offset) : clamp(room, offset, 0);
  }
}
