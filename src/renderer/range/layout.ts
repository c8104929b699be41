// Where everything on a range line goes. Lengths are in ems, so that one layout serves the Table and the players' screen.
import type { Placed } from '../../preload/contract';

export interface Scale {
  from: number;
  to: number;
  ticks: number[];
  /** The pointer and the arrow keys go in steps of this many metres. */
  grain: number;
}

export interface Label {
  people: [Placed, ...Placed[]];
  text: string;
  pos: number;
  /** Counted up from the line. */
  lane: number;
  left: number;
  width: number;
}

type Group = Omit<Label, 'lane' | 'left'>;

/** Metres past the last person, so that there is somewhere to move to. */
const ROOM = 8;
const MOST_TICKS = 8;
const MOST_LANES = 3;
/** Up to this many are always named, however many lanes that takes. */
const ALWAYS_NAMED = 12;
/** Into how many parts the line is cut, in turn, to group a crowd. */
const STRETCHES = [16, 8, 4, 2, 1];
const LONGEST_NAME = 16;
const GAP = 0.3;
/** A fuller lane would push labels far from their places. */
const FULLEST = 0.8;

export function scaleOf(people: readonly Placed[]): Scale {
  const places = people.map(({ pos }) => pos);
  const [least, most] = [Math.min(...places) - ROOM, Math.max(...places) + ROOM];
  const rough = (most - least) / MOST_TICKS;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = Math.max(5, power * ([1, 2, 5].find((times) => times * power >= rough) ?? 10));
  const [first, last] = [Math.floor(least / step), Math.ceil(most / step)];
  return {
    from: first * step,
    to: last * step,
    ticks: Array.from({ length: last - first + 1 }, (_, index) => (first + index) * step),
    grain: Math.max(1, power / 10),
  };
}

export const shareOf = ({ from, to }: Scale, pos: number): number => (pos - from) / (to - from);

const stemOf = ({ name }: Placed): string => name.replace(/\s*\d+$/, '');

function groupOf(people: Label['people']): Group {
  const [first] = people;
  const isAlike = people.every((each) => stemOf(each) === stemOf(first));
  const text =
    people.length === 1 ? first.name : isAlike ? `${stemOf(first)} ×${people.length}` : `${people.length} people`;
  const pos = people.reduce((sum, each) => sum + each.pos, 0) / people.length;
  return { people, text, pos, width: 2.6 + 0.58 * Math.min(text.length, LONGEST_NAME) };
}

function groupsBy(people: readonly Placed[], keyOf: (each: Placed) => unknown): Group[] {
  const groups = new Map<unknown, Label['people']>();
  for (const each of people) {
    const key = keyOf(each);
    const group = groups.get(key);
    if (group) group.push(each);
    else groups.set(key, [each]);
  }
  return [...groups.values()].map(groupOf).sort((a, b) => a.pos - b.pos);
}

const lengthOf = (groups: readonly Group[]): number => groups.reduce((sum, { width }) => sum + width + GAP, 0);

/** Neighbours go in different lanes. */
const dealt = (groups: readonly Group[], count: number): Group[][] =>
  Array.from({ length: count }, (_, lane) => groups.filter((_, index) => index % count === lane));

function lanesFor(groups: readonly Group[], room: number, least = 1): number {
  let count = least;
  while (count < groups.length && dealt(groups, count).some((lane) => lengthOf(lane) > room)) count++;
  return count;
}

/** Labels that would overlap join in a run, which is centred on their places and kept within the line. */
function spread(groups: readonly Group[], lane: number, scale: Scale, width: number): Label[] {
  const leftOf = (run: Group[]): number => {
    const middle = run.reduce((sum, { pos }) => sum + shareOf(scale, pos) * width, 0) / run.length;
    return Math.max(0, Math.min(width - lengthOf(run), middle - lengthOf(run) / 2));
  };
  const runs: Group[][] = [];
  for (const group of groups) {
    let run = [group];
    for (let last = runs.at(-1); last && leftOf(last) + lengthOf(last) > leftOf(run); last = runs.at(-1)) {
      run = [...last, ...run];
      runs.pop();
    }
    runs.push(run);
  }
  return runs.flatMap((run) =>
    run.map((group, index) => ({ ...group, lane, left: leftOf(run) + lengthOf(run.slice(0, index)) + GAP / 2 })),
  );
}

/**
 * Those of one name and side in one place share a label. A crowd shares labels by ever longer stretches of the line,
 * until they fit. The one who is `apart` always has their own.
 */
export function labelsOf(people: readonly Placed[], scale: Scale, width: number, apart?: string): Label[] {
  let keyOf = (each: Placed): string => [each.pos, each.side, each.isOut, stemOf(each)].join();
  const needed = (): number => lanesFor(groupsBy(people, keyOf), width * FULLEST);
  for (const stretches of people.length > ALWAYS_NAMED ? STRETCHES : []) {
    if (needed() <= MOST_LANES) break;
    keyOf = ({ pos, side }) => [Math.floor(shareOf(scale, pos) * stretches), stretches > 2 && side].join();
  }
  const laid = (groups: Group[], count: number): Label[] =>
    dealt(groups, count).flatMap((each, lane) => spread(each, lane, scale, width));
  const hasStrayed = (label: Label): boolean =>
    Math.abs(label.left + label.width / 2 - shareOf(scale, label.pos) * width) > label.width;

  // The lanes are counted with nobody apart, so that selecting a row seldom moves the rows.
  let count = needed();
  while (count < MOST_LANES && laid(groupsBy(people, keyOf), count).some(hasStrayed)) count++;
  const groups = groupsBy(people, (each) => (each.id === apart ? each : keyOf(each)));
  return laid(groups, lanesFor(groups, width, count));
}
