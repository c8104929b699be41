import { Latest } from '../basics/remember';
import { beatOf, formatMoment, momentOf, type Tracker } from '../rules/tracker';
import type { Campaign } from '../state/campaign';
import type { Id } from '../state/character';
import type { Entry, EntryKind, Scene } from '../state/log';
import { formatToMinute } from '../time/calendar';
import { isSecret, knownAs, knownIn } from './secrecy';
import { toldOf } from './telling';

export interface LogLine {
  id: Id;
  /** `2·1·4` in an encounter, and the date outside one. */
  when: string;
  text: string;
  kind: EntryKind;
  isStarred: boolean;
  /** What was put right here. */
  corrections?: string[];
  /** What the players read of it. Empty if they see nothing. */
  told: string;
  /** It has a doing or a person that the players are not told of. */
  hasSecret: boolean;
}

export function whenOf(
  tracker: Tracker,
  { beat, epoch }: Pick<Scene, 'beat' | 'epoch'>,
  { at, elapsed }: Pick<Entry, 'at' | 'elapsed'>,
): string {
  return elapsed === undefined
    ? formatToMinute(epoch + at)
    : formatMoment(momentOf(tracker, beatOf({ elapsed, beat })));
}

const lastDrawn = new Latest<Entry, LogLine>();

export function logLineOf(
  campaign: Campaign,
  tracker: Tracker,
  scene: Pick<Scene, 'beat' | 'epoch'>,
  entry: Entry,
): LogLine {
  const { id, text, kind } = entry;
  const inputs: unknown[] = [campaign.starred, campaign.corrected[id], campaign.shared, scene.epoch];
  for (const who of entry.involves) {
    const known = knownAs(campaign, who);
    inputs.push(known?.name, known?.isPc);
  }
  return lastDrawn.of(entry, inputs, () => ({
    id,
    when: whenOf(tracker, scene, entry),
    text,
    kind,
    isStarred: id in campaign.starred,
    ...(id in campaign.corrected && { corrections: campaign.corrected[id] }),
    told: toldOf(campaign, entry),
    hasSecret: isSecret(campaign, entry) || entry.involves.some((who) => !knownIn(campaign, entry, who)),
  }));
}

export function isWorthTelling({ kind }: Pick<Entry, 'kind'>): boolean {
  return kind !== 'tick';
}
