import Papa from 'papaparse';
import { fold } from '../engine/basics/text';
import { formatFigure } from '../engine/log/narrate';
import type { Play } from '../engine/rules/play';
import { fieldsOfKeys } from '../engine/rules/sheet';
import type { Character } from '../engine/state/character';
import { CHARACTERISTICS, parseUpp } from '../engine/values/upp';
import { exportable } from './adopt';
import { csvOf, RUNS_AS_FORMULA } from './csv';
import { blankRecord, checkCount, parseSkills, Rejected, type Reading } from './record';

const SEPARATORS = [',', ';', '\t', '|'];
const ROWS_ABOVE_A_HEADER = 30;
const BLANK = /^(|[-–—]|n\/?a|none|null)$/i;

const ALIASES = {
  name: 'name character character-name full-name unit',
  str: 'strength',
  dex: 'dexterity',
  end: 'endurance',
  int: 'intelligence intellect',
  edu: 'education',
  soc: 'social social-standing',
  psi: 'psionic-strength psi-strength psionics',
  hp: 'hit-points',
  ap: 'action-points',
  armour: 'armor',
  notes: 'note comments',
  skills: 'skills',
};

/** Headings are compared with no case, accents, punctuation or units. */
const plain = (heading: string): string => fold(heading).replace(/\(.*\)|[^a-z0-9]/g, '');

function columnNames(play: Play): Map<string, string> {
  const fields = fieldsOfKeys(play.keys);
  return new Map([
    ...Object.entries(ALIASES).flatMap(([key, words]) => words.split(' ').map((word) => [plain(word), key] as const)),
    ...[...CHARACTERISTICS, 'upp', 'psi'].map((name) => [name, name] as const),
    ...fields.map(({ name, label }) => [plain(label), name] as const),
    ...fields.map(({ name }) => [plain(name), name] as const),
  ]);
}

interface Header {
  separator: string;
  row: number;
  keys: (string | undefined)[];
  titles: string[];
}

/** The row, and the separator, that give a name column and the most others that mean something. */
function findHeader(text: string, names: Map<string, string>): Header | undefined {
  const candidates = SEPARATORS.flatMap((separator) =>
    Papa.parse<string[]>(text.slice(0, 100_000), { delimiter: separator, preview: ROWS_ABOVE_A_HEADER }).data.map(
      (titles, row) => ({ separator, row, titles, keys: titles.map((title) => names.get(plain(title.slice(0, 100)))) }),
    ),
  );
  const worth = ({ keys }: Header): number => new Set(keys.filter(Boolean)).size + Number(keys.length > 1) / 2;
  return candidates.filter(({ keys }) => keys.includes('name')).sort((a, b) => worth(b) - worth(a) || a.row - b.row)[0];
}

function readRow(cells: string[], { keys, titles }: Header, where: string): Reading {
  if (cells.slice(keys.length).some(Boolean))
    return { where, problem: 'it has more cells than the header has. A cell with a separator in it needs quotes.' };
  const record = blankRecord(where, cells[keys.indexOf('name')] ?? '');
  if (/^(grand |sub)?totals?:?$/i.test(record.name)) return { where, problem: 'it is a row of totals.' };
  for (const [column, cell] of cells.entries()) {
    const key = keys[column];
    const skills = key === 'skills' ? parseSkills(cell) : undefined;
    if (key === 'name' || (BLANK.test(cell) && !['notes', 'side', 'party'].includes(key ?? '')) || cell === '')
      continue;
    if (skills) {
      record.skills.push(...skills.skills);
      record.notes.push(...skills.rest);
    } else if (key === undefined || key === 'skills')
      record.notes.push(`${titles[column]?.trim() || `Column ${column + 1}`}: ${cell}`);
    // A spreadsheet takes an all-digit UPP for a number, and a score may be written as its UPP digit.
    else if (key === 'upp')
      record.values.set(
        key,
        cell.replace(/^(\d{3})[,. \u00a0\u202f'](\d{3})$/, '$1$2').replace(/^(\d{6})[.,]0+$/, '$1'),
      );
    else
      record.values.set(
        key,
        /^[a-z]$/i.test(cell) && [...CHARACTERISTICS, 'psi'].includes(key)
          ? String(parseUpp(cell.repeat(6))?.[0] ?? cell)
          : cell,
      );
  }
  return record;
}

/** Takes off the apostrophe that keeps a spreadsheet from running a cell. */
const cleaned = (cell: string): string =>
  (cell.startsWith("'") && RUNS_AS_FORMULA.test(cell.slice(1)) ? cell.slice(1) : cell).trim();

/** Undefined if there is no header with a name column. */
export function readSpreadsheet(play: Play, source: string): Reading[] | undefined {
  const text = source.replace(/\r\n?/g, '\n');
  const header = findHeader(text, columnNames(play));
  if (!header) return undefined;
  const twice = header.keys.find((key, column) => key && header.keys.indexOf(key) !== column);
  if (twice) throw new Rejected(`two of its columns mean "${twice}". Rename or delete one.`);

  const readings: Reading[] = [];
  let [row, line, cursor] = [0, 1, 0];
  Papa.parse<string[]>(text, {
    delimiter: header.separator,
    newline: '\n',
    step({ data, errors, meta }) {
      const [cells, where] = [data.map(cleaned), `line ${line}`];
      const isHeaderAgain = cells.every((cell, column) => cell === header.titles[column]?.trim());
      if (row++ > header.row && cells.some(Boolean) && !isHeaderAgain) {
        checkCount(
          readings.push(
            errors.length > 0
              ? { where, problem: 'a quotation mark is not closed, so this and what follows it were read as one cell.' }
              : readRow(cells, header, where),
          ),
        );
      }
      line += text.slice(cursor, meta.cursor).split('\n').length - 1;
      cursor = meta.cursor;
    },
  });
  return readings;
}

export function spreadsheetOf(play: Play, characters: readonly Character[]): string {
  const rows = characters.map(
    (character) =>
      ({ name: character.name, ...exportable(play, character) }) as Record<string, string | number | boolean>,
  );
  const columns = ['name', ...fieldsOfKeys(play.keys).map(({ name }) => name)].filter(
    (column) => column === 'name' || rows.some((row) => column in row),
  );
  return csvOf([
    columns,
    ...rows.map((row) =>
      columns.map((column) => (typeof row[column] === 'boolean' ? formatFigure(row[column]) : row[column])),
    ),
  ]);
}
