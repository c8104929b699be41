import { LIMITS } from '../basics/limits';
import { remembered } from '../basics/remember';
import { impossible } from '../basics/stop';
import { passOn, refill } from '../encounter/seating';
import type { Order } from '../rules/call';
import { drop, STAGES } from '../rules/effects';
import type { Play } from '../rules/play';
import { beatOf, restOfBeat } from '../rules/tracker';
import type { Campaign, Owed } from '../state/campaign';
import { canAct, type Character, type Id } from '../state/character';
import { formatNumber } from '../values/quantities';

const awayWithClocks = remembered((away: Campaign['away']): Id[] =>
  Object.values(away).flatMap(({ id, effects }) => (effects.some((effect) => effect.due !== null) ? [id] : [])),
);

/** Everyone who may have a clock running: putting a character away does not stop theirs. */
export function clockOwners(play: Play): Character[] {
  return [...play.present(), ...play.peekAll(awayWithClocks(play.base.away))];
}

export function nextDue(play: Play, owners: readonly Id[] = clockOwners(play).map(({ id }) => id)): number {
  let earliest = Infinity;
  for (const id of owners) {
    for (const { due } of play.peek(id)?.effects ?? []) if (due !== null && due < earliest) earliest = due;
  }
  for (const { due } of Object.values(play.state.reminders)) earliest = Math.min(earliest, due);
  return earliest;
}

function noteExpiry(play: Play, owner: Character, label: string): void {
  for (const { id, state, order } of Object.values(play.state.encounters)) {
    if (state === 'paused' && order.includes(owner.id))
      play.draft.encounters[id]?.expired.push(`${owner.name}'s ${label}`);
  }
}

/** One instant: expiries, then losses, then recovery, each by the order in which characters were added. Returns how many ran. */
function runInstant(play: Play, owners: readonly Id[]): number {
  const isDue = ({ due }: { due: number | null }): boolean => due !== null && due <= play.now;
  const busy = owners.filter((id) => play.peek(id)?.effects.some(isDue));
  let events = 0;
  for (const stage of STAGES) {
    const dueNow = (character: Character | undefined): Character['effects'][number] | undefined =>
      character?.effects.find((effect) => isDue(effect) && play.processOf(effect).stage === stage);
    for (const id of busy) {
      while (dueNow(play.peek(id))) {
        const owner = play.character(id);
        const effect = dueNow(owner);
        if (!effect) break;
        const process = play.processOf(effect);
        drop(owner, effect);
        process.due(play, owner, effect);
        if (process.shown && !owner.effects.includes(effect)) noteExpiry(play, owner, effect.label);
        play.log.close();
        events++;
      }
    }
  }
  for (const reminder of Object.values(play.state.reminders).filter(isDue)) {
    play.say(`Reminder: ${reminder.text}`);
    Reflect.deleteProperty(play.draft.reminders, reminder.id);
    play.log.close();
  }
  return events;
}

/** Moves the clock and the running encounter's own count. Returns whether a new beat began. */
function moveTo(play: Play, time: number): boolean {
  const seconds = time - play.now;
  play.now = time;
  const encounter = play.draftEncounter;
  if (!encounter || seconds === 0) return false;
  const before = beatOf(encounter);
  encounter.elapsed += seconds;
  const after = beatOf(encounter);
  if (after === before) return false;

  encounter.up = null;
  if (encounter.passed.length > 0) encounter.passed = [];
  if (Object.keys(encounter.used).length > 0) encounter.used = {};
  const every = play.ruleset.tracker.pool?.refillsEvery;
  if (every && Math.floor(after / every) > Math.floor(before / every)) {
    refill(play, encounter.order);
    play.log.close();
  }
  return true;
}

export function settle(order: Order, { id, debt, who, data }: Owed): void {
  const { play } = order;
  play.log.open('clock');
  play.log.facts.actor = who;
  play.log.outlook = {};
  const kept = { ...data };
  Reflect.deleteProperty(play.draft.owed, id);
  play.ruleset.debts.find(({ name }) => name === debt)?.settle(order, play.character(who), kept);
  play.log.close();
}

function firstPressing(play: Play): Owed | undefined {
  return Object.values(play.state.owed).find((owed) => !owed.deferred);
}

