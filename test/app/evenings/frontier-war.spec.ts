import { expect, test } from '../app';
import { choose, comeBack, fill, printed } from './by-mouse';

const ARMY = [
  'Unit,Side,Type,Figures,TQ',
  'Guards,Zhodani,Squad,6,8',
  'Eyes,Zhodani,Recon team,2,8',
  'Scramblers,Zhodani,Assault,4,8',
].join('\n');

test('an evening of Frontier War: the Ford of Ash', async ({ fresh, open, file }) => {
  const app = await fresh('frontier-war');
  const { page, dialog, button, row } = app;

  await test.step('prepare', async () => {
    await button('Add a unit').click();
    await fill(app, { Name: 'Pikes', Side: 'Imperium', 'Player character': true, Figures: '4' });
    await fill(app, { 'Armour dice': '2', 'Tech level': '13' });
    await button('Run', dialog).click();
    await app.screen('Units');
    await button('Import…').click();
    await dialog.getByLabel('Text to read').fill(ARMY);
    await button('Preview').click();
    await button('Import', dialog).click();
    await expect(dialog).toBeHidden();
    await app.screen('Table');
    await app.enter(
      'set eyes attached=guards',
      'add Militia side=imperium quality=6 morale=6 hidden=yes',
      'add Noble from="Telepath Officer"',
      'add Jumpers from="Commando Team" hidden=yes',
      'add Reserve side=zhodani hidden=yes',
      'prepare Ford of Ash note="The jump comes on turn 2"',
    );
    await button('Start Ford of Ash').click();
    await expect(app.log).toContainText('The jump comes on turn 2');
  });

  await test.step('play', async () => {
    await button('Initiative').click();
    await expect(dialog).toContainText('Zhodani 3d8 (2 for 4 units + 1 recon)');
    await button('Cancel', dialog).click();
    await app.enter('initiative =2,6+7+1', 'noble impart guards');
    await expect(page.getByRole('row', { name: /zhodani/i })).toContainText('holds the initiative');
    await expect(row('Guards')).toContainText('d10');

    await choose(app, 'Eyes', 'Detect');
    await fill(app, { Target: 'Militia' });
    await button('5', dialog).click();
    await expect(row('Militia')).not.toContainText('Hidden');

    await app.bar.fill('scramblers tk pikes');
    await expect(app.console).toContainText('Firepower 5d8 (4 figures + 1 optimum)');
    await expect(app.console).toContainText('Defence 9d8 (4 figures + 2 armour + 3 helmets)');
    await expect(app.console).toContainText(/0 lost \d+%.*4 lost/);
    await app.enter('scramblers tk pikes =8+8+5+2+1,7+5+3+3+2+2+1+1+1');
    await expect(app.console.getByTitle('counts')).toHaveCount(2);
    await expect(row('Pikes')).toContainText('2/4');
    await app.enter('pikes morale =2+5', 'guards fire militia 8in =8 7 5 3 2 1 1 6 5 3 3', 'next turn');
    await expect(row('Pikes')).toContainText('Shaken');
    await expect(row('Militia')).toContainText('2/4');

    await app.enter('jumpers teleport');
    await app.bar.fill('jumpers fire militia');
    await expect(app.console).toContainText('Just arrived');
    await app.enter('pikes react guards =7,3', 'pikes fire noble 6in =8+1+1,2');
    await expect(row('Guards')).toContainText('Owes morale');
    await choose(app, 'Guards', 'Morale');
    await expect(dialog).toContainText('6d8');
    await button('Roll for me', dialog).click();
    await expect(row('Guards')).not.toContainText('Owes morale');
  });

  await test.step('correct', async () => {
    await app.log.getByText(/Fire on Militia/).hover();
    await button('Amend', app.log).click();
    await fill(app, { 'Dice, as they were rolled': '8+3+5+3+2+1+1,6+5+3+3' });
    await button('Run', dialog).click();
    await expect(row('Militia')).toContainText('3/4');
    await expect(row('Pikes')).toContainText('2/4');
  });

  await test.step('print', async () => {
    await app.enter('end', 'summary The noble fell at the ford.');
    const summary = await printed(app, "Referee's summary");
    for (const part of ['Pikes 2 of 4 None', 'Scramblers 0 of 4 Telekinetic Attack', 'Noble 1 of 1 Impart'])
      expect(summary).toContain(part);
    const copy = await printed(app, "Players' copy");
    expect(copy).toContain('Jumpers');
    expect(copy).not.toMatch(/Reserve|Impart|The jump comes/);
  });

  await test.step('come back', async () => {
    const later = await comeBack(app, open, file);
    const lastTime = later.page.getByRole('region', { name: 'Last time' });
    for (const part of ['The noble fell at the ford.', 'Pikes: Figures 2 of 4'])
      await expect(lastTime).toContainText(part);
    await later.enter('start The far bank');
    await later.bar.fill('scramblers tk pikes');
    await expect(later.console).toContainText('Psi uses 2 → 1');
    await expect(later.row('Pikes')).not.toContainText('Shaken');
  });
});
