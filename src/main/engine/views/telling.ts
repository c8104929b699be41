import { byPerson, describeOwn } from '../log/narrate';
import { partsOf } from '../log/snapshot';
import { catalogueOf } from '../rules/catalogue';
import { rulesetOf } from '../rulesets';
import type { Campaign } from '../state/campaign';
import type { Id } from '../state/character';
import { isDeed, type Change, type Entry } from '../state/log';
import { isSecret, knownAs, knownIn, seenCondition } from './secrecy';
import { Veil } from './veil';

// The players' account of an entry, built from its facts. No sentence about anyone that was written for the referee goes into it.

const verdict = (result: Entry['result']): string => (result ? (result === 'pass' ? ' (success)' : ' (failure)') : '');

function deedIn(campaign: Campaign, entry: Entry): string[] {
  const { actor, target, action, shots = [] } = entry;
  // With several attacked, the entry's result may be that of someone hidden.
  const first = shots.length > 1 && entry.result ? shots[0] : undefined;
  const result = first ? (first.outcome === 'miss' ? 'fail' : 'pass') : entry.result;
  const isTold = isDeed(entry) || campaign.shared[entry.id] === true;
  if (!actor || !action || !isTold || isSecret(campaign, entry)) return [];
  const doer = knownIn(campaign, entry, actor)?.name ?? 'Someone';
  const on = target ? ` on ${knownAs(campaign, target)?.name ?? 'someone'}` : '';
  const others = shots.flatMap(({ on: id, outcome }) => {
    const known = id === target ? undefined : knownIn(campaign, entry, id);
    return known ? [`${known.name} is ${outcome === 'hit' ? 'hit' : outcome === 'miss' ? 'missed' : 'attacked'}.`] : [];
  });
  return [`${doer}: ${action}${on}${verdict(result)}.`, ...others];
}

/** A player knows of their own reaction, even to an attack that is secret. */
function reactionsIn(campaign: Campaign, entry: Entry): string[] {
  return (entry.reactions ?? []).flatMap(({ who, action, result }) => {
    const known = knownIn(campaign, entry, who);
    return known && (known.isPc || !isSecret(campaign, entry)) ? [`${known.name}: ${action}${verdict(result)}.`] : [];
  });
}

function seenChanges(campaign: Campaign, entry: Entry, changes: readonly Change[], hasAllFigures: boolean): string[] {
  const { keyNamed } = catalogueOf(rulesetOf(campaign));
  return [...byPerson(changes)].flatMap(([id, own]) => {
    const known = id === entry.target ? knownAs(campaign, id) : knownIn(campaign, entry, id);
    if (!known) return [];
    const scores = own.filter(
      ({ key }) => (known.isPc || hasAllFigures) && keyNamed.get(key.replace(/\.normal$/, ''))?.lasting,
    );
    const conditions = own.flatMap(({ key, to }) => seenCondition(campaign, key, to) ?? []);
    const status = own.filter(({ key }) => key === 'status');
    return [
      ...describeOwn(keyNamed, known.name, scores),
      ...(conditions.length > 0 ? [`${known.name}: ${conditions.join(', ')}.`] : []),
      ...describeOwn(keyNamed, known.name, status),
    ];
  });
}

/** For an entry that the referee shows, and that would otherwise tell nothing. */
function remainderOf(campaign: Campaign, entry: Entry, changes: readonly Change[]): string[] {
  if (entry.involves.length === 0) return [entry.text];
  const each = (ids: readonly Id[] = [], what: string): string[] =>
    ids.flatMap((id) => knownAs(campaign, id)?.name ?? []).map((name) => `${name}${what}.`);
  const effects = changes.flatMap(({ who, key, to }) => {
    const [as, label] = partsOf(key);
    return as === 'secret' || label === undefined ? [] : each([who], `: ${label}${to ? '' : ' ends'}`);
  });
  return [
    ...each(entry.joined, ' arrives'),
    ...each(entry.left, ' leaves'),
    ...effects,
    ...seenChanges(campaign, entry, changes, true),
  ];
}

/** Empty if they are told nothing. `changes` are the entry's own, as they look through the veil. */
export function tellPlayers(campaign: Campaign, entry: Entry, changes: readonly Change[]): string {
  const word = campaign.shared[entry.id];
  if (word === false || entry.kind === 'tick') return '';
  if (entry.kind === 'note') return word ? entry.text : '';
  const told = [
    ...deedIn(campaign, entry),
    ...reactionsIn(campaign, entry),
    ...seenChanges(campaign, entry, changes, false),
  ];
  return (told.length === 0 && word ? remainderOf(campaign, entry, changes) : told).join(' ');
}

/** What they would read of one entry, taken alone. */
export function toldOf(campaign: Campaign, entry: Entry): string {
  return tellPlayers(campaign, entry, new Veil(campaign).pass(entry));
}
