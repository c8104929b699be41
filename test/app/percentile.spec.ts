import { readFileSync, writeFileSync } from 'node:fs';
import { expect, pagesOf, test } from './app';

const CAST = [
  'add Ilya psi=12 ap=2 init=12 telepathy=60 telekinesis=80 energy-control=50 pc=yes',
  'add Vesh psi=8 init=14 telepathy=65',
  'add Guard x10 init=8',
];

test('a twelve-person fight by keyboard, through a forced quit, to a PDF', async ({ fresh, open }) => {
  let app = await fresh();
  await app.type(...CAST, 'start Warehouse 9');
  await expect(app.up).toContainText('Vesh');
  expect(await app.grid.evaluate((grid) => grid.scrollHeight <= grid.clientHeight)).toBe(true);

  await app.page.keyboard.type('il ass vesh 20m');
  await expect(app.console).toContainText('Costs 10 psi (10 + 0 range)');
  await expect(app.console).toContainText('Needs 46 or less (60 − 14 twice INT)');
  for (const [answer, cue] of [
    ['', / defend=$/],
    ['3', / =$/],
    ['31', /31,$/],
    ['7', /7,$/],
    ['1', /^$/],
  ]) {
    await app.page.keyboard.type(`${answer}\n`);
    await expect(app.bar).toHaveValue(cue);
  }
  await expect(app.row('Vesh')).toContainText('Out 7 min');
  await expect(app.log).toContainText("Ilya's Assault on Vesh succeeds: 31 against 31.");

  await app.page.keyboard.type('ilya light =10\n');
  await expect(app.console).toContainText('One psi action a second');
  await app.page.keyboard.press('Shift+Enter');
  await expect(app.log).toContainText('Forced past "One psi action a second"');
  await app.page.keyboard.press('ControlOrMeta+z');
  await expect(app.row('Ilya')).toContainText('2/12');

  await app.page.keyboard.press(' ');
  await expect(app.up).toContainText('Guard1');
  await app.page.keyboard.press('Shift+ArrowDown');
  await app.type('move', 'plan 3 g3 attack ilya dice=3d6');
  await expect(app.row('Guard2')).toContainText('Move');
  await app.page.keyboard.type('..');
  await expect(app.console).toContainText('Planned for now: Guard3');
  await app.page.keyboard.press('Enter');
  await expect(app.bar).toHaveValue(/=$/);
  await app.type('12,9');
  await expect(app.row('Ilya')).toContainText('5/14');
  await app.page.keyboard.press('>');
  await expect(app.page.getByRole('heading', { level: 1 })).toHaveText('Turn 1 · Phase 2 · Second 1');

  await app.saved();
  await app.kill();
  app = await open();
  await expect(app.page.getByRole('heading', { level: 1 })).toHaveText('Turn 1 · Phase 2 · Second 1');
  await app.type('undo');
  await expect(app.page.getByRole('heading', { level: 1 })).toHaveText('Turn 1 · Phase 1 · Second 3');

  const text = (await pagesOf(await app.saveAs('fight.pdf', () => app.type('pdf')))).join(' ');
  for (const part of [
    'Warehouse 9',
    '14 → 5/14',
    'Ilya Assault Vesh 10 31 31, 7, 1 Success',
    '001-1105 08:07:00 Vesh: wakes',
    'Guard3 hits Ilya',
    'Page 1 of',
  ])
    expect(text).toContain(part);
});

test('the sample fight by mouse alone', async ({ sample }) => {
  const app = await sample();
  const { page, dialog, button } = app;

  await page.getByRole('button', { name: /^Assault/ }).click();
  await dialog.getByLabel('Target').selectOption('Vesh');
  await button('20m', dialog).click();
  await button('One more Defence points').click();
  await expect(dialog).toContainText('Ilya assault Vesh defend=1 range=20m');
  await button('Pass', dialog).click();
  await button('7', app.console).click();
  await button('3', app.console).click();
  await expect(app.row('Vesh')).toContainText('unconscious, 7 min');

  await button('Next').click();
  await expect(app.up).toContainText('Marko');
  await app.row('Marko').locator('[data-beat="2"]').click();
  await dialog.getByRole('option', { name: 'Attack', exact: true }).click();
  await dialog.getByLabel('Target').selectOption('Guard2');
  await button('3d6', dialog).click();
  await dialog.getByLabel('Location').selectOption('chest');
  await button('9', dialog).click();
  await expect(app.row('Guard2')).toContainText('5/14');

  await app.row('Tamsin').locator('[data-beat="4"]').click();
  await dialog.getByRole('option', { name: 'Reload', exact: true }).click();
  await button('Run', dialog).click();
  await app.row('Tamsin').getByText('Reload').click();
  await button('4', dialog).click();
  await expect(app.row('Tamsin').locator('[data-beat="3"]')).toHaveText('Reload');
  await app.row('Tamsin').getByText('Reload').click();
  await button('Cancel the plan').click();

  await app.row('Guard5').getByText('Guard5').dragTo(app.row('Sgt Oren'));
  await expect(app.log).toContainText('Guard5 now acts before Sgt Oren.');
  await expect(app.up).toContainText('Marko');

  await button('Second').click();
  await page.getByRole('button', { name: 'Do it' }).click();
  await page.getByRole('button', { name: 'Do it' }).click();
  await button('Roll for me').click();
  await expect(app.log).toContainText("Rhee's Lift");
  await button('Undo').click();
  await expect(app.log).not.toContainText("Rhee's Lift");

  await button('End').click();
  await page.getByRole('button', { name: 'Put away' }).click();
  await expect(app.grid.getByRole('row')).toHaveCount(5);
  await button('Print').click();
  await expect(dialog).toContainText('Psi used');
  expect((await pagesOf(await app.saveAs('mouse.pdf', () => button('Save PDF').click())))[0]).toContain('Warehouse 9');
});

