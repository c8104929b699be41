import { AxeBuilder } from '@axe-core/playwright';
import { expect, test } from './app';

const FIGHT = [
  'add Dex psi=6 telekinesis=70 energy-control=60 guns=50 av=1 weapon=smg pos=0m init=12 notes="Owes Cr25,000."',
  'add Guard side=foe pos=40m',
  'start',
];
const part = (app, name) => app.page.getByRole('group', { name, exact: true });

test('a rule is read without leaving the fight, and is the same in its form and on the Rules screen', async ({
  fresh,
}) => {
  const app = await fresh();
  const { page } = app;
  const rule = part(app, 'The rule');
  await app.enter(...FIGHT);

  await page.keyboard.type('?defl');
  await expect(rule).toContainText('nothing against bullets');
  await page.keyboard.press('Enter');
  await app.type('guard hurt 2');
  await expect(rule).toContainText('nothing against bullets');
  await expect(app.up).toContainText('Dex');
  expect((await new AxeBuilder({ page }).setLegacyMode().include('aside').analyze()).violations).toEqual([]);
  await page.keyboard.press('Escape');
  await expect(rule).toHaveCount(0);

  await app.button('The rule for Blow').click();
  await expect(rule).toContainText('Armour does not stop it');
  await app.button('Look up a rule').click();
  await app.button('Prone', rule).click();
  await expect(rule).toContainText('Shots at them are at −20');
  await app.button('Close the rule').click();
  await expect(rule).toHaveCount(0);

  await page.getByRole('button', { name: /^Deflect/ }).click();
  await expect(app.dialog).toContainText('nothing against bullets');
  await page.keyboard.press('Escape');

  await app.screen('Rules');
  await page.getByRole('searchbox').fill('deflect bullets');
  await expect(page.getByRole('article').first()).toContainText('nothing against bullets');
  await app.button('New power or action').click();
  await app.dialog.getByLabel('Name').fill('dazzle');
  await app.dialog.getByLabel('Cost', { exact: true }).fill('3');
  await app.dialog.getByLabel('Description').fill('Blinds one "foe" for a phase.');
  await app.button('Run').click();
  expect(String(await app.saveAs('ours.json', () => app.button('Export yours').click()))).toContain('Blinds one');
  await app.enter('help dazzle');
  await expect(rule).toContainText('Blinds one "foe" for a phase.');
});

test('the side panel starts with the character, and prices powers at a chosen target and range', async ({ fresh }) => {
  const app = await fresh();
  const { page, dialog } = app;
  const panel = part(app, 'Powers and actions');
  const blow = panel.getByRole('button', { name: /^Blow/ });
  const range = page.getByLabel('Price the powers at');
  await app.enter(...FIGHT, 'remind 3h The tide', 'guard mark prone 20s');

  await expect(panel).toContainText(/Guns.50.*AV.1 · unwounded.*SMG 2d8, 25 m, 30 of 30.*Owes Cr25,000/s);
  await expect(blow).toContainText('to 6: 3d6');
  await expect(panel.getByRole('button', { name: /^Power Armor/ })).toHaveCount(0);
  await panel.getByText('1 not usable now').click();
  await expect(panel.getByRole('button', { name: /^Power Armor/ })).toBeVisible();

  await page.getByLabel('Price the powers on').focus();
  await page.keyboard.press('ArrowDown');
  await expect(range).toHaveValue('40 m');
  await expect(blow).toContainText('2–6');
  await range.fill('far');
  await range.press('Enter');
  await expect(range).toHaveAttribute('aria-invalid', 'true');
  await range.fill('2 km');
  await range.press('Enter');
  await expect(blow).toContainText('to 4: 2d6');
  await expect(app.bar).toBeFocused();
  await blow.click();
  await expect(dialog.getByRole('note')).toHaveText('Dex blow Guard range=2km');
  await page.keyboard.press('Escape');

  await app.button('Burst').click();
  await expect(dialog.getByRole('note')).toContainText('burst=yes');
  await page.keyboard.press('Escape');

  const coming = part(app, 'Coming up');
  await expect(coming.getByRole('listitem')).toHaveText([/20 s\s*Guard: Prone ends/]);
  await coming.getByText('1 more, beyond the fight').click();
  await expect(coming).toContainText('The tide');
});
