import type { Game } from '../game/game';
import type { Id } from '../state/character';
import type { Entry } from '../state/log';
import { explainDamage } from './scenes';

/** Every entry that involves a character, oldest first, from the scenes that ended at or after `from`. */
export function entriesOf({ campaign, shelf }: Game, id: Id, from = 0): { entries: Entry[]; damage: string[] } {
  const cards = Object.values(campaign.closed).filter(({ ended, involves }) => ended >= from && involves.includes(id));
  const scenes = cards.map((card) => shelf.get(card.id) ?? explainDamage(card));
  const logs = [
    ...scenes.map((scene) => (typeof scene === 'string' ? [] : scene.log)),
    ...Object.values(campaign.encounters).map(({ log }) => log),
    campaign.interlude,
  ];
  const entries = logs
    .flatMap((log) => log.filter(({ at, involves }) => at >= from && involves.includes(id)))
    .sort((a, b) => Number(a.id) - Number(b.id));
  return { entries, damage: scenes.filter((scene) => typeof scene === 'string') };
}
