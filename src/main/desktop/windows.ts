import { BrowserWindow, dialog, type BrowserWindowConstructorOptions } from 'electron';
import { join } from 'node:path';
import { ORIGIN, OUT } from './security';

export const BACKGROUNDS = { dark: '#11141a', light: '#f7f6f2' };

const CRASHES_BEFORE_ASKING = 3;

type Page = 'referee' | 'players';

function load(window: BrowserWindow, page: Page): void {
  window.loadURL(`${ORIGIN}/${page}.html`).catch(() => undefined);
}

/** Not at once: loading while Electron is still reporting a crash takes the whole app down. */
export function reloadPage(window: BrowserWindow, page: Page): void {
  setImmediate(() => window.isDestroyed() || load(window, page));
}

async function offerReload(window: BrowserWindow, page: Page): Promise<void> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'error',
    message: 'This window keeps crashing.',
    detail: 'Your campaign is still open, and no play is lost.',
    buttons: ['Reload', page === 'referee' ? 'Not now' : 'Close'],
    defaultId: 0,
    cancelId: 1,
  });
  if (response === 0) reloadPage(window, page);
  // The player screen has no menu to reload it from.
  else if (page === 'players' && !window.isDestroyed()) window.close();
}

/** Each page has a preload of its own, so the players' window has no way to send anything. */
export function openWindow(page: Page, options: BrowserWindowConstructorOptions): BrowserWindow {
  const window = new BrowserWindow({
    title: 'Second Sight',
    ...options,
    webPreferences: {
      preload: join(OUT, 'preload', `${page}.cjs`),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
  // Main holds the campaign, so a fresh page comes back on the same second.
  let crashes: number[] = [];
  window.webContents.on('render-process-gone', (_, { reason }) => {
    crashes = [...crashes.filter((time) => Date.now() - time < 10_000), Date.now()];
    if (reason === 'clean-exit' || window.isDestroyed()) return;
    if (crashes.length <= CRASHES_BEFORE_ASKING) reloadPage(window, page);
    else void offerReload(window, page);
  });
  // Windows and macOS take the icon from the packaged app. Decoding it can wait until the page is up.
  if (process.platform === 'linux')
    setTimeout(() => window.isDestroyed() || window.setIcon(join(OUT, '../resources/icon.png')), 1000);
  load(window, page);
  return window;
}
