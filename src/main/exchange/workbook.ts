import { strFromU8, unzipSync } from 'fflate';
import Papa from 'papaparse';
import readXlsxFile from 'read-excel-file/node';
import { IMPORT_LIMITS, Rejected } from './record';

export interface Worksheet {
  name: string;
  /** Its cells, as they would be pasted. */
  text: string;
}

/** A workbook is a zip, and a small one may unpack to any size. */
function checkUnpacked(bytes: Uint8Array): void {
  let size = 0;
  unzipSync(bytes, { filter: ({ originalSize }) => (size += originalSize) < 0 });
  if (size > IMPORT_LIMITS.unpackedBytes)
    throw new Rejected(`it unpacks to more than the limit of ${IMPORT_LIMITS.unpackedBytes / 2 ** 20} MB.`);
}

const textOf = (cell: unknown): string => (cell instanceof Date ? cell.toISOString().slice(0, 10) : String(cell ?? ''));

/** The library reads a cell such as #DIV/0! as empty, which would pass unnoticed. */
function errorCellsIn(bytes: Uint8Array): string[] {
  const sheets = unzipSync(bytes, { filter: ({ name }) => /worksheets\/[^/]+\.xml$/.test(name) });
  const cells = Object.values(sheets).flatMap((xml) => strFromU8(xml).match(/<(\w+:)?c [^<>]*\bt="e"[^<>]*>/g) ?? []);
  return cells.map((tag) => /\br="(\w+)"/.exec(tag)?.[1] ?? '?');
}

export async function readWorkbook(bytes: Uint8Array): Promise<{ sheets: Worksheet[]; errorCells: string[] }> {
  try {
    checkUnpacked(bytes);
    const read = await readXlsxFile(Buffer.from(bytes));
    const sheets = read.map(({ sheet, data }) => ({
      name: sheet,
      text: Papa.unparse(
        data.map((row) => row.map(textOf)),
        { delimiter: '\t' },
      ),
    }));
    return { sheets, errorCells: errorCellsIn(bytes) };
  } catch (error) {
    if (error instanceof Rejected) throw error;
    throw new Rejected(
      'it is a zip, but not an .xlsx workbook that can be read. Save it again as .xlsx, or as "CSV UTF-8".',
    );
  }
}
