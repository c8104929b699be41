import type { Game } from '../game';
import type { Id } from '../state/character';
import type { Entry } from '../state/log';

/** Every entry that involves a character, oldest first, from the scenes that ended at or after `from`. */
export function entriesOf({ campaign, shelf }: Game, id: Id, from = 0): Entry[] {
  const cards = Object.values(campaign.closed).filter(({ ended, involves }) => ended >= from && involves.includes(id));
  const logs = [
    ...cards.map((card) => shelf.get(card.id)?.log ?? []),
    ...Object.values(campaign.encounters).map(({ log }) => log),
    campaign.interlude,
  ];
  return logs
    .flatMap((log) => log.filter(({ at, involves }) => at >= from && involves.includes(id)))
    .sort((a, b) => Number(a.id) - Number(b.id));
}
