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
