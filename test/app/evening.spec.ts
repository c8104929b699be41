import { expect, pagesOf, test } from './app';

test('the evening, by keyboard', async ({ fresh, open }) => {
  let app = await fresh();
  const press = (keys) => app.page.keyboard.type(keys);
  await app.type(
    'add Ilya 777A98 pc=yes psi=10 init=12 telepathy=60',
    'add Rhee 785976 pc=yes psi=9 init=9 telekinesis=70',
    'add Marko 997665 pc=yes init=11 av=2',
    'add Tamsin pc=yes init=10',
    'add Guard x6 init=8',
    'add Vesh psi=11 init=14 telepathy=65',
    'add Shade psi=9 init=6 clairvoyance=60 hidden=yes',
    'rhee dose double =99,2',
    'start The warehouse',
    'note Shade is watching from the gantry',
  );

  // The first phase: a defended Assault, and a correction.
  await app.type('ass ilya 20m defend=2 =30,9,3');
  await expect(app.row('Ilya')).toContainText('unconscious, 9:00');
  await app.page.keyboard.press('ControlOrMeta+z');
  await app.type('ass ilya 20m defend=2 =36');
  await expect(app.row('Ilya')).toContainText('8/10');
  await press('  ');
  await expect(app.up).toContainText('Marko');
  await app.type('at g1 5d6 =12,11', 'sh sense =20');
  await expect(app.row('Guard1')).toContainText('3/14');

  // The second: damage and a condition from their prefixes, a repeat, and a late arrival.
  await press('>');
  await app.type('g2 h 4', 'g2 mar stunned 10s', 'rhee blow g3 2 chest =90');
  await press('.');
  await app.type('=60,12,5', 'add Sniper init=20');
  await expect(app.row('Guard3')).toContainText('9/14');
  await expect(app.grid.getByRole('row').nth(1)).toContainText('Sniper');

  await press('>');
  await app.saved();
  const before = await app.grid.textContent();
  await app.kill();
  app = await open();
  await expect(app.page.getByRole('heading', { level: 1 })).toHaveText('Turn 1 · Phase 3 · Second 1');
  expect(await app.grid.textContent()).toBe(before);

  await app.type('vesh move', 'end');
  await app.page.keyboard.press('Enter');
  await expect(app.grid.getByRole('row')).toHaveCount(5);
  await press('wait 3w');
  await expect(app.console).toContainText('Rhee has gone a day without Double');
  await app.page.keyboard.press('Enter');
  await expect(app.console).toContainText("Due now: Rhee's two rolls for lasting loss");
  await app.type('=50,4');
  await expect(app.page.getByRole('banner')).toContainText('022-1105 08:00:10');
  await expect(app.row('Rhee')).toContainText('8/8');

  const referee = (await pagesOf(await app.saveAs('referee.pdf', () => app.type('pdf')))).join(' ');
  const players = (await pagesOf(await app.saveAs('players.pdf', () => app.type('pdf players')))).join(' ');
  for (const part of ['gantry', 'Shade Sense', 'Addicted to Double', '14 → 3/14', 'Sniper'])
    expect(referee).toContain(part);
  expect(players).toContain("Vesh's Assault on Ilya fails. Ilya: Psi 10 → 8.");
  expect(players).not.toMatch(/Shade|gantry|3\/14|11 → 1/);
});
