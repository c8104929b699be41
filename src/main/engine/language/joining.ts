import { remembered } from '../basics/remember';
import { attempt } from '../basics/stop';
import { span } from '../basics/sums';
import { fold } from '../basics/text';
import { characters, isGroup, named, namedLike } from '../rules/names';
import type { Campaign } from '../state/campaign';
import type { Character } from '../state/character';
import type { Field } from '../values/field';
import { alwaysQuote } from '../values/quoting';
import { vocabularyOf, type Vocabulary } from './vocabulary';

// Words that are typed apart and stand for one: `sgt oren`, `guard 2`, `read thoughts`, `gauss rifle`.

const MOST_WORDS = 4;
const MOST_WAYS = 24;

const partsOf = (text: string): string[] => fold(text).match(/\d+|[^\d\s-]+/g) ?? [];

const partedName = remembered(({ name }: Character) => ({ name, parts: partsOf(name) }));
const nameParts = remembered((record: Campaign['characters']) => Object.values(record).map(partedName));

/** Each typed part starts one of its parts, in a row. A number must be the whole number. */
function fitsFrom(typed: readonly string[], parts: readonly string[], first: number): boolean {
  return typed.every((part, index) =>
    /^\d/.test(part) ? parts[first + index] === part : parts[first + index]?.startsWith(part),
  );
}

function nameIn(campaign: Campaign, words: readonly string[]): string | undefined {
  const phrase = words.join(' ');
  const exact = named(campaign, phrase) ?? named(campaign, phrase.replace(/ (\d+)$/, '$1'));
  if (exact) return alwaysQuote(exact.name);
  if (!words.every((word) => /^[\p{L}\p{N}'.]+$/u.test(word)) || /^\d/.test(phrase)) return undefined;
  const typed = partsOf(phrase);
  const [found, another] = nameParts(campaign.characters).filter(
    ({ parts }) => parts.length >= typed.length && parts.some((_, first) => fitsFrom(typed, parts, first)),
  );
  if (found && !another) return alwaysQuote(found.name);
  return isGroup(campaign, phrase) ? alwaysQuote(phrase) : undefined;
}

const builtIn = new WeakMap<Vocabulary, string[]>();

/** The verbs, weapons and choices that have a hyphen. */
function hyphenatedIn(campaign: Campaign): string[] {
  const vocabulary = vocabularyOf(campaign);
  const verbs = [...vocabulary.commands, ...vocabulary.actions];
  const choicesOf = ({ type }: Field): readonly string[] =>
    type.kind === 'choice' ? (type.options?.(campaign) ?? []) : [];
  const words =
    builtIn.get(vocabulary) ??
    verbs.flatMap(({ name, fields }) => [name, ...fields.flatMap(choicesOf)]).filter((word) => word.includes('-'));
  builtIn.set(vocabulary, words);
  return [...new Set([...words, ...campaign.armoury.map(({ name }) => name)])];
}

/** `thugs` is Thug1, Thug2 and the rest of that name. */
function pluralOf(campaign: Campaign, word: string): string | undefined {
  const stem = /^(\p{L}+)s$/u.exec(fold(word))?.[1];
  const found = stem === undefined || namedLike(campaign, word).length > 0 ? [] : namedLike(campaign, stem);
  return found.length > 1 && found.every(({ name }) => fold(name).replace(/\d+$/, '') === stem)
    ? `${stem}*`
    : undefined;
}

/** `g1 and g2` is `g1,g2`. */
function withLists(campaign: Campaign, way: readonly string[]): string[] {
  const isPeople = (word = ''): boolean => Array.isArray(attempt(() => characters.parse(word, campaign)));
  const words = way.map((word, at) => (at < 3 && pluralOf(campaign, word)) || word);
  for (let at = words.length - 2; at > 0; at--)
    if (words[at] === 'and' && isPeople(words[at - 1]) && isPeople(words[at + 1]))
      words.splice(at - 1, 3, `${words[at - 1]},${words[at + 1]}`);
  return words;
}

/** Every way of joining up the words, with the most joined first and the words as typed last. */
export function joinings(campaign: Campaign, typed: readonly string[]): string[][] {
  const known = hyphenatedIn(campaign);
  const joinsOf = (words: readonly string[]): string[] => {
    const spellings = [words.map(fold), words.map((word) => fold(word).replace(/our$/, 'or'))];
    const fitting = known.filter((word) => spellings.some((spelt) => fitsFrom(spelt, word.split('-'), 0)));
    return [nameIn(campaign, words) ?? [], fitting].flat();
  };
  const from = ([word, ...rest]: readonly string[]): string[][] => {
    if (word === undefined) return [[]];
    const [, before = '', first = ''] = /^(.*[=,])?([^=,"]*)$/.exec(word) ?? [];
    const joined = span(1, first === '' ? 0 : Math.min(MOST_WORDS - 1, rest.length))
      .reverse()
      .flatMap((more) => {
        const [, last = '', after = ''] = /^([^=,"]+)(,.*)?$/.exec(rest[more - 1] ?? '') ?? [];
        const joins = last === '' ? [] : joinsOf([first, ...rest.slice(0, more - 1), last]);
        return joins.flatMap((join) => {
          const token = before + join + after;
          return after ? from([token, ...rest.slice(more)]) : from(rest.slice(more)).map((tail) => [token, ...tail]);
        });
      });
    // A long list of names has too many ways to try them all, and only the most joined is likely.
    const apart = joined.length < MOST_WAYS / 2 ? from(rest).map((tail) => [word, ...tail]) : [];
    return [...joined, ...apart].slice(0, MOST_WAYS);
  };
  return from(typed).map((way) => withLists(campaign, way));
}
