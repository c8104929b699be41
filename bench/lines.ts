// The slowest key of costly lines, and the Table's other costly gestures.
import { fill, press } from './keys';
import { median, repeat, time, type Probe } from './probe';
import type { Timings } from './screens';

const LINES = [
  'wait 50years',
  'all move',
  'ilya blow marine 2 20m',
  'tamsin shoot marine1',
  'amend 150 marko move !',
  'add Sgt Oren x200',
  'xyzzy plugh',
  '?deflect',
];
const TYPINGS = 3;

/** Adds up what the page does off a timer, with its layout. That is where the side panel is drawn. */
const AFTERWARDS = `{
  const later = setTimeout;
  window.setTimeout = (work, delay, ...values) => later(async () => {
    const began = performance.now();
    work(...values);
    await null;
    void document.body.offsetHeight;
    window.afterwards += performance.now() - began;
  }, delay);
}`;

async function withSidePanel(probe: Probe, gesture: () => Promise<unknown>): Promise<number> {
  await probe.page.evaluate('window.afterwards = 0');
  const key = await time(probe, gesture, '', 25);
  await probe.page.waitForTimeout(25);
  return key + (await probe.page.evaluate<number>('afterwards'));
}

/** Each key is the median of its typings, so that one hiccup of the machine is not taken for a slow key. */
async function slowestKey(probe: Probe, line: string): Promise<number> {
  const keys = [...line].map((): number[] => []);
  for (let typing = 0; typing < TYPINGS; typing++) {
    await fill(probe, '');
    for (const [index, samples] of keys.entries())
      samples.push(await withSidePanel(probe, () => probe.page.keyboard.press(line[index] ?? '')));
  }
  await fill(probe, '');
  return Math.max(...keys.map(median));
}

async function rangeLine(probe: Probe, timings: Timings): Promise<void> {
  const { page } = probe;
  for (const line of ['set all pos=20m', 'set ilya pos=0m']) {
    await fill(probe, line);
    await press(probe, 'Enter', "document.querySelector('[role=combobox]').value === ''");
  }
  const {
    x = 0,
    y = 0,
    height = 0,
  } = (await page.locator('.table-line').getByText('Ilya', { exact: true }).boundingBox()) ?? {};
  await page.mouse.move(x + 4, y + height / 2);
  await page.mouse.down();
  const drag = (step: number): Promise<void> => page.mouse.move(x + 60 + 50 * (step % 8), y);
  timings.set('Dragging on the range line', median(await repeat(16, (step) => time(probe, () => drag(step)))));
  await page.mouse.up();
  await page.getByRole('slider', { name: 'Where to' }).focus();
  timings.set('An arrow key on the range line', median(await repeat(9, () => press(probe, 'ArrowLeft'))));
  await page.keyboard.press('Escape');
}

export async function lineTimes(probe: Probe): Promise<Timings> {
  const { page } = probe;
  const timings: Timings = new Map();
  await page.evaluate(AFTERWARDS);
  for (const line of LINES) timings.set(`Slowest key of \`${line}\``, await slowestKey(probe, line));
  const gestures = {
    '`next`': () => page.keyboard.press(' '),
    'A click on Next': () => page.getByRole('button', { name: 'Next', exact: true }).click(),
    'Selecting a row by key': (step: number) => page.keyboard.press(step % 2 ? 'ArrowUp' : 'ArrowDown'),
    'Selecting a row by mouse': (step: number) =>
      page
        .getByRole('rowheader')
        .getByText(step % 2 ? 'Ilya' : 'Rhee', { exact: true })
        .click(),
  };
  for (const [name, gesture] of Object.entries(gestures)) {
    await fill(probe, '');
    timings.set(
      `${name}, with the side panel`,
      median(await repeat(15, (step) => withSidePanel(probe, () => gesture(step)))),
    );
  }
  await rangeLine(probe, timings);
  return timings;
}
