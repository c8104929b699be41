// The one filter for all that the players see, on paper or on their screen.
import { capitalise } from '../basics/text';
import { whoIsUp } from '../encounter/seating';
import { foldLog, labelsAmong, snapshotOf } from '../log/snapshot';
import type { Play } from '../rules/play';
import type { Ruleset } from '../rules/ruleset';
import { beatOf, momentOf } from '../rules/tracker';
import { findCharacter, type Campaign } from '../state/campaign';
import type { Figures, Id } from '../state/character';
import type { Entry, Scene } from '../state/log';
import { formatDate } from '../time/calendar';
import { cellOf, formatCell } from './cells';

export interface Seen {
  name: string;
  isOut: boolean;
  conditions: string[];
  /** Empty for anyone who is not a player character. */
  pools: { label: string; text: string }[];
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
    ...(ruleset.visibleFlags ?? []).map((flag) => figures[flag.name] === true && flag.label),
    ...labelsAmong(Object.keys(figures), 'condition'),
  ];
  return {
    name: String(figures.name),
    isOut: status !== 'ok' && status !== 'feral',
    conditions: conditions.filter(Boolean).map(String),
    pools:
      figures.pc === true
        ? ruleset.columns.map((column) => ({ label: column.label, text: formatCell(cellOf(column, figures)) }))
        : [],
  };
}

/** The cast at the end of a scene. Hiding someone later, or unmarking them as a player character, counts too. */
export function endsForPlayers(campaign: Campaign, { cast, log }: Scene): Record<Id, Figures> {
  const ends = foldLog(cast, log);
  for (const [id, figures] of Object.entries(ends)) {
    const now = findCharacter(campaign, id);
    if (now?.hidden) figures.hidden = true;
    if (now?.pc === false) figures.pc = false;
  }
  return ends;
}

/**
 * Shared notes, and the account that each entry keeps for the players. That account was safe when it was written,
 * so it is dropped where someone in it has since been hidden, renamed or made an NPC.
 */
export function toldIn(campaign: Campaign, { cast, log }: Scene, ends: Record<Id, Figures>): Entry[] {
  const then = foldLog(cast, []);
  const isStillSafe = (id: Id): boolean => {
    const [was, is] = [then[id], ends[id]];
    if (!was || !is) return findCharacter(campaign, id)?.hidden === false;
    return was.hidden === true || (is.hidden === false && is.name === was.name && (is.pc === true || was.pc === false));
  };
  return log.flatMap((entry) => {
    for (const { who, key, to } of entry.changes) if (then[who] && to !== null) then[who][key] = to;
    if (entry.kind === 'note') return entry.id in campaign.shared ? [entry] : [];
    return entry.told && entry.involves.every(isStillSafe) ? [{ ...entry, text: entry.told }] : [];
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