test('Trials 5 and 6: 200 combatants, keys straight after launch, and none inside a note', async ({ fresh, open }) => {
  let app = await fresh();
  await app.type(
    'add Trooper x200',
    'start',
    'order Trooper2 after=Trooper200',
    'set trooper* status=unconscious',
    'set Trooper1,Trooper2 status=ok',
  );
  await app.grid.getByRole('button', { name: 'Out of the fight' }).click();
  await expect(app.grid.getByRole('row')).toHaveCount(202);
  await app.saved();
  await app.kill();

  app = await open();
  await app.bar.waitFor();
  await app.page.keyboard.press(' ');
  await expect(app.up).toContainText('Trooper2');
  await expect(app.up).toBeInViewport({ ratio: 0.9 });
  await app.type('note wait. > then  run!', 'Trooper2 hurt 3');
  await expect(app.log).toContainText('wait. > then  run!');
  await expect(app.up).toContainText('11/14');
  await app.grid.getByRole('button', { name: 'Out of the fight' }).click();
  await expect(app.row('Trooper3')).toContainText('14/14');

  await app.screen('Characters');
  await app.page.getByLabel('Notes').pressSequentially('a. b > c');
  await expect(app.bar).toHaveValue('');
  await app.screen('Table');
  await expect(app.up).toContainText('Trooper2');
});

test('a sheet edits figures, puts back a refused one, and guides testing', async ({ fresh }) => {
  const app = await fresh();
  await app.screen('Characters');
  await app.button('Add').click();
  await app.dialog.getByLabel('Name').fill('Tam O’Shea');
  await app.page.keyboard.press('Enter');
  await app.page.getByText('Add something else').click();
  await app.button('Psi').click();
  const psi = app.page.getByLabel('Normal Psi');
  await expect(psi).toBeFocused();
  await psi.fill('8');
  await psi.press('Tab');
  await expect(app.page.getByLabel('Psi now')).toHaveValue('8');
  await psi.fill('lots');
  await psi.press('Tab');
  await expect(app.console).toContainText('"lots" does not fit psi');
  await expect(psi).toHaveValue('8');

  await app.page.getByText('Testing and training').click();
  await expect(app.page.getByText('Teleportation 10+ next, 17%')).toBeVisible();
  await app.button('test Teleportation').click();
  await app.button('11', app.dialog).click();
  await expect(app.page.getByText('Telepathy 7+ next, 58%')).toBeVisible();
  await app.button('train Teleportation').click();
  await app.button('Two', app.dialog).click();
  await app.button('7', app.console).click();
  await app.enter('wait 3w');
  await expect(app.page.getByLabel('Teleportation', { exact: true })).toHaveValue('7');
  await expect(app.page.getByLabel('Institute bill')).toHaveValue('35000');
});

test('downtime, the Timeline and the Rules screen', async ({ fresh }) => {
  const app = await fresh();
  await app.enter(
    'add Rhee psi=12 telepathy=60 special=50 pc=yes doses.double=3',
    'add Guard',
    'rhee assault guard =99',
  );
  await app.screen('Timeline');
  await app.button('Rhee').click();
  await expect(app.page.getByRole('row', { name: 'Assault' })).toContainText('In 11 h');
  await app.enter('rhee dose double =99,1');
  await app.button('Downtime').click();
  await app.button('1w', app.dialog).click();
  await expect(app.dialog.getByLabel('Rhee')).toHaveValue('ordinary');
  await expect(app.dialog).toContainText('withdrawal begins');
  await app.button('Wait', app.dialog).click();
  await app.button('Leave owing').click();
  await expect(app.page.getByRole('group', { name: 'Coming up' })).toContainText('Owed');
  await app.button('Stop here').click();
  await app.enter('undo');
  await expect(app.page.getByRole('banner')).toContainText('001-1105 08:00:00');

  await app.screen('Rules');
  await app.page.getByLabel('Search the rules').fill('difficult added');
  await app.page.getByLabel('difficult', { exact: true }).fill('-30');
  await app.page.keyboard.press('Enter');
  await expect(app.page.getByRole('row', { name: 'Difficult:' })).toContainText('yours');
  await app.button('New power or action').click();
  await app.dialog.getByLabel('Name').fill('Mind Fire');
  await app.dialog.getByLabel('Cost', { exact: true }).fill('3');
  await app.dialog.getByLabel('Difficulty').selectOption('difficult');
  await app.button('Run', app.dialog).click();
  await app.screen('Table');
  await expect(app.page.getByRole('button', { name: 'Mind Fire 3 20%' })).toBeVisible();
  await app.screen('Rules');
  await app.button('Reset difficult').click();
  await expect(app.page.getByLabel('difficult', { exact: true })).toHaveValue('-20');
});

test('--new never writes over a file, and F1 lists keys and commands', async ({ open, file }) => {
  writeFileSync(file, 'mine');
  const app = await open([`--new=${file}`, '--rules=percentile']);
  await expect(app.page.getByRole('alert')).toContainText('a file of that name is already there');
  expect(readFileSync(file, 'utf8')).toBe('mine');
  await app.page.getByLabel('Name').fill('Second try');
  await app.button('Create').click();
  await app.saved();
  await app.page.keyboard.press('F1');
  await expect(app.dialog).toContainText('NAME assault TARGET');
});
