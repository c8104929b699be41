import { playOf } from '../game/execute';
import type { Game } from '../game/game';
import { latestEncounter } from '../state/campaign';
import type { Id } from '../state/character';
import { findScene } from '../views/scenes';
import { chronicleOf } from './chronicle';
import { paperTrackerOf } from './paper-tracker';
import { playersCopyOf } from './players-copy';
import { psionCardOf } from './psion-card';
import type { Report } from './report';
import { summaryOf } from './summary';

export const PRINTOUTS = ['summary', 'players', 'card', 'tracker', 'chronicle'] as const;

export interface ReportRequest {
  kind: (typeof PRINTOUTS)[number];
  /** Without it, the running encounter or else the last. */
  encounter?: Id;
  /** Whose card. */
  who?: Id;
  hasAppendix: boolean;
}

/** The report, or why there is none. */
export function reportOf(game: Game, { kind, encounter, who, hasAppendix }: ReportRequest): Report | string {
  const { campaign } = game;
  const play = playOf(campaign);
  if (kind === 'chronicle') return chronicleOf(game);
  if (kind === 'tracker') return paperTrackerOf(play);
  if (kind === 'card') {
    const psion = play.peek(who ?? '');
    return psion ? psionCardOf(play, psion) : 'There is nobody to make a card for yet.';
  }
  const scene = findScene(game, encounter ?? latestEncounter(campaign));
  if (typeof scene === 'string') return scene;
  return kind === 'players' ? playersCopyOf(game, scene) : summaryOf(campaign, scene, hasAppendix);
}
