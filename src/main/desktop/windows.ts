import { BrowserWindow, type BrowserWindowConstructorOptions } from 'electron';
import { join } from 'node:path';
import { ORIGIN, OUT } from './security';

export const BACKGROUNDS = { dark: '#11141a', light: '#f7f6f2' };

const CRASHES_BEFORE_GIVING_UP = 3;

/** Each page has a preload of its own, so the players' window has no way to send anything. */
export function openWindow(page: 'referee' | 'players', options: BrowserWindowConstructorOptions): BrowserWindow {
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
  const load = (): void => void window.loadURL(`${ORIGIN}/${page}.html`).catch(() => undefined);
  // Main holds the campaign, so a fresh page comes back on the same second.
  let crashes: number[] = [];
  window.webContents.on('render-process-gone', (_, { reason }) => {
    crashes = [...crashes.filter((time) => Date.now() - time < 10_000), Date.now()];
    if (reason !== 'clean-exit' && crashes.length <= CRASHES_BEFORE_GIVING_UP)
      setImmediate(() => window.isDestroyed() || load());
  });
  // Windows and macOS take the icon from the packaged app. Decoding it can wait until the page is up.
  if (process.platform === 'linux')
    setTimeout(() => window.isDestroyed() || window.setIcon(join(OUT, '../resources/icon.png')), 1000);
  load();
  return window;
}
