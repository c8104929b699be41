import { strFromU8, Unzip, UnzipInflate, zipSync } from 'fflate';
import { setImmediate as breathe } from 'node:timers/promises';
import Papa from 'papaparse';
import readXlsxFile from 'read-excel-file/node';
import { sum } from '../engine/basics/sums';
import { IMPORT_LIMITS, Rejected } from './record';

export interface Worksheet {
  name: string;
  /** Its cells, as they would be pasted. */
  text: string;
}

/** Small, since it may unpack to a thousand times as much. */
const SLICE = 4096;
const CELL = /<(?:\w+:)?c\s([^<>]*)>/g;

const tooBig = (): Rejected =>
  new Rejected(`it unpacks to more than the limit of ${IMPORT_LIMITS.unpackedBytes / 2 ** 20} MB.`);

/** A workbook is a zip, which may lie about its sizes. So the bytes are counted as they come out. */
function unpack(bytes: Uint8Array): Map<string, Buffer> {
  const files = new Map<string, Buffer>();
  let size = 0;
  const zip = new Unzip((file) => {
    if (!/\.(xml|rels)$/.test(file.name)) return;
    if (size + (file.originalSize ?? 0) > IMPORT_LIMITS.unpackedBytes) throw tooBig();
    const pieces: Uint8Array[] = [];
    file.ondata = (error, piece, isLast) => {
      if (error) throw error;
      if ((size += piece.length) > IMPORT_LIMITS.unpackedBytes) throw tooBig();
      pieces.push(piece);
      if (isLast) files.set(file.name, Buffer.concat(pieces));
    };
    file.start();
  });
  zip.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += SLICE) zip.push(bytes.subarray(at, at + SLICE), at + SLICE >= bytes.length);
  return files;
}

interface Survey {
  /** Rows by columns. The library fills all of that, however few cells there are. */
  area: number;
  /** Cells such as #DIV/0!, which the library reads as empty. */
  errorCells: string[];
}

function survey(xml: string): Survey {
  const errorCells: string[] = [];
  let [rows, columns] = [0, 1];
  for (const [, row] of xml.matchAll(/<(?:\w+:)?row\s[^<>]*?\br\s*=\s*["']([^"']*)/g))
    rows = Math.max(rows, Number(row));
  let filledRows = 0;
  for (const [, attributes = ''] of xml.matchAll(CELL)) {
    const [, letters = '', row = ''] = /\br\s*=\s*["']([A-Z]+)(\d+)["']/.exec(attributes) ?? [];
    const column = [...letters].reduce((total, letter) => total * 26 + parseInt(letter, 36) - 9, 0);
    rows = Math.max(rows, Number(row));
    // One that closes itself is only formatted.
    if (!attributes.endsWith('/'))
      [filledRows, columns] = [Math.max(filledRows, Number(row)), Math.max(columns, column)];
    if (/\bt="e"/.test(attributes)) errorCells.push(letters + row);
  }
  return { area: Math.max(rows, filledRows * columns), errorCells };
}

function textOf(cell: unknown): string {
  if (cell instanceof Date) return cell.toISOString().slice(0, 10);
  // A formula leaves 0.30000000000000004 where the sheet shows 0.3.
  return String(typeof cell === 'number' ? Number(cell.toPrecision(15)) : (cell ?? ''));
}

export async function readWorkbook(bytes: Uint8Array): Promise<{ sheets: Worksheet[]; errorCells: string[] }> {
  try {
    const files = unpack(bytes);
    await breathe();
    const surveys = [...files.values()].map((xml) => survey(strFromU8(xml)));
    if (!(sum(surveys.map(({ area }) => area)) <= IMPORT_LIMITS.cells))
      throw new Rejected(
        `it spans more than the limit of ${IMPORT_LIMITS.cells / 1e6} million cells. Look for a stray cell far down or to the right.`,
      );
    // The library is given only what has been counted.
    const read = await readXlsxFile(Buffer.from(zipSync(Object.fromEntries(files), { level: 0 })));
    const tables = read.map(({ data }) => data.map((row) => row.map(textOf)));
    // Any number of cells may share one long text.
    if (sum(tables.flat(2).map(({ length }) => length)) > IMPORT_LIMITS.unpackedBytes) throw tooBig();
    return {
      sheets: read.map(({ sheet }, at) => ({ name: sheet, text: Papa.unparse(tables[at] ?? [], { delimiter: '\t' }) })),
      errorCells: surveys.flatMap(({ errorCells }) => errorCells),
    };
  } catch (error) {
    if (error instanceof Rejected) throw error;
    throw new Rejected(
      'it is a zip, but not an .xlsx workbook that can be read. Save it again as .xlsx, or as "CSV UTF-8".',
    );
  }
}
