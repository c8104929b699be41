import { isPercentage, type Key } from '../engine/rules/keys';
import type { Play } from '../engine/rules/play';
import { CHARACTERISTICS } from '../engine/values/upp';
import { scoreOf } from './block-scores';
import { takeGear } from './gear';
import { blankRecord, type Reading, type SourceRecord } from './record';
import { isFighting, isPsiSkill, parseSkills } from './skills';

// One row of a spreadsheet, as a character.

export interface Column {
  title: string;
  key?: string;
  /** How a column of percentages was filled, if not with those. */
  holds?: 'levels' | 'fractions';
}

const BLANK = /^(|[-–—]|n\/?a|none|null)$/i;
const TEXTS = ['notes', 'side', 'party'];

/** A column of small numbers holds levels. Cells that a workbook shows as percentages hold fractions. */
export function holdingsOf(play: Play, key: string | undefined, cells: readonly string[]): Column['holds'] {
  const filled = cells.filter((cell) => !BLANK.test(cell));
  if (!isPercentage(play, play.keyNamed(key ?? ''))) return undefined;
  if (filled.every((cell) => /^\d([.,]0+)?$/.test(cell))) return 'levels';
  return filled.every((cell) => /^[01]([.,]\d+)?$/.test(cell)) ? 'fractions' : undefined;
}

function readSkill(play: Play, record: SourceRecord, { title, holds }: Column, key: Key, cell: string): void {
  const amount = Number(cell.replace(',', '.').replace(/ ?%$/, ''));
  const hasPsi = Number(record.values.get('psi') ?? record.values.get('upp')?.length === 8) > 0;
  // Sheets fill an empty cell with 0. Only where a level of 0 is of use to them can it be meant.
  if (amount === 0 && (isPercentage(play, key) || (isPsiSkill(key.name) && !hasPsi)))
    record.converted.push(`${title} 0 → not known`);
  else if (holds === 'levels') record.skills.push({ label: key.label, level: amount });
  else record.values.set(key.name, holds === 'fractions' ? String(Math.round(amount * 100)) : cell);
}

function readCell(play: Play, record: SourceRecord, { title, key }: Column, cell: string): void {
  const keep = (items: readonly string[]): void => void record.notes.push(...items.map((item) => `${title}: ${item}`));
  const isOurs = play.keyNamed(key ?? '') !== undefined;
  if (key === 'skills') {
    const { skills, rest } = parseSkills(cell);
    record.skills.push(...skills);
    keep(rest);
  } else if (key === 'weapon' || key === 'equipment' || (key === 'weapons' && !isOurs))
    keep(takeGear(play, record, cell, key === 'equipment' ? key : 'weapons'));
  else if (key === 'armour' && !(isOurs && /^[-\d.,]+$/.test(cell)))
    keep(takeGear(play, record, cell.replace(/^(\d+)[.,]0+$/, '$1'), key));
  else if (key === undefined && isFighting(title) && /^\d$/.test(cell))
    record.skills.push({ label: title, level: Number(cell) });
  else if (key === undefined) keep([cell]);
  // A spreadsheet takes an all-digit UPP for a number.
  else if (key === 'upp')
    record.values.set(
      key,
      cell.replace(/^(\d{3})[,. \u00a0\u202f'’](\d{3})(?:[.,]0+)?$/, '$1$2').replace(/^(\d{6})[.,]0+$/, '$1'),
    );
  else record.values.set(key, [...CHARACTERISTICS, 'psi'].includes(key) ? scoreOf(cell) : cell);
}

export function readPerson(play: Play, cells: readonly string[], columns: readonly Column[], where: string): Reading {
  if (cells.slice(columns.length).some(Boolean))
    return { where, problem: 'it has more cells than the header has. A cell with a separator in it needs quotes.' };
  const record = blankRecord(where, cells[columns.findIndex(({ key }) => key === 'name')] ?? '');
  if (/^(grand |sub)?totals?:?$/i.test(record.name)) return { where, problem: 'it is a row of totals.' };
  const filled = columns
    .map((column, at) => ({ column, cell: cells[at] ?? '', key: play.keyNamed(column.key ?? '') }))
    .filter(
      ({ column: { key = '' }, cell }) => key !== 'name' && cell !== '' && (TEXTS.includes(key) || !BLANK.test(cell)),
    );
  for (const { column, cell, key } of filled) if (!key?.level) readCell(play, record, column, cell);
  for (const { column, cell, key } of filled) if (key?.level) readSkill(play, record, column, key, cell);
  return record;
}
