// All that the players see, on paper or on their screen.
import { capitalise } from '../basics/text';
import { goForPlayers } from '../encounter/hidden-go';
import { playOf } from '../game/execute';
import type { Game } from '../game/game';
import { foldLog, snapshotOf } from '../log/snapshot';
import { beatOf, momentOf } from '../rules/tracker';
import { rulesetOf } from '../rulesets';
import type { Campaign } from '../state/campaign';
import type { Figures, Id } from '../state/character';
import type { Entry, Scene } from '../state/log';
import { formatDate } from '../time/calendar';
import { cellOf, formatCell } from './cells';
import { isDown, placed, type Placed } from './places';
import { knownAs, seenCondition, seenShots } from './secrecy';
import { tellPlayers } from './telling';
import { Veil } from './veil';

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
  /** Each has their index in `people` for an id. The line's scale is drawn from these alone. */
  places: Placed[];
}

/** Nothing of a hidden character, and no figures of one who is not a player character. */
export function seenOf(campaign: Campaign, id: Id, figures: Figures): Seen | undefined {
  const known = figures.hidden === false ? knownAs(campaign, id) : undefined;
  if (!known) return undefined;
  const { visibleFlags = [], columns } = rulesetOf(campaign);
  const status = String(figures.status);
  const conditions = [
    status !== 'ok' && capitalise(status),
    ...visibleFlags.map((flag) => figures[flag.name] === true && flag.label),
    ...Object.entries(figures).map(([key, origin]) => seenCondition(campaign, key, origin)),
  ];
  return {
    name: known.name,
    isOut: isDown(status),
    conditions: conditions.filter(Boolean).map(String),
    pools: known.isPc
      ? columns.map((column) => ({ label: column.label, text: formatCell(cellOf(column, figures)) }))
      : [],
  };
}

/** A scene as the players know it. */
export interface Account {
  starts: Record<Id, Figures>;
  ends: Record<Id, Figures>;
  told: Entry[];
}

export function accountOf(game: Game, { cast, log }: Scene): Account {
  const { campaign } = game;
  const veil = Veil.before(game, Number(log[0]?.id ?? 0));
  const veiled = (people: Record<Id, Figures>): Record<Id, Figures> =>
    Object.fromEntries(Object.entries(people).map(([id, figures]) => [id, veil.over(id, figures)]));
  const starts = veiled(cast);
  const told = log.map((entry) => ({
    ...entry,
    text: tellPlayers(campaign, entry, veil.pass(entry)),
    shots: seenShots(campaign, entry),
  }));
  return { starts, ends: veiled(foldLog(cast, log)), told: told.filter(({ text }) => text !== '') };
}

export function playerViewOf(game: Game): PlayerView {
  const play = playOf(game.campaign);
  const { encounter, ruleset, base } = play;
  const go = goForPlayers(play);
  const moment = encounter && go ? momentOf(ruleset.tracker, beatOf({ ...encounter, ...go })) : [];
  const veil = Veil.before(game, Infinity);
  // Outside an encounter, an NPC who is present may be one that the referee is only preparing.
  const shown = play.inPlay().filter(({ pc }) => encounter !== undefined || pc);
  const known = shown.flatMap((character) => {
    const figures = veil.over(character.id, snapshotOf(play, character));
    const seen = seenOf(base, character.id, figures);
    return seen ? [{ character, figures, seen }] : [];
  });
  return {
    date: formatDate(play.date - (encounter && go ? encounter.elapsed - go.elapsed : 0)),
    title: encounter?.title ?? base.name,
    moment: moment.map(([unit, count]) => `${capitalise(unit)} ${count}`).join(' · '),
    people: known.map(({ character, seen }) => ({ ...seen, isUp: character.id === go?.up })),
    // Whose side someone is on may be a secret, so the markers tell only player characters from the rest.
    places: (encounter ? known : []).flatMap(({ character, figures, seen: { name, isOut } }, index) =>
      placed(figures, { id: String(index), name, side: character.pc ? 0 : 1, isOut }),
    ),
  };
}
