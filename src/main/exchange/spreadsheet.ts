import Papa from 'papaparse';
import { fold } from '../engine/basics/text';
import { formatFigure } from '../engine/log/narrate';
import { isPercentage } from '../engine/rules/keys';
import type { Play } from '../engine/rules/play';
import { fieldsOfKeys } from '../engine/rules/sheet';
import type { Character, Figures, Scalar } from '../engine/state/character';
import { CHARACTERISTICS, parseUpp } from '../engine/values/upp';
import { csvOf, RUNS_AS_FORMULA } from './csv';
import { exportable, LEFT_BEHIND, luggageOf } from './exportable';
import { isLabel, LIST_LABEL, SCORE_LABEL } from './labels';
import { RULE } from './layout';
import { checkCount, Rejected, type Reading } from './record';
import { holdingsOf, readPerson } from './spreadsheet-row';
import { OWN_WEAPONS } from './weapons';

const SEPARATORS = [',', ';', '\t', '|'];
const ROWS_ABOVE_A_HEADER = 30;
const ALIASES = {
  name: 'name character character-name full-name unit npc npc-name pc-name',
  str: 'strength',
  dex: 'dexterity',
  end: 'endurance',
  int: 'intelligence intellect',
  edu: 'education',
  soc: 'social social-standing',
  psi: 'psionic-strength psi-strength psionics',
  hp: 'hit-points',
  ap: 'action-points',
  armour: 'armor armour',
  notes: 'note comments',
  skills: 'skills',
  weapons: 'weapons',
  equipment: 'equipment gear',
  [OWN_WEAPONS]: OWN_WEAPONS,
  [LEFT_BEHIND]: LEFT_BEHIND,
};

/** Headings are compared with no case, accents, punctuation or units. */
const plain = (heading: string): string => fold(heading).replace(/\(.*\)|[^a-z0-9]/g, '');

/** These mean something only where the ruleset has the key. Elsewhere such a column is kept as a note. */
const UNIT_ALIASES = {
  kind: 'type unit-type role',
  quality: 'tq troop-quality',
  figures: 'models men troops size',
};

function columnNames(play: Play): Map<string, string> {
  const fields = fieldsOfKeys(play.keys);
  const aliases = [...Object.entries(ALIASES), ...Object.entries(UNIT_ALIASES).filter(([key]) => play.keyNamed(key))];
  return new Map([
    ...aliases.flatMap(([key, words]) => words.split(' ').map((word) => [plain(word), key] as const)),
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
      (titles, row, all) => {
        const keys = titles.map((title) => names.get(plain(title.slice(0, 100))));
        const upps = all.slice(row + 1, row + 3).filter((cells) => parseUpp(cells[keys.indexOf('upp')]?.trim() ?? ''));
        const isRoster = keys.length > 1 && upps.length === 2;
        // Over a list of UPPs, a first column headed "Crewman" or nothing at all holds the names.
        if (isRoster && !keys.includes('name')) keys[0] ??= 'name';
        return { separator, row, titles, keys, isRoster };
      },
    ),
  );
  const worth = ({ keys }: Header): number => new Set(keys.filter(Boolean)).size + Number(keys.length > 1) / 2;
  const named = candidates.filter(({ keys }) => keys.includes('name'));
  if (named.length === 0 && candidates.some(({ isRoster }) => isRoster))
    throw new Rejected('it has a column of UPPs, and needs a "name" column too.');
  return named.sort((a, b) => worth(b) - worth(a) || a.row - b.row)[0];
}

/** Takes off the apostrophe that keeps a spreadsheet from running a cell. */
const cleaned = (cell: string): string =>
  (cell.startsWith("'") && RUNS_AS_FORMULA.test(cell.slice(1)) ? cell.slice(1) : cell).trim();

interface Row {
  cells: string[];
  where: string;
  isBroken: boolean;
}

