import { _electron, expect, test as base } from '@playwright/test';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { extractText } from 'unpdf';
import { launchFlags } from '../../scripts/runtime.js';

export const ROOT = join(import.meta.dirname, '../..');

/** The real app in real Electron, with a profile of its own in `folder`. */
export async function launch(folder, words = [], { executablePath = undefined, profile = 'profile' } = {}) {
  const args = [
    ...(executablePath ? [] : [ROOT]),
    ...launchFlags,
    `--user-data-dir=${join(folder, profile)}`,
    ...words,
  ];
  const electron = await _electron.launch({ args, executablePath: executablePath ?? process.env.ELECTRON_EXEC_PATH });
  const page = await electron.firstWindow();
  const errors = [];
  page.on('pageerror', (error) => errors.push(String(error)));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  page.setDefaultTimeout(10_000);

  const bar = page.getByRole('combobox', { name: 'Command' });
  const grid = page.getByRole('grid', { name: 'Tracker' });
  const process_ = electron.process();
  const app = {
    electron,
    page,
    errors,
    bar,
    grid,
    log: page.getByRole('log'),
    dialog: page.getByRole('dialog'),
    console: page.getByRole('region', { name: 'Console' }),
    up: grid.locator('[aria-current="true"]'),
    row: (name) => grid.getByRole('row').filter({ has: page.getByText(name, { exact: true }) }),
    button: (name, within = page) => within.getByRole('button', { name, exact: true }),
    saved: () => expect(page.getByRole('status')).toHaveText('Saved'),
    screen: (name) => page.getByRole('navigation').getByRole('button', { name }).click(),
    menu: (id) => electron.evaluate(({ Menu }, id) => Menu.getApplicationMenu().getMenuItemById(id).click(), id),

    /** Types each line key by key, wherever the focus is, and waits for main to accept it. */
    async type(...lines) {
      await bar.waitFor();
      for (const line of lines) {
        await page.keyboard.type(line);
        await page.keyboard.press('Enter');
        await expect(bar, line).toHaveValue('');
      }
    },

    /** The same, for set-up, where how it is typed does not matter. */
    async enter(...lines) {
      for (const line of lines) {
        await bar.fill(line);
        await bar.press('Enter');
        await expect(bar, line).toHaveValue('');
      }
    },

    resize: (width, height, zoom = 1) =>
      electron.evaluate(
        ({ BrowserWindow }, [width, height, zoom]) => {
          const window = BrowserWindow.getAllWindows().at(-1);
          window.setSize(width, height);
          window.webContents.setZoomFactor(zoom);
        },
        [width, height, zoom],
      ),

    /** Playwright's own screenshot crops a zoomed page. */
    async capture(path) {
      const png = await electron.evaluate(async ({ BrowserWindow }) =>
        (await BrowserWindow.getAllWindows().at(-1).capturePage()).toPNG().toString('base64'),
      );
      writeFileSync(path, png, 'base64');
    },

    answerOpenDialog: (...filePaths) =>
      electron.evaluate(
        ({ dialog }, filePaths) => void (dialog.showOpenDialog = async () => ({ canceled: false, filePaths })),
        filePaths,
      ),

    /** Does `action`, answers its save dialog with this name, and returns the file's bytes. */
    async saveAs(name, action) {
      const filePath = join(folder, name);
      await electron.evaluate(
        ({ dialog }, filePath) => void (dialog.showSaveDialog = async () => ({ canceled: false, filePath })),
        filePath,
      );
      await action();
      await expect(page.getByText(`Wrote ${name}.`)).toBeVisible({ timeout: 60_000 });
      return readFileSync(filePath);
    },

    async kill() {
      if (process_.exitCode !== null || process_.signalCode !== null) return;
      const gone = new Promise((resolve) => process_.once('exit', resolve));
      // Playwright starts the app in a process group of its own, so this takes the renderer and the GPU process too.
      if (process.platform === 'win32') spawnSync('taskkill', ['/pid', String(process_.pid), '/t', '/f']);
      else process.kill(-process_.pid, 'SIGKILL');
      await gone;
    },
  };
  return app;
}

/** A PDF's text, a string for each page. */
export async function pagesOf(bytes) {
  const { text } = await extractText(new Uint8Array(bytes));
  return text.map((page) => page.replace(/\s+/g, ' '));
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  folder: async ({}, use) => {
    const folder = realpathSync.native(mkdtempSync(join(tmpdir(), 'second-sight-')));
    await use(folder);
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  },
  file: ({ folder }, use) => use(join(folder, 'test.campaign.json')),
  open: async ({ folder }, use) => {
    const apps = [];
    await use(async (words, options) => apps[apps.push(await launch(folder, words, options)) - 1]);
    for (const app of apps) await app.kill();
    expect(apps.flatMap((app) => app.errors)).toEqual([]);
  },
  fresh: ({ open, file }, use) => use((rules = 'percentile') => open([`--new=${file}`, `--rules=${rules}`])),
  sample: ({ open }, use) =>
    use(async (name = 'Percentile') => {
      const app = await open();
      await app.page.getByRole('button', { name: `${name} sample` }).click();
      await app.bar.waitFor();
      return app;
    }),
});

export { expect };
