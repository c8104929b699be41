// The one filter for all that the players see, on paper or on their screen.
import { whoIsUp } from '../encounter/seating';
import { beatOf, momentOf } from '../encounter/trackers';
import type { Play } from '../play';
import type { Ruleset } from '../ruleset';
import { snapshotOf } from '../snapshot';
import type { Campaign } from '../state/campaign';
import type { Figures, Id } from '../state/character';
import type { Entry, Scene } from '../state/log';
import { capitalise } from '../text';
import { formatDate } from '../values/calendar';
import { cellOf, type CellView } from './cells';

export interface Seen {
  name: string;
  isOut: boolean;
  conditions: string[];
  /** Empty for anyone who is not a player character. */
  pools: { label: string; cell: CellView }[];
}

export interface PlayerView {
  date: string;
  title: string;
  moment: string;
  people: (Seen & { isUp: boolean })[];
}

/** Nothing of a hidden character, and no figures of one who is not a player character. */
export function seenOf(ruleset: Ruleset, figures: Figures): Seen | undefined {
  if (figures.hidden !== false) return undefined;
  const status = String(figures.status);
  const conditions = [
    status !== 'ok' && capitalise(status),
    ...(ruleset.visibleFlags ?? []).map((flag) => figures[flag] === true && capitalise(flag)),
    figures.conditions,
  ];
  return {
    name: String(figures.name),
    isOut: status !== 'ok' && status !== 'feral',
    conditions: conditions.filter(Boolean).map(String),
    pools:
      figures.pc === true
        ? ruleset.columns.map((column) => ({ label: column.label, cell: cellOf(column, figures) }))
        : [],
  };
}

/**
 * Shared notes, and the account that each entry keeps for the players. That account names only those who were
 * in sight at the time, so it is dropped where one of them is hidden by the end.
 */
export function toldIn(campaign: Campaign, { cast, log }: Scene, ends: Record<Id, Figures>): Entry[] {
  const wasHidden = new Map(Object.entries(cast).map(([id, { hidden }]) => [id, hidden]));
  const isHiddenByEnd = (id: Id): boolean =>
    (ends[id] ?? campaign.characters[id] ?? campaign.away[id])?.hidden !== false;
  return log.flatMap((entry) => {
    for (const { who, key, to } of entry.changes) if (key === 'hidden') wasHidden.set(who, to === true);
    if (entry.kind === 'note') return entry.id in campaign.shared ? [entry] : [];
    const isSafe = entry.involves.every((id) => wasHidden.get(id) === true || !isHiddenByEnd(id));
    return entry.told && isSafe ? [{ ...entry, text: entry.told }] : [];
  });
}

export function playerViewOf(play: Play): PlayerView {
  const { encounter, ruleset } = play;
  const up = whoIsUp(play);
  const moment = encounter ? momentOf(ruleset.tracker, beatOf(encounter)) : [];
  // Outside an encounter, an NPC who is present may be one that the referee is only preparing.
  const shown = play.inPlay().filter(({ pc }) => encounter !== undefined || pc);
  return {
    date: formatDate(play.date),
    title: encounter?.title ?? play.base.name,
    moment: moment.map(([unit, count]) => `${capitalise(unit)} ${count}`).join(' · '),
    people: shown.flatMap((character) => {
      const seen = seenOf(ruleset, snapshotOf(play, character));
      return seen ? [{ ...seen, isUp: character.id === up?.id }] : [];
    }),
  };
}
