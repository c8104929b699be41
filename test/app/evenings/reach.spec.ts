import { expect, test } from '../app';
import { comeBack, fill, printed } from './by-mouse';

const TAM = `Tam Okoro  9A8765  Age 38
Gun Combat (slug)-2, Melee (blade)-1
ACR, cutlass, Cloth (+8)`;

test('an evening of the Reach: the hulk is boarded, and a telepath torches', async ({ fresh, open, file }) => {
  const app = await fresh('reach');
  const { page, dialog, button, log, row } = app;
  const answer = (name) => button(name, app.console).click();

  await test.step('prepare', async () => {
    await button('Add').click();
    await fill(app, {
      Name: 'Isolde',
      Side: 'crew',
      'Player character': true,
      UPP: '689A97',
      'Base PSI': '9',
      Telepathy: '2',
    });
    await button('Run').click();
    // 9, and 1 each for INT and END, and 2 for Telepathy.
    await expect(row('Isolde')).toContainText('13/13');

    await app.electron.evaluate(({ clipboard }, text) => clipboard.writeText(text), TAM);
    await app.bar.press('ControlOrMeta+v');
    await dialog.getByLabel('They are player characters').check();
    await button('Import', dialog).click();
    await expect(row('Tam Okoro')).toContainText('ACR 20');

    await app.enter(
      'set isolde pos=0m',
      'set tam side=crew pos=3m',
      'add Wrecker x2 from=Thug side=wreckers squad=Gang pos=18m',
      'add Quill from=Telepath side=wreckers hidden=yes pos=5m',
      'prepare The hulk surprise=wreckers note="The reactor is leaking"',
    );
    await button('Start The hulk').click();
    for (const roll of ['9', '6', '4', '7']) await answer(roll);
    await expect(log).toContainText('The reactor is leaking');
    await expect(row('Wrecker1')).toContainText('Surprised');
  });

  const [players] = await Promise.all([app.electron.waitForEvent('window'), button('Player screen').click()]);

  await test.step('play', async () => {
    await page.getByRole('button', { name: /^Suggestion/ }).click();
    await dialog.getByLabel('Target').selectOption('Wrecker2');
    await button('4', dialog).click();
    // It costs 3, doubled for the band past its reach, and is 4 short.
    await answer('Buy the roll: 10 PSI, safe');
    await expect(row('Isolde')).toContainText('3/13');

    await app.enter('tam shoot w1 burst stat=dex =8,11', 'next round');
    await expect(app.grid).toContainText('Wrecker1 (unconscious)');
    await app.enter('isolde probe quill =12,5');
    await expect(log).toContainText('INT 10 → 9 for good');
    await app.bar.fill('w2 attack tam =12,9');
    await app.bar.press('Enter');
    await answer('Take it');
    await expect(row('Tam Okoro')).toContainText('9A5765');

    await expect(players.getByRole('log')).toContainText('Wrecker2 hits Tam Okoro. Tam Okoro: END 8 → 5.');
    // The torch would give away that someone hidden is there.
    await expect(players.getByRole('listitem').filter({ hasText: 'Isolde' })).toContainText('689A97');
    await expect(players.locator('body')).not.toContainText(/Quill|Probe|reactor/);
  });

  await test.step('correct', async () => {
    await app.enter('tam dodge');
    await expect(row('Tam Okoro')).toContainText('9A6765');
    await row('Isolde').getByText('Probe Quill').click();
    await dialog.getByLabel('Dice, as they were rolled').fill('12,6');
    await button('Run', dialog).click();
    await expect(row('Isolde')).toContainText('688A97');
    await expect(row('Tam Okoro')).toContainText('9A6765');
  });

  await test.step('print, and rest', async () => {
    await app.enter('end', 'summary They took the hulk.', 'away npcs');
    expect(await printed(app, "Referee's summary")).toMatch(/They took the hulk.*Quill.*Isolde: END falls to 8/);
    const theirs = await printed(app, "Players' copy");
    expect(theirs).toContain('Tam Okoro hits Wrecker1. Wrecker1 is unconscious.');
    expect(theirs).not.toMatch(/Quill|reactor/);

    await button('Downtime').click();
    await button('8h', dialog).click();
    await button('Wait', dialog).click();
    // The first point comes after four hours, and the lost END DM has taken one from her PSI.
    await expect(row('Isolde')).toContainText('5/12');
  });

  await test.step('come back', async () => {
    const again = await comeBack(app, open, file);
    await expect(again.row('Isolde')).toContainText('5/12');
    await expect(again.page.getByRole('region', { name: 'Last time' })).toContainText('They took the hulk.');
    await again.enter('wait 2d');
    await expect(again.row('Isolde')).toContainText(/688A97\s*12\/12/);
    await expect(again.row('Tam Okoro')).toContainText('9A8765');
  });
});