/** Settles what is owed as far as the line has answers. Returns what it has to stop for. */
function settleOwed(order: Order, mustAsk: boolean): Owed | undefined {
  const { play, answers } = order;
  for (let owed = firstPressing(play), isFirst = true; owed; owed = firstPressing(play), isFirst = false) {
    const { debt } = owed;
    const decision = play.ruleset.debts.find(({ name }) => name === debt)?.decision;
    const hasAnswer = decision ? order.given(decision) !== undefined || answers.manner === 'preview' : answers.canRoll;
    if (decision && answers.manner === 'preview' && !order.given(decision)) {
      play.say(`Decision due, taken here as no: ${owed.text}.`);
    }
    if (hasAnswer || answers.manner === 'script' || (mustAsk && isFirst)) settle(order, owed);
    else if (answers.manner === 'table') return owed;
    else {
      // A forecast assumes that the roll changes nothing, and marks where it falls.
      Reflect.deleteProperty(play.draft.owed, owed.id);
      play.say(`Roll due: ${owed.text}.`);
      play.log.facts.actor = owed.who;
      play.log.close();
    }
  }
  return undefined;
}

function deathsSince(play: Play, entries: number): string[] {
  const changes = play.log.entries.slice(entries).flatMap((entry) => entry.changes);
  return changes
    .filter(({ key, to }) => key === 'status' && to === 'dead')
    .map(({ who }) => `${play.nameOf(who)} has died.`);
}

function nextPlanned(play: Play): number {
  const { encounter } = play;
  if (!encounter) return Infinity;
  const ahead = Object.values(encounter.plans)
    .filter(({ who }) => play.peekAll([who]).some(canAct))
    .map((plan) => plan.elapsed - encounter.elapsed);
  return play.now + Math.min(...ahead.filter((seconds) => seconds > 0));
}

/**
 * Runs the clock forward, from one event to the next. At the table it stops early for a roll, a decision
 * or a death, and returns the reason. What it has done by then stands.
 */
export function advance(order: Order, until: number, { asksFirst = true } = {}): string | undefined {
  const { play } = order;
  play.log.close();
  const owners = clockOwners(play).map(({ id }) => id);
  const isAtTable = order.answers.manner === 'table';
  const planned = order.answers.manner === 'preview' ? Infinity : nextPlanned(play);
  const limit = Math.min(until, planned);
  let why = settleOwed(order, asksFirst)?.text;
  let isNewBeat = false;

  for (let events = 0; why === undefined && play.now < limit;) {
    const logged = play.log.entries.length;
    isNewBeat = moveTo(play, Math.min(nextDue(play, owners), limit)) || isNewBeat;
    events += runInstant(play, owners);
    if (events > LIMITS.eventsInOneWait)
      impossible(
        'Limit',
        `One wait covers ${formatNumber(LIMITS.eventsInOneWait)} events at most. Wait in shorter steps.`,
      );
    const deaths = isAtTable ? deathsSince(play, logged) : [];
    why = deaths.length > 0 ? deaths.join(' ') : settleOwed(order, false)?.text;
  }
  const encounter = play.draftEncounter;
  if (encounter && isNewBeat) passOn(play, encounter);
  return why ?? (planned < until ? 'A planned action is due.' : undefined);
}

/** After something entered as past: runs the clocks that it started up to the present. */
export function catchUp(play: Play, present: number): void {
  const owners = clockOwners(play).map(({ id }) => id);
  for (let due = nextDue(play, owners); due <= present; due = nextDue(play, owners)) {
    play.now = due;
    runInstant(play, owners);
  }
  play.now = present;
}

/** To the next who is up, or else the next second in which anything can happen. */
export function nextUp(order: Order): string | undefined {
  const { play } = order;
  const { tracker } = play.ruleset;
  const encounter = play.draftEncounter;
  if (!encounter || passOn(play, encounter)) return undefined;

  for (let beats = tracker.pool?.refillsEvery ?? 1; beats > 0; beats--) {
    const logged = play.log.entries.length;
    const why = advance(order, play.now + restOfBeat(play));
    const hasNews = play.log.entries.slice(logged).some((entry) => entry.kind !== 'tick');
    if (why !== undefined || encounter.up !== null || hasNews) return why;
    if (!tracker.hasPsiStep || play.inPlay().some((character) => tracker.hasPsiStep?.(character))) return undefined;
  }
  // Nobody is up in a whole phase, so only a clock can change anything.
  const due = nextDue(play);
  return due === Infinity ? undefined : advance(order, due);
}
