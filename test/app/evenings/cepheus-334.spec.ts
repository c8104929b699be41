import { expect, test } from '../app';
import { comeBack, fill, printed } from './by-mouse';

test('an evening of 334 Cepheus: an ambush in a black lab, and the Burn', async ({ fresh, open, file }) => {
  const app = await fresh('cepheus-334');
  const { page, dialog, button, log, row } = app;
  const answer = async (...names) => {
    for (const name of names) await button(name, app.console).click();
  };

  await test.step('prepare', async () => {
    await app.enter(
      'add Kess 7879A8 psi=10 athletics=2 telepathy=2 telekinesis=1 awareness=1 pc=yes side=crew pos=0m',
      'add Anselm 668888 psi=5 healing-trance=2 pc=yes side=crew pos=2m',
      'add Voll psi=9 telepathy=2 side=lab hidden=yes pos=20m',
    );
    await button('Add').click();
    await fill(app, { Name: 'Orderly', Copies: '2', Template: 'Thug', Side: 'lab' });
    await button('Run').click();
    await expect(row('Orderly2')).toContainText('Autopistol 15');
    await app.enter('set o1,o2 squad=Ward pos=10m', 'prepare Black lab surprise=crew note="Gas in 3 rounds"');

    await app.enter('kess watch', 'start black lab =8,6,5,9');
    await expect(row('Anselm')).toContainText('Surprised');
    await expect(row('Kess')).not.toContainText('Surprised');
  });

  const [players] = await Promise.all([app.electron.waitForEvent('window'), button('Player screen').click()]);

  await test.step('play', async () => {
    await row('Orderly1').getByText('Autopistol').click();
    await dialog.getByLabel('Target').selectOption('Kess');
    await button('Take it', dialog).click();
    await answer('10', 'Deflect (72%, for 3 Strain)', '9', '4');
    // 1 for the watch, 3 for the Deflect, and half of 4 and Effect 2.
    await expect(row('Kess')).toContainText('2/9');

    await app.enter('kess lift 5kg 8m push =9,4');
    await expect(row('Kess')).toContainText(/2\/9\s*14\/18\s*9\/10/);
    await app.enter('voll read-thoughts anselm =9', 'next round', 'o2 attack anselm dodge=no =9,5');
    await expect(row('Anselm')).toContainText('2/8');
    await expect(players.getByRole('log')).toContainText("Orderly1 hits Kess. Kess' Deflect succeeds.");
    await expect(players.locator('body')).not.toContainText(/Voll|Read Thoughts|Gas/);
  });

  await test.step('correct', async () => {
    await app.enter('amend 1 o2 attack anselm dodge=no =9,3');
    await expect(row('Anselm')).toContainText('4/8');
    await log.getByText(/^Voll's Read Thoughts/).hover();
    await button('Strike', log).click();
    await button('Run', dialog).click();
    await expect(row('Voll')).toContainText('7/7');
    await app.enter('insert 1 o1 move kess');
    await expect(page.getByRole('img', { name: 'Orderly1 at 4 m' })).toBeVisible();
  });

  await test.step('stop for the night, and print', async () => {
    await app.enter('pause');
    const theirs = await printed(app, "Players' copy");
    expect(theirs).toContain("Kess' Lift succeeds. Kess: PSI 10 → 9, Lifeblood 18 → 14.");
    expect(theirs).not.toMatch(/Voll|Gas/);
  });

  await test.step('come back, and recover', async () => {
    const again = await comeBack(app, open, file);
    await expect(again.page.getByRole('region', { name: 'Last time' })).toContainText('Black lab is paused');
    await again.button('Resume Black lab').click();
    await expect(again.row('Anselm')).toContainText('4/8');
    await again.enter('kess stop watch', 'end', 'away npcs', 'kess,anselm treat', 'wait 30d');
    await expect(again.row('Kess')).toContainText(/9\/9\s*18\/18\s*10\/10/);
  });
});
