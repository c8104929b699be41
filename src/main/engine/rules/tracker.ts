import type { Character } from '../state/character';
import type { Order } from './call';
import type { Play } from './play';

/** A kind of action, of which each combatant has so many in a beat. */
export interface Slot {
  name: string;
  label: string;
  allowance(play: Play): number;
}

/** How an encounter keeps order and time. A beat is the stretch in which each combatant is up at most once. */
export interface Tracker {
  /** Which grid the Table draws. */
  grid: 'seconds' | 'rounds' | 'sides';
  /** Seconds in a beat, fixed when an encounter starts. */
  beat(play: Play): number;
  /** What time is counted in, largest first, each with its length in beats. */
  units: readonly (readonly [name: string, beats: number])[];
  slots: readonly Slot[];
  /** The pool that belongs to one encounter: full at its start, kept aside during a pause, and refilled every so many beats. */
  pool?: { key: string; refillsEvery?: number };
  /** Called only for those with no `init`. */
  initiative(order: Order, character: Character): number;
  /** Whether `initiative` reads the figures, and so should follow a change to them. */
  initiativeIsFixed: boolean;
  /** Whether they are up in this beat. Everyone is, if this is absent. */
  prompts?(play: Play, character: Character, beat: number): boolean;
  /** Whether they can still use psi that comes ahead of the order. */
  hasPsiStep?(character: Character): boolean;
  /** Runs for each combatant when an encounter ends. */
  ended?(play: Play, character: Character): void;
}

export type Moment = [name: string, count: number][];

/** Turn 2, phase 1, second 4. */
export function momentOf(tracker: Tracker, beat: number): Moment {
  let left = beat;
  return tracker.units.map(([name, beats]) => {
    const count = Math.floor(left / beats) + 1;
    left %= beats;
    return [name, count];
  });
}

/** `2·1·4`, or `R3` where there is one unit. */
export function formatMoment(moment: Moment): string {
  const prefix = moment.length === 1 ? (moment[0]?.[0].charAt(0).toUpperCase() ?? '') : '';
  return prefix + moment.map(([, count]) => count).join('·');
}

export function beatOf(encounter: { elapsed: number; beat: number }): number {
  return Math.floor(encounter.elapsed / encounter.beat);
}

/** Seconds until the present beat ends. */
export function restOfBeat(play: Play): number {
  const { encounter } = play;
  return encounter ? encounter.beat - (encounter.elapsed % encounter.beat) : play.ruleset.tracker.beat(play);
}

/** A unit that the tracker lacks is taken for its largest, so `round` and `turn` work in every ruleset. */
export function secondsIn(play: Play, unit: string): number {
  const { units, beat } = play.ruleset.tracker;
  const [, beats = 1] = units.find(([name]) => name === unit) ?? units[0] ?? [];
  return unit === 'second' ? 1 : beats * (play.encounter?.beat ?? beat(play));
}
