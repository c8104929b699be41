import { unzipSync } from 'fflate';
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

export async function readWorkbook(bytes: Uint8Array): Promise<Worksheet[]> {
  try {
    checkUnpacked(bytes);
    const sheets = await readXlsxFile(Buffer.from(bytes));
    return sheets.map(({ sheet, data }) => ({
      name: sheet,
      text: Papa.unparse(
        data.map((row) => row.map(textOf)),
        { delimiter: '\t' },
      ),
    }));
  } catch (error) {
    if (error instanceof Rejected) throw error;
    throw new Rejected(
      'it is a zip, but not an .xlsx workbook that can be read. Save it again as .xlsx, or as "CSV UTF-8".',
    );
  }
}
