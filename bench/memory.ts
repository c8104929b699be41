import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { Probe } from './probe';

export function workingSet({ electron }: Probe): Promise<number> {
  return electron.evaluate(
    ({ app }) => app.getAppMetrics().reduce((total, { memory }) => total + memory.workingSetSize, 0) / 1024,
  );
}

/** What main and the page hold after a full collection, in MB. */
async function retained({ electron, page }: Probe): Promise<number> {
  await page.getByRole('status').filter({ hasText: 'Saved' }).waitFor();
  const main = await electron.evaluate(() => {
    process.getBuiltinModule('v8').setFlagsFromString('--expose-gc');
    const collect = process.getBuiltinModule('vm').runInNewContext('gc');
    collect();
    collect();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return heapUsed + arrayBuffers;
  });
  const tools = await page.context().newCDPSession(page);
  await tools.send('HeapProfiler.collectGarbage');
  return (main + (await tools.send('Runtime.getHeapUsage')).usedSize) / 2 ** 20;
}

/** Through the command bar, from inside the page: real key presses would take minutes. */
function play({ page }: Probe, commands: number): Promise<unknown> {
  return page.evaluate(`(async () => {
    const bar = document.querySelector('[role=combobox]');
    const lines = ['next', 'ilya sense 20m =30 !', 'marko hurt 1', 'next second', 'marko mend 1'];
    for (let done = 0; done < ${commands}; done++) {
      bar.value = done % 250 === 248 ? 'end' : done % 250 === 249 ? 'start' : lines[done % lines.length];
      bar.dispatchEvent(new InputEvent('input', { bubbles: true }));
      bar.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', bubbles: true, cancelable: true }));
      await new Promise((resolve) => (done % 20 ? queueMicrotask : setTimeout)(resolve));
    }
  })()`);
}

/** The first thousand fill the undo history and warm the code, and are not counted. */
export async function growth(probe: Probe): Promise<{ memory: number; file: number }> {
  const fileSize = (): number => statSync(join(probe.folder, 'copy.campaign.json')).size / 2 ** 20;
  await play(probe, 1000);
  const [memory, file] = [await retained(probe), fileSize()];
  await play(probe, 5000);
  return { memory: (await retained(probe)) - memory, file: fileSize() - file };
}
