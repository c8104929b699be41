import { interludeOf, sceneOf } from '../encounter/scenes';
import { playOf } from '../execute';
import type { Game } from '../game';
import type { Campaign } from '../state/campaign';
import type { Id } from '../state/character';
import type { Scene } from '../state/log';

/** The id by which views know the log since the last encounter. */
export const OPEN_INTERLUDE = '0';

/** Closed or still open, in the one shape that the Archive and the printouts read. */
export function findScene({ campaign, shelf }: Game, id: Id): Scene | undefined {
  const open = campaign.encounters[id];
  if (open) return sceneOf(playOf(campaign), open);
  if (id === OPEN_INTERLUDE) return interludeOf(playOf(campaign), id);
  return id in campaign.closed ? shelf.get(id) : undefined;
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
