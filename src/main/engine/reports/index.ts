import type { Game } from '../game';
import type { Id } from '../state/character';
import { findScene, latestEncounter } from '../views/scenes';
import type { Report } from './report';
import { summaryOf } from './summary';

export const PRINTOUTS = ['summary'] as const;

export interface ReportRequest {
  kind: (typeof PRINTOUTS)[number];
  /** The encounter. Without it, the running one or else the last. */
  id?: Id;
  hasAppendix: boolean;
}

/** The report, or why there is none. */
export function reportOf(game: Game, { id, hasAppendix }: ReportRequest): Report | string {
  const scene = findScene(game, id ?? latestEncounter(game.campaign) ?? '');
  return scene ? summaryOf(game.campaign, scene, hasAppendix) : 'There is no encounter to print yet. Start one first.';
}
