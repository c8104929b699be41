import { expect, test } from './app';

const FIGHT = [
  'add Marko guns=60 weapon=rifle init=9',
  'add Guard x2',
  'start',
  'marko attack guard1 =20,12,4',
  'next second',
  'next second',
  'guard1 move',
];

test('a fight is corrected by mouse, through a conflict, and again after a restart', async ({ fresh, open, file }) => {
  const app = await fresh();
  const { page, dialog, button } = app;
  await app.enter(...FIGHT);

  await app.row('Marko').locator('[data-entry]').click();
  const dice = dialog.getByLabel('Dice, as they were rolled');
  await expect(dice).toHaveValue('20,12,4');
  await dice.fill('20,12,18');
  await expect(dialog).toContainText('Guard1 would be unconscious when they move at 1·1·3.');
  await button('Cancel', dialog).click();
  await expect(app.log).toContainText('Guard1 takes 4');

  await app.row('Marko').locator('[data-entry]').click();
  await dice.fill('20,12,18');
  await button('Drop it', dialog).click();
  await expect(app.log).toContainText('Guard1 takes 18');
  await expect(app.log).toContainText('corrected');
  await expect(app.log).not.toContainText('Guard1 moves');

  await app.row('Guard2').locator('[data-beat="1"]').click();
  await dialog.getByRole('option', { name: 'Move', exact: true }).click();
  await button('Run', dialog).click();
  await expect(app.row('Guard2').locator('[data-beat="1"]')).toContainText('Move');

  await app.log.getByText('Guard2 moves').hover();
  await button('Strike', app.log).click();
  await button('Run', dialog).click();
  await expect(app.log).not.toContainText('Guard2 moves');
  await expect(page.getByRole('status')).toHaveText('Saved');
  await app.kill();

  const again = await open([file]);
  await again.bar.fill('amend 1');
  await again.bar.press('Enter');
  await expect(again.bar).toHaveValue('amend 1 Marko attack Guard1 =20,12,18');
  await again.enter('amend 1 Marko attack Guard2');
  await expect(again.log).toContainText('Guard2 takes 18');
  await again.enter('undo', 'undo', 'undo', 'undo');
  await expect(again.log).toContainText('Guard1 moves');
});
