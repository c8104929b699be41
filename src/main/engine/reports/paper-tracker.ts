import { span } from '../basics/sums';
import { capitalise } from '../basics/text';
import type { WorkingCopy } from '../game/working-copy';
import { formatDate } from '../time/calendar';
import { formatCell } from '../views/cells';
import { rowsOf } from '../views/rows';
import type { Report } from './report';

const BLANK_COLUMNS = 5;
const SPARE_ROWS = 2;

/** The Table as it stands, on a blank grid. */
export function paperTrackerOf(play: WorkingCopy): Report {
  const { encounter, ruleset, base } = play;
  const { tracker } = ruleset;
  const unit = capitalise(tracker.units.at(-1)?.[0] ?? '');
  const blanks = span(1, tracker.phase ?? BLANK_COLUMNS).map((number) =>
    tracker.phase ? `${unit} ${number}` : `${unit} ____`,
  );
  const columns = [
    tracker.sitsBySide ? 'Side' : 'Init',
    'Name',
    ...ruleset.columns.map(({ label }) => label),
    ...blanks,
  ];
  const rows = rowsOf(play).map(({ side, initiative, name, tags, cells }) => [
    tracker.sitsBySide ? side : String(initiative ?? ' '),
    tags.length > 0 ? `${name} (${tags.join(', ')})` : name,
    ...cells.map((cell) => formatCell(cell) || ' '),
    ...blanks.map(() => ''),
  ]);
  const spares = span(1, SPARE_ROWS).map(() =>
    columns.map((_, index) => (index < columns.length - blanks.length ? ' ' : '')),
  );
  const counters = tracker.units.slice(0, -1).map(([name]) => `${capitalise(name)} ________`);
  return {
    title: encounter?.title ?? base.name,
    subtitle: ['Paper tracker', ruleset.name, formatDate(play.date), ...counters].join(' · '),
    fileName: 'Paper tracker',
    isLandscape: true,
    blocks: [{ kind: 'table', columns, rows: [...rows, ...spares], isGrid: true }],
  };
}
