import { expect, test } from './app';

test('the log marks what the players see, and a click changes it on their screen', async ({ fresh }) => {
  const app = await fresh();
  await app.enter(
    'add Ilya pc=yes psi=12 telepathy=60',
    'add Vesh alias=Stranger',
    'start',
    'ilya probe vesh secret=yes =10',
  );
  const [players] = await Promise.all([app.electron.waitForEvent('window'), app.menu('players')]);
  const screen = players.getByRole('main');
  await expect(screen).toContainText('Stranger');
  await expect(screen).toContainText('12/12');
  await expect(app.row('Vesh')).toContainText('Known as Stranger');

  await app.button('Private', app.log).last().click();
  await expect(app.button('Shared', app.log)).toHaveAttribute('title', /Ilya's Probe on Stranger/);
  await expect(screen).toContainText('4/12');
  await app.enter('hide');
  await expect(screen).toContainText('12/12');
});
