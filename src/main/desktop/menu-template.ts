import type { MenuItemConstructorOptions as Item } from 'electron';
import { applies, COMMAND_IDS, COMMANDS, type AppCommand, type CommandId } from '../../shared/app-commands';

export interface MenuState {
  platform: NodeJS.Platform;
  isOpen: boolean;
  recent: readonly { name: string; path: string }[];
  choose(id: CommandId): void;
  open(path: string): void;
}

export function menuTemplate({ platform, isOpen, recent, choose, open }: MenuState): Item[] {
  const isMac = platform === 'darwin';

  const itemOf = (id: CommandId): Item => ({
    id,
    label: COMMANDS[id].title,
    accelerator: COMMANDS[id].keys?.[0]?.replace('Ctrl', 'CmdOrCtrl').replaceAll(' ', '+'),
    // The keys are read by `commandOf`. A Mac ignores this and may click the item, which meets the same guard.
    registerAccelerator: false,
    // Only the page knows of forms and fields, so it has the last word. A text field needs Undo with no campaign.
    enabled: applies(id, { campaign: isOpen, clear: true }) || id === 'undo' || id === 'redo',
    click: () => choose(id),
  });
  const at = (place: AppCommand['place']): Item[] =>
    COMMAND_IDS.filter((id) => COMMANDS[id].place === place).map(itemOf);
  const menu = (label: string, ...parts: Item[][]): Item => ({
    label,
    submenu: parts.flatMap((part): Item[] => [{ type: 'separator' }, ...part]).slice(1),
  });
  const openRecent: Item = {
    label: 'Open Recent',
    enabled: recent.length > 0,
    submenu: recent.map(({ name, path }) => ({
      label: name.replaceAll('&', '&&'),
      sublabel: path,
      click: () => open(path),
    })),
  };
  const onMac = (item: Item): Item[] => (isMac ? [item] : []);

  return [
    ...onMac({ role: 'appMenu' }),
    menu('&File', [...at('File 1'), openRecent], at('File 2'), at('File 3'), [{ role: isMac ? 'close' : 'quit' }]),
    menu(
      '&Edit',
      at('Edit 1'),
      [{ role: 'cut' }, { role: 'copy' }, { role: 'paste' }, { role: 'selectAll' }],
      at('Edit 3'),
    ),
    menu('&View', at('View 1'), at('View 2'), [...at('View 3'), { role: 'togglefullscreen' }]),
    ...onMac({ role: 'windowMenu' }),
    { ...menu('&Help', at('Help 1')), role: 'help' },
  ];
}
