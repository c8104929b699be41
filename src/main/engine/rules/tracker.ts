import { canAct, type Character, type Id } from '../state/character';
import type { Call } from './call';
import { figure } from './figures';
import type { Score } from './keys';
import type { Look, Play } from './play';

/** A kind of action, of which each combatant has so many in a beat. */
export interface Slot {
  name: string;
  label: string;
  allowance(play: Play): number;
}

/** How an encounter keeps order and time. A beat is the stretch in which each combatant is up at most once. */
export interface Tracker {
  /** Seconds in a beat, fixed when an encounter starts. */
  beat(play: Look): number;
  /** What time is counted in, largest first, each with its length in beats. */
  units: readonly (readonly [name: string, beats: number])[];
  slots: readonly Slot[];
  /** The beats in a phase. With one, the Table lays them side by side, and actions can be planned for a later one. */
  phase?: number;
  /** Refilled with each phase. Every deed then takes `ap=`. */
  actionPoints?: Score;
  /** A pool that belongs to one encounter: full at its start, and kept aside during a pause. */
  gamePool?: Score;
  /** The order of play goes side by side, and nobody has an initiative of their own. */
  sitsBySide?: boolean;
  /** Called only for those with no `init`. */
  initiative(call: Call, character: Character): number;
  /** Whether `initiative` reads the figures, and so should follow a change to them. */
  initiativeIsFixed: boolean;
  /** Whether they are up in this beat. Everyone is, if this is absent. */
  prompts?(play: Play, character: Character, beat: number): boolean;
  /** Whether they have nothing left to do in this beat. Without this, it is when every slot is used. */
  isSpent?(play: Play, character: Character, used: (slot: Slot) => number): boolean;
  /** Psi that comes ahead of the order: the slot that it uses, and the pool that pays for it. */
  psiStep?: { slot: Slot; pool: Score };
  /** For each use of the `gamePool` that is still in force, whose it was. */
  inForce?(play: Play): Id[];
  /** What is still to be done, which the log repeats as each beat begins. */
  outstanding?(play: Play): string | undefined;
}

/** The pool that an encounter starts full. */
export const encounterPool = ({ actionPoints, gamePool }: Tracker): Score | undefined => actionPoints ?? gamePool;

export function hasPsiStep({ psiStep }: Tracker, character: Character): boolean {
  return psiStep !== undefined && canAct(character) && figure(character, psiStep.pool) > 0;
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
export function secondsIn(play: Look, unit: string): number {
  const { units, beat } = play.ruleset.tracker;
  const [, beats = 1] = units.find(([name]) => name === unit) ?? units[0] ?? [];
  return unit === 'second' ? 1 : beats * (play.encounter?.beat ?? beat(play));
}