function rowsUnder({ separator, row: headerRow, titles }: Header, text: string): Row[] {
  const rows: Row[] = [];
  let [row, line, cursor] = [0, 1, 0];
  Papa.parse<string[]>(text, {
    delimiter: separator,
    newline: '\n',
    step({ data, errors, meta }) {
      const cells = data.map(cleaned);
      const isHeaderAgain = cells.every((cell, column) => cell === titles[column]?.trim());
      if (row++ > headerRow && !RULE.test(cells.join('')) && !isHeaderAgain)
        checkCount(rows.push({ cells, where: `line ${line}`, isBroken: errors.length > 0 }));
      line += text.slice(cursor, meta.cursor).split('\n').length - 1;
      cursor = meta.cursor;
    },
  });
  return rows;
}

const STAT_BLOCK_ROW = new RegExp(
  String.raw`^\W*(?:(?:${SCORE_LABEL}|upp)\b\W*(?:$|\d|[A-F]\b|(?:${SCORE_LABEL})\b)|(?:${LIST_LABEL})\W*(?:$|:|\s.*\d))`,
  'i',
);

/** Labels down the side, and a column for each of several people. */
function turned({ keys, titles }: Header, rows: readonly Row[]): string | undefined {
  const people = titles.slice(1).filter((title) => title.trim());
  if (keys[0] !== 'name' || people.length < 2 || people.some(isLabel)) return undefined;
  return Papa.unparse(titles.map((title, column) => [title, ...rows.map(({ cells }) => cells[column] ?? '')]));
}

/** Undefined if there is no header with a name column, or if what is under it is a stat block. */
export function readSpreadsheet(play: Play, source: string): Reading[] | undefined {
  // In a Markdown table, the bars at the edges and the emphasis are not cells' text.
  const text = source.replace(/\r\n?/g, '\n').replace(/^ *\|(.*)\| *$/gm, (_, row: string) => row.replaceAll('**', ''));
  const header = findHeader(text, columnNames(play));
  if (!header) return undefined;
  const rows = rowsUnder(header, text);
  const isLabelled = ({ cells }: Row): boolean => STAT_BLOCK_ROW.test(cells.find(Boolean) ?? '');
  const hasScores = header.keys.some((key) => key === 'upp' || key === 'str');
  if (
    rows.some(
      (row) =>
        isLabelled(row) && (!hasScores || (row.cells.filter(Boolean).length < 3 && /\d/.test(row.cells.join('')))),
    )
  ) {
    const across = hasScores ? undefined : turned(header, rows);
    return across === undefined ? undefined : readSpreadsheet(play, across);
  }
  const twice = header.keys.find((key, column) => key && header.keys.indexOf(key) !== column);
  if (twice) throw new Rejected(`two of its columns mean "${twice}". Rename or delete one.`);

  const columns = header.keys.map((key, at) => ({
    key,
    title: header.titles[at]?.trim() || `Column ${at + 1}`,
    holds: holdingsOf(
      play,
      key,
      rows.map(({ cells }) => cells[at] ?? ''),
    ),
  }));
  return rows.map(({ cells, where, isBroken }) =>
    isBroken
      ? { where, problem: 'a quotation mark is not closed, so this and what follows it were read as one cell.' }
      : readPerson(play, cells, columns, where),
  );
}

export function spreadsheetOf(play: Play, characters: readonly Character[]): string {
  const rows = characters.map((character): Figures => ({
    name: character.name,
    ...exportable(play, character),
    ...luggageOf(play, character),
  }));
  const columns = ['name', ...fieldsOfKeys(play.keys).map(({ name }) => name), OWN_WEAPONS, LEFT_BEHIND].filter(
    (column) => column === 'name' || rows.some((row) => column in row),
  );
  const cellOf = (column: string, value: Scalar | undefined): string | number | undefined => {
    const key = play.keyNamed(column);
    if (typeof value === 'boolean') return formatFigure(value);
    // A small percentage would be read back as a level.
    return typeof value === 'number' && value < 10 && isPercentage(play, key) ? `${value}%` : value;
  };
  return csvOf([columns, ...rows.map((row) => columns.map((column) => cellOf(column, row[column])))]);
}
