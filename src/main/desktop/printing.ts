import type { BrowserWindow } from 'electron';
import type { Choices, Done } from '../../preload/contract';

// The window lays the report out on a sheet that only print media shows, so no second window has to start.
// Margins and page numbers are in its style sheet.

export function renderPdf(
  { webContents }: BrowserWindow,
  pageSize: Choices['paper'],
  landscape: boolean,
): Promise<Buffer> {
  return webContents.printToPDF({ pageSize, landscape, generateTaggedPDF: true, generateDocumentOutline: true });
}

export function sendToPrinter(
  { webContents }: BrowserWindow,
  pageSize: Choices['paper'],
  landscape: boolean,
): Promise<Done> {
  return new Promise((resolve) => {
    webContents.print({ pageSize, landscape }, (isSent, reason) => {
      if (isSent) resolve({ message: 'Sent to the printer.' });
      // Electron reports a cancel as a failure.
      else
        resolve(
          /cancel/i.test(reason)
            ? undefined
            : { message: `It could not be printed (${reason}). A PDF needs no printer: try pdf.`, isFailure: true },
        );
    });
  });
}

/** Chromium cannot put a link's page number on paper, so it is read from a first printing, which needs no tags. */
export async function anchorPagesIn(
  { webContents }: BrowserWindow,
  pageSize: Choices['paper'],
): Promise<Record<string, number>> {
  const bytes = await webContents.printToPDF({ pageSize });
  const { getDocumentProxy } = await import('unpdf');
  const pdf = await getDocumentProxy(new Uint8Array(bytes));
  const pages: Record<string, number> = {};
  for (const [anchor, [page]] of Object.entries(await pdf.getDestinations()))
    pages[anchor] = (await pdf.getPageIndex(page)) + 1;
  await pdf.destroy();
  return pages;
}
