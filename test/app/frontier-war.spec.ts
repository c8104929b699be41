import { expect, pagesOf, test } from './app';

test('two turns of the sample battle', async ({ sample }) => {
  const app = await sample('Frontier War');
  const { page } = app;
  await expect(page.getByRole('row', { name: /zhodani/ })).toContainText('holds the initiative');
  await expect(app.row('Marines2')).toContainText('Owes morale');

  await page.keyboard.type('scramblers tk marines1');
  await expect(app.console).toContainText('Firepower 5d8 (4 figures + 1 optimum)');
  await expect(app.console).toContainText('Defence 9d8 (4 figures + 2 armour + 3 helmets)');
  await expect(app.console).toContainText(/0 lost \d+%.*4 lost/);
  await app.type(' =8+8+5+2+1,7+5+3+3+2+2+1+1+1');
  await expect(app.console.getByTitle('counts')).toHaveCount(2);
  await expect(app.row('Marines1')).toContainText('2/4');
  await app.type('marines1 morale =2+5', 'scouts detect militia =6', 'commandos teleport');
  await expect(app.row('Marines1')).toContainText('Shaken');
  await expect(app.row('Militia')).not.toContainText('Hidden');
  await expect(app.log).toContainText('within 4 inches');
  await page.keyboard.type('commandos fire militia\n');
  await expect(app.console).toContainText('Just arrived');
  await page.keyboard.press('Escape');

  await page.keyboard.press('>');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Turn 2');
  await app.button('Initiative').click();
  await expect(app.dialog).toContainText('Zhodani 3d8 (2 for 5 units + 1 recon)');
  await app.button('Run', app.dialog).click();
  await app.type('1+2+4,5+6');
  await expect(page.getByRole('row', { name: /imperial/ })).toContainText('holds the initiative');
  await app.type('line1 react marines3 =4,4', 'marines3 fire noble 6in =8+1+1+1+1+1,2');
  await expect(app.row('Line2')).toContainText('Owes morale');
  await app.row('Line2').locator('[data-beat]').click();
  await app.dialog.getByRole('option', { name: 'Morale', exact: true }).click();
  await app.button('Roll for me', app.dialog).click();
  await expect(app.row('Line2')).not.toContainText('Owes morale');

  await app.type('end');
  const text = (await pagesOf(await app.saveAs('battle.pdf', () => app.type('pdf')))).join(' ');
  for (const part of [
    'Losses and psi uses by unit',
    'Marines1 2 of 4 None',
    'Scramblers 0 of 4 Telekinetic Attack',
    'Noble 1 of 1 Impart',
  ])
    expect(text).toContain(part);
});
