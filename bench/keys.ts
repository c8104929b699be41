import { repeat, time, type Probe } from './probe';

const SAMPLES = 60;
const LINE = 'ilya blow marko power=1 20m';

export type KeyTimes = Record<'next' | 'action' | 'undo' | 'keystroke', number[]>;

export const SAVED = "document.querySelector('[role=status]').textContent === 'Saved'";

export function press(probe: Probe, key: string, until?: string): Promise<number> {
  return time(probe, () => probe.page.keyboard.press(key), until);
}

export function floorKeys(probe: Probe): Promise<number[]> {
  return repeat(SAMPLES, () => press(probe, ' '));
}

export async function fill(probe: Probe, line: string): Promise<void> {
  await probe.page.getByRole('combobox', { name: 'Command' }).fill(line);
  await probe.page.waitForTimeout(20);
}

/** Every command starts a save, and the next key follows 70 ms later, so with a large archive all fall during one. */
export async function keyTimes(probe: Probe): Promise<KeyTimes> {
  const next = await repeat(SAMPLES, () => press(probe, ' '));
  const action = await repeat(SAMPLES, async (index) => {
    await fill(probe, index % 2 === 0 ? `${LINE} at=chest =60,1 !` : 'marko mend 1');
    return press(probe, 'Enter');
  });
  const undo = await repeat(SAMPLES, () => press(probe, 'Control+z'));
  const keystroke = await repeat(SAMPLES, async (index) => {
    await fill(probe, '');
    await probe.page.keyboard.press(' ');
    await fill(probe, LINE.slice(0, -1).replace('20', String(20 + index)));
    return press(probe, 'm');
  });
  await fill(probe, '');
  return { next, action, undo, keystroke };
}
