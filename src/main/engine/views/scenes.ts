import { interludeOf, sceneOf } from '../encounter/scenes';
import { playOf } from '../execute';
import type { Game } from '../game';
import type { Campaign, Card } from '../state/campaign';
import type { Id } from '../state/character';
import type { Scene } from '../state/log';

/** The id by which views know the log since the last encounter. */
export const OPEN_INTERLUDE = '0';

/** The one explanation, wherever a damaged scene would have been shown. */
export function explainDamage({ title }: Pick<Card, 'title'>): string {
  return `"${title}" is damaged in the campaign file, and cannot be read. It is kept as it is, and File → Backups may hold a good copy.`;
}

/** Closed or still open, in the one shape that the Archive and the printouts read. Otherwise, why it cannot be had. */
export function findScene({ campaign, shelf }: Game, id: Id | undefined): Scene | string {
  if (id === undefined) return 'There is no encounter to print yet. Start one first.';
  const [open, card] = [campaign.encounters[id], campaign.closed[id]];
  if (open) return sceneOf(playOf(campaign), open);
  if (id === OPEN_INTERLUDE) return interludeOf(playOf(campaign), id);
  return card ? (shelf.get(id) ?? explainDamage(card)) : 'That part of the archive has been undone.';
}

/** The running encounter, or else the last one played. */
export function latestEncounter({ running, closed, encounters }: Campaign): Id | undefined {
  const played = [
    ...Object.values(closed).filter(({ kind }) => kind === 'encounter'),
    ...Object.values(encounters).flatMap(({ id, log }) =>
      log.length > 0 ? [{ id, filed: Number(log.at(-1)?.id) }] : [],
    ),
  ];
  return running ?? played.toSorted((a, b) => a.filed - b.filed).at(-1)?.id;
}
