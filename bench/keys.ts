import { repeat, time, type Probe } from './probe';

const SAMPLES = 50;
// Forced, since fifty of them would otherwise run out of points.
const ACTIONS = [
  'ilya blow marko 1 20m chest =60,1 !',
  'marko mend 1',
  'rhee sense 40m =30 !',
  'tamsin attack marine1 !',
  'marine2 move !',
];

export type KeyTimes = Record<'next' | 'action' | 'attack' | 'undo' | 'keystroke', number[]>;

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

/** Starts a save without drawing anything, and presses the key while it is under way. */
function pressWhileSaving(probe: Probe, key: string): Promise<number> {
  return time(probe, async () => {
    await probe.page.evaluate(`secondSight.askNow('enter', { line: 'note ' + Math.random() })`);
    await probe.page.waitForTimeout(15);
    await probe.page.keyboard.press(key);
  });
}

export async function keyTimes(probe: Probe, isSaving = false): Promise<KeyTimes> {
  const timed = isSaving ? pressWhileSaving : press;
  const next = await repeat(SAMPLES, () => timed(probe, ' '));
  const action = await repeat(SAMPLES, async (index) => {
    await probe.page.keyboard.press('.');
    await fill(probe, ACTIONS[index % ACTIONS.length] ?? '');
    return timed(probe, 'Enter');
  });
  const undo = await repeat(SAMPLES, () => timed(probe, 'Control+z'));
  const keystroke = await repeat(SAMPLES, async (index) => {
    await fill(probe, `ilya blow marko power=1 ${20 + index}`);
    return timed(probe, 'm');
  });
  // A hit from a readied gauss rifle, through armour. It comes last, since its wounds add up.
  const attack = await repeat(SAMPLES, async (index) => {
    await probe.page.keyboard.press('.');
    await fill(probe, `marine1 attack marine${2 + (index % 7)} 30m =45,9,2 !`);
    return timed(probe, 'Enter');
  });
  return { next, action, attack, undo, keystroke };
}
