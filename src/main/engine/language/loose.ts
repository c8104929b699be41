import { mistake } from '../basics/stop';
import { fold, matchingWords } from '../basics/text';
import { catalogueOf } from '../rules/catalogue';
import { namedLike } from '../rules/names';
import type { Verb } from '../rules/ruleset';
import { rulesetOf } from '../rulesets';
import type { Campaign } from '../state/campaign';
import { STATUSES } from '../state/character';
import { parseDate } from '../time/calendar';
import { DAY } from '../values/quantities';
import { alwaysQuote, unquote } from '../values/quoting';
import { conditionWords } from '../verbs/conditions';
import { joinings } from './joining';
import { wordsOf } from './tokens';
import { verbNamed, vocabularyOf } from './vocabulary';

// Lines as people say them, rewritten as lines that the parser reads. Only a line that it cannot read as typed comes here.

/** The first of its verbs that the ruleset has. */
const ALIASES: Record<string, string[]> = {
  a: ['attack', 'fire'],
  m: ['move'],
  h: ['hurt'],
  shoot: ['attack', 'fire'],
  damage: ['hurt'],
  heal: ['mend'],
  delay: ['hold'],
};

const MOST_WORDS = 30;

const initialsOf = (name: string): string => name.replace(/(.)[^-]*-?/g, '$1');

/** What an action might be said as: an alias, initials, a signed amount, a condition or a status. */
function actionsSaidAs(campaign: Campaign, typed: string): string[][] {
  const word = fold(typed).replace(/^[−–]/, '-');
  const { actions } = vocabularyOf(campaign);
  const alias = Object.hasOwn(ALIASES, word) && ALIASES[word]?.find((name) => verbNamed(campaign, name));
  if (alias) return [[alias]];
  if (/^[-+](\d|d\d)/.test(word)) return [[word.startsWith('-') ? 'hurt' : 'mend', word.slice(1)]];
  if (word === 'kill' || word === 'killed') return [['mark', 'dead']];
  if (conditionWords(campaign).includes(word)) return [['mark', word]];
  return actions.filter(({ name }) => name.includes('-') && initialsOf(name) === word).map(({ name }) => [name]);
}

function withVerbs(campaign: Campaign, words: readonly string[]): string[][] {
  const { commands, actions } = vocabularyOf(campaign);
  const [first = '', second = '', ...rest] = words;
  // A start of a word that finds one verb keeps its meaning.
  const saidAs = (word: string, verbs: readonly Verb[]): string[][] =>
    matchingWords(word, verbs).length === 1 ? [] : actionsSaidAs(campaign, word);
  const isDoneTo = ([verb]: string[]): boolean => verb === 'mark' || verb === 'hurt' || verb === 'mend';
  const key = catalogueOf(rulesetOf(campaign)).keyNamed;
  const status = STATUSES.find((each) => each === fold(second));
  return [
    [...words],
    ...saidAs(second, actions).map((action) => [first, ...action, ...rest]),
    ...saidAs(first, [...commands, ...actions]).flatMap((action) =>
      isDoneTo(action) && namedLike(campaign, unquote(second)).length + Number(/[,*]$|,./.test(second)) > 0
        ? [[second, ...action, ...rest]]
        : [[...action, ...words.slice(1)]],
    ),
    ...(status && !conditionWords(campaign).includes(status) ? [['set', first, `status=${status}`, ...rest]] : []),
    ...(rest.length === 1 && key.has(fold(first)) ? [['set', second, `${first}=${rest[0]}`]] : []),
    ...(rest.length === 1 && key.has(fold(second)) && !verbNamed(campaign, fold(second))
      ? [['set', first, `${second}=${rest[0]}`]]
      : []),
  ];
}

/** A new name runs to the first word that has a digit or an `=` and starts with no letter, or is a number of copies. */
function withNewName(campaign: Campaign, [typed = '', ...words]: readonly string[]): string[][] {
  const [verb, another] = matchingWords(typed, vocabularyOf(campaign).commands);
  const isNew = !another && (verb?.name === 'add' || verb?.name === 'npc');
  if (!isNew && (another || verb?.name !== 'rename')) return [];
  const copies = isNew && /^(x?\d{1,3}|\d{1,3}x)$/i.test(words[0] ?? '') ? words.shift()?.replace(/x/i, '') : undefined;
  const whose = isNew ? [] : words.splice(0, 1);
  const length = words.findIndex((word) => /^(x\d+|[\d!].*|.*[="].*|(?=.*\d)[\da-f-]{6,8})$/i.test(word));
  const [said, rest] = length < 0 ? [words.join(' '), []] : [words.slice(0, length).join(' '), words.slice(length)];
  const template = copies && campaign.templates.find(({ name }) => `${fold(name)}s` === fold(said));
  const name = said === '' ? [] : [alwaysQuote(template ? template.name : said)];
  return [[typed, ...whose, ...name, ...(copies ? [`x${copies}`] : []), ...rest]];
}

/** `until 08:00` is the time to the next one, and `until 115-1105` to that date. */
function withoutUntil({ epoch, now }: Campaign, text: string): string {
  return text.replace(/\b(?:until|till) +((?:\d+-\d+)(?: +\d+:[\d:]+)?|\d+:[\d:]+)/i, (typed, when: string) => {
    const seconds = (parseDate(when.replace(/ +/, ' '), epoch + now) ?? NaN) - epoch - now;
    const ahead = seconds <= 0 && !when.includes('-') ? seconds + DAY : seconds;
    if (ahead <= 0) mistake(`${when} is not in the future.`);
    return Number.isNaN(ahead) ? typed : `${ahead}s`;
  });
}

/** The likeliest come first. */
export function rewritings(campaign: Campaign, text: string): string[] {
  const words = wordsOf(withoutUntil(campaign, text).replace(/(\d ?h) +(\d+ ?m)\b/i, '$1$2')).map((word) => word.text);
  if (words.length > MOST_WORDS) return [];
  const ways = joinings(campaign, words);
  const renamed = (fold(words[0] ?? '').startsWith('r') ? ways : [words]).flatMap((way) => withNewName(campaign, way));
  const all = [...renamed, ...ways.flatMap((way) => withVerbs(campaign, way).reverse())].map((way) => way.join(' '));
  return [...new Set(all)].filter((each) => each !== text.trim());
}
