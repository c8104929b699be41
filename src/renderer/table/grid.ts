// The tracker's sizes, in pixels. It is sized by hand: left to size itself, a change in one row would lay out all 200.
import type { CellView, Chip, Id, Row } from '../../preload/contract';

/** Which of the columns that come and go are showing. */
export interface Shown {
  hasInitiative: boolean;
  /** The seconds are those of the last phase. */
  isLookingBack: boolean;
  hasLastRound: boolean;
  hasLater: boolean;
}

export const HEAD = 24;
const [TIGHT, ROOMY, TWO_LINES] = [24, 31, 45];
/** The rest of the Table at its usual tallest, with five lines of log. */
const AROUND = 429;
/** Of that, what the range line's third lane takes. */
const SELDOM_USED = 22;
/** And what the range line takes over the psi step alone. */
const RANGE_LINE = 60;
/** The rest of the Table at its shortest. */
const LEAST_AROUND = 240;
/** Beyond this many rows, only those on screen are drawn. */
export const ALL_DRAWN = 200;
/** Beyond this many, they go in groups, and the browser passes over a group that is off screen. */
export const FEW = 24;
const GROUP = 8;
/** More pills or chips than this would be cut too short to read, so they take another line however tight the rows are. */
export const MOST_ABREAST = 2;
/** Rows drawn past each edge of the screen. */
const MARGIN = 4;

export const CELL_WIDTHS: Record<CellView['shape'], string> = {
  pips: '56px',
  health: 'var(--pool)',
  power: 'var(--pool)',
  upp: '80px',
  text: '56px',
};

/** Rows close up as their number grows. `spare` is how many of them there is room to give a second line. */
export function spacingOf(
  lines: number,
  windowHeight: number,
  hasRangeLine: boolean,
): { height: number; spare: number } {
  const room = windowHeight - AROUND - HEAD + (hasRangeLine ? 0 : RANGE_LINE);
  const height = Math.max(TIGHT, Math.min(ROOMY, Math.floor(room / lines)));
  const left = room + SELDOM_USED - height * lines;
  // Once they must scroll, nothing is saved by cutting them short.
  return { height, spare: left < 0 ? lines : Math.floor(left / (TWO_LINES - height)) };
}

/** The lines to draw, from the first to just before the last. */
export function inSight(lines: number, height: number, top: number, windowHeight: number): [number, number] {
  const most = Math.ceil((windowHeight - LEAST_AROUND) / height) + 2 * MARGIN;
  const from = Math.max(0, Math.min(lines - most, Math.floor(top / height) - MARGIN));
  return [from, Math.min(lines, from + most)];
}

export const inGroups = <T>(lines: readonly T[]): T[][] =>
  Array.from({ length: Math.ceil(lines.length / GROUP) }, (_, index) =>
    lines.slice(index * GROUP, (index + 1) * GROUP),
  );

const LETTER = 6.2;

export function chipsWidth(chips: readonly Chip[] = []): number {
  return chips.reduce(
    (sum, { label, outcome = '', isPsi }) => sum + 18 + (isPsi ? 14 : 0) + LETTER * (label.length + outcome.length),
    8,
  );
}

export function nameWidth({ name, tags }: Row): number {
  return tags.reduce(
    (sum, { label, left }) => sum + 16 + LETTER * (label.length + (left ? left.length + 1 : 0)),
    24 + 7.5 * name.length,
  );
}

/** Those with the most to say in one cell, where it could go on two lines. */
export function mostCrowded(rows: readonly Row[], count: number): Set<Id> {
  const crowding = (row: Row): number =>
    Math.max(
      row.tags.length > MOST_ABREAST ? Number.MAX_VALUE : 0,
      row.tags.length > 0 ? nameWidth(row) / 2 : 0,
      ...row.beats.map(({ chips }) => (chips.length > 1 ? chipsWidth(chips) : 0)),
    );
  if (count === 0) return new Set();
  const ranked = count >= rows.length ? rows : rows.toSorted((a, b) => crowding(b) - crowding(a)).slice(0, count);
  return new Set(ranked.map(({ id }) => id));
}

/** A column's share follows its fullest cell. It goes in steps, so that the columns seldom move. */
export function shareFor(rows: readonly Row[], widthOf: (row: Row) => number, least: number, most: number): string {
  const widest = rows.reduce((width, row) => Math.max(width, widthOf(row)), least);
  return `minmax(${Math.round(least * 0.6)}px, ${Math.ceil(Math.min(widest, most) / 20)}fr)`;
}
