import { fold } from '../basics/text';
import { runningOn } from '../encounter/scenes';
import type { WorkingCopy } from '../game/working-copy';
import { valueOf } from '../rules/figures';
import { readKey, type Key } from '../rules/keys';
import { formatValue } from '../rules/line';
import type { Prospect } from '../rules/ruleset';
import { allCharacters, type Campaign } from '../state/campaign';
import type { Character, Id, Scalar } from '../state/character';
import { formatDate } from '../time/calendar';
import { quote } from '../values/quoting';
import { controlOf, type Control } from './forms';

export interface SheetKey extends Control {
  value: string;
  /** A score's lasting value. */
  normal?: string;
  isReadOnly: boolean;
}

export interface Sheet {
  id: Id;
  name: string;
  word: string;
  isPresent: boolean;
  groups: { title: string; keys: SheetKey[] }[];
  standing: string[];
  running: { text: string; date: string }[];
  prospects: Prospect[];
}

export interface Roster {
  total: number;
  columns: Control[];
  people: { id: Id; name: string; word: string; isPresent: boolean; values: string[] }[];
  /** Parties, and the sides of those present. */
  groups: { name: string; word: string }[];
  templates: string[];
  canRollPsion: boolean;
}

export interface RosterQuery {
  text: string;
  show: 'all' | 'present' | 'away' | 'pcs';
  most: number;
}

function shown(play: WorkingCopy, key: Key, value: Scalar | undefined): string {
  if (value === undefined) return '';
  return key.type.kind === 'quantity' ? formatValue(key, value, play.base) : key.type.format(value, play.base);
}

export function sheetOf(play: WorkingCopy, id: Id): Sheet | undefined {
  const character = play.peek(id);
  if (!character) return undefined;
  const { base, ruleset, keys } = play;
  const sheetKey = (key: Key): SheetKey => ({
    ...controlOf(base, key),
    value: shown(play, key, readKey(character, key)),
    normal: key.lasting && shown(play, key, valueOf(character, key.lasting)),
    isReadOnly: key.readOnly === true,
  });
  return {
    id: character.id,
    name: character.name,
    word: quote(character.name),
    isPresent: character.id in base.characters,
    groups: [...new Set(keys.map(({ group }) => group))].map((title) => ({
      title,
      keys: keys.filter(({ group }) => group === title).map(sheetKey),
    })),
    standing: ruleset.standing(play, character),
    running: runningOn(play, [character]).flatMap(({ who, text, due }) =>
      who ? [{ text, date: due === null ? '' : formatDate(base.epoch + due) }] : [],
    ),
    prospects: ruleset.prospects?.(play, character) ?? [],
  };
}

export function rosterMatches(campaign: Campaign, { text, show }: RosterQuery): Character[] {
  const typed = fold(text.trim());
  const isShown = ({ id, pc }: Character): boolean =>
    show === 'all' || (show === 'pcs' ? pc : id in campaign.characters === (show === 'present'));
  return allCharacters(campaign).filter(
    (each) => isShown(each) && (typed === '' || fold(`${each.name} ${each.side} ${each.party}`).includes(typed)),
  );
}

function groupsOf(campaign: Campaign): Roster['groups'] {
  const names = [
    ...allCharacters(campaign).map(({ party }) => party),
    ...Object.values(campaign.characters).map(({ side }) => side),
  ];
  return [
    ...new Map(
      names
        .filter(Boolean)
        .reverse()
        .map((name) => [fold(name), { name, word: quote(name) }]),
    ).values(),
  ].reverse();
}

export function rosterOf(play: WorkingCopy, query: RosterQuery): Roster {
  const { base, ruleset } = play;
  const found = rosterMatches(base, query);
  const keys = play.keys.filter(({ rare, readOnly }) => !rare && !readOnly);
  return {
    total: found.length,
    columns: keys.map((key) => controlOf(base, key)),
    people: found.slice(0, query.most).map((each) => ({
      id: each.id,
      name: each.name,
      word: quote(each.name),
      isPresent: each.id in base.characters,
      values: keys.map((key) => shown(play, key, readKey(each, key))),
    })),
    groups: groupsOf(base),
    templates: base.templates.map(({ name }) => name),
    canRollPsion: ruleset.rollPsion !== undefined,
  };
}
