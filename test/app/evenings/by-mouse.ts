import { readFileSync, writeFileSync } from 'node:fs';
import { pagesOf } from '../app';

/** Fills the open form by its labels. */
export async function fill({ dialog }, values) {
  for (const [label, value] of Object.entries(values)) {
    const control = dialog.getByLabel(new RegExp(`^\\s*${label}\\*?\\s*$`));
    if (value === true) await control.check();
    else if (await control.evaluate(({ tagName }) => tagName === 'SELECT'))
      await control.selectOption({ label: value });
    else await control.fill(value);
  }
}

/** Opens someone's action from their row. */
export async function choose(app, who, action) {
  await app
    .row(who)
    .locator('[data-beat]')
    .last()
    .click({ position: { x: 2, y: 2 } });
  await app.dialog.getByRole('option', { name: action, exact: true }).click();
}

export async function printed(app, kind) {
  await app.menu('printouts');
  await app.button(kind, app.dialog).click();
  const name = `${kind.replace(/\W/g, '')}.pdf`;
  return (await pagesOf(await app.saveAs(name, () => app.button('Save PDF').click()))).join(' ');
}

/** Quits, and opens the campaign as if its session had been long ago. */
export async function comeBack(app, open, file) {
  await app.saved();
  await app.kill();
  writeFileSync(file, readFileSync(file, 'utf8').replace(/"opened":"\d{4}/g, '"opened":"2020'));
  return open([file]);
}
