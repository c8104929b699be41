import type { Character, Editable } from '../state/character';
import { formatDistance, formatDuration, HOUR } from '../values/quantities';
import { distance } from '../values/types';
import type { Act } from './act';
import { RANGE } from './fields';
import type { Play } from './play';
import { house } from './settings';

// How far apart two people are.

export const TOUCH = house('touch', 3, distance);
const REMEMBERED_FOR = HOUR;

export interface Range {
  /** In the ruleset's own measure. */
  amount: number;
  source: string;
}

/** Both must remember it, so that either can forget it alone. */
export function knownRange(play: Play, one: Character, other: Character): Range | undefined {
  const known = one.id in other.ranges ? one.ranges[other.id] : undefined;
  if (!known || play.now >= known.at + REMEMBERED_FOR) return undefined;
  const age = play.now - known.at;
  return { amount: known.amount, source: age > 0 ? `remembered from ${formatDuration(age)} ago` : 'remembered' };
}

function rememberRange({ now }: Play, one: Editable, other: Editable, amount: number): void {
  if (one === other) return;
  one.ranges[other.id] = other.ranges[one.id] = { amount, at: now };
}

export function forgetRanges(character: Editable): void {
  character.ranges = {};
}

/** As typed; else as remembered between the two; else 0. */
export function rangeOf(act: Act): Range {
  const typed = act.given(RANGE);
  if (typed !== undefined) return { amount: typed, source: 'as typed' };
  const known = act.target && !act.action.travels ? knownRange(act.play, act.actor, act.target) : undefined;
  return known ?? { amount: 0, source: 'none given' };
}

/** Whether what is typed is the range to the target, and so is remembered. */
export const measuresGap = ({ action, actor, target = actor }: Act): boolean => !action.travels && target !== actor;

export function noteRange(act: Act): void {
  if (act.target && measuresGap(act) && act.given(RANGE) !== undefined)
    rememberRange(act.play, act.actor, act.target, act.range);
}

/** With no range known, they are taken to be in touch. */
export function checkTouch(act: Act): void {
  const { play, actor, target = actor, action } = act;
  if (!action.needsTouch || target === actor) return;
  const gap = action.travels ? (knownRange(play, actor, target)?.amount ?? 0) : act.range;
  const touch = play.rule(TOUCH);
  if (gap > touch)
    act.refuse(
      'Touch',
      `${action.label} needs touch, which is ${formatDistance(touch)}, and ${target.name} is ${formatDistance(gap)} away.`,
    );
}

/** After a teleport nobody knows how far off the traveller is, but for a passenger. */
export function jump(play: Play, traveller: Editable, passenger?: Editable): void {
  forgetRanges(traveller);
  if (!passenger) return;
  forgetRanges(passenger);
  rememberRange(play, traveller, passenger, 0);
}

/** What every teleport declares. */
export const JUMP = { travels: true, needsTouch: true } as const;
