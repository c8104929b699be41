import type { Entered, MenuChoice } from '../preload/contract';
import { ask } from './bridge';
import { importFiles } from './import/sources';
import { paper } from './paper/paper.svelte';
import { bar } from './state/bar.svelte';
import { ui } from './state/ui.svelte';
import { view } from './state/view.svelte';

/** `pdf`, `print` and `import`, which main parses and hands back. */
export async function runAppCommand({ verb, isForPlayers }: NonNullable<Entered['app']>): Promise<void> {
  if (verb === 'import') return importFiles();
  const report = await ask('report', {
    kind: isForPlayers ? 'players' : 'summary',
    hasAppendix: view.shell?.hasAppendix ?? true,
  });
  if (typeof report === 'string') ui.notice = { message: report, isFailure: true };
  else await paper.send(report, verb === 'pdf' ? 'pdf' : 'printer');
}

export async function saveAs(): Promise<void> {
  ui.notice = await ask('saveAs');
}

/** The menu and the shortcut keys both come here. */
export function choose(choice: MenuChoice): void {
  if (choice === 'theme') void view.choose({ theme: view.shell?.theme === 'dark' ? 'light' : 'dark' });
  else if (choice === 'help') ui.dialog = { kind: 'help' };
  else if (!view.shell?.isOpen) return;
  else if (choice === 'undo' || choice === 'redo' || choice === 'pdf' || choice === 'import') bar.run({ line: choice });
  else if (choice === 'players') void ask('togglePlayerScreen');
  else if (choice === 'blank') ui.isBlank = !ui.isBlank;
  else if (choice === 'commands') ui.dialog = { kind: 'picker' };
  else if (choice === 'backups' || choice === 'printouts') ui.dialog = { kind: choice };
  else if (choice === 'save-as') void saveAs();
  else ui.screen = choice;
}
