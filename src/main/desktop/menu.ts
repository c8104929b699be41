import { app, dialog, Menu, shell, type MenuItemConstructorOptions } from 'electron';
import type { MenuChoice } from '../../preload/contract';
import { openFromDialog } from './file-handlers';
import { tell } from './ipc';
import type { Desktop } from './requests';

const SCREENS = ['Table', 'Characters', 'Timeline', 'Archive', 'Rules'] as const;

export function showMenu(desktop: Desktop): void {
  const { window, campaigns, preferences } = desktop;
  const isOpen = campaigns.current !== undefined;
  const isMac = process.platform === 'darwin';
  const separator: MenuItemConstructorOptions = { type: 'separator' };

  // The page handles these keys itself, so that they behave alike inside and outside a text field.
  const inPage = (id: MenuChoice, label: string, accelerator?: string): MenuItemConstructorOptions => ({
    id,
    label,
    accelerator,
    registerAccelerator: false,
    enabled: isOpen || id === 'help' || id === 'theme',
    click: () => tell(window, 'menu', id),
  });
  const recent = preferences.now.recent.map(({ name, path }) => ({
    label: name.replaceAll('&', '&&'),
    sublabel: path,
    click: () => void campaigns.open(path),
  }));
  const about = {
    message: `Second Sight ${app.getVersion()}`,
    detail: 'An unofficial fan tool for Traveller. The Rules screen credits the authors of each ruleset.',
  };

  const template: MenuItemConstructorOptions[] = [
    ...(isMac ? [{ role: 'appMenu' } as const] : []),
    {
      label: '&File',
      submenu: [
        { id: 'new', label: 'New or Sample…', accelerator: 'CmdOrCtrl+N', click: () => void campaigns.close() },
        { id: 'open', label: 'Open…', accelerator: 'CmdOrCtrl+O', click: () => void openFromDialog(desktop) },
        { label: 'Open Recent', enabled: recent.length > 0, submenu: recent },
        separator,
        inPage('save-as', 'Save As…'),
        inPage('backups', 'Backups…'),
        {
          label: 'Show the Campaign File',
          enabled: isOpen,
          click: () => shell.showItemInFolder(campaigns.current?.file.state.path ?? ''),
        },
        separator,
        inPage('import', 'Import…'),
        inPage('pdf', 'Save Summary as PDF…'),
        inPage('printouts', 'Printouts…', 'CmdOrCtrl+P'),
        separator,
        { role: isMac ? 'close' : 'quit' },
      ],
    },
    {
      label: '&Edit',
      submenu: [
        inPage('undo', 'Undo', 'CmdOrCtrl+Z'),
        inPage('redo', 'Redo', 'CmdOrCtrl+Shift+Z'),
        separator,
        { role: 'cut' },
        { role: 'copy' },
        { role: 'paste' },
        { role: 'selectAll' },
        separator,
        inPage('commands', 'All Commands…', 'CmdOrCtrl+K'),
      ],
    },
    {
      label: '&View',
      submenu: [
        ...SCREENS.map((name, index) => inPage(name.toLowerCase() as MenuChoice, name, `CmdOrCtrl+${index + 1}`)),
        separator,
        inPage('players', 'Player Screen', 'F8'),
        inPage('blank', 'Blank This Screen', 'F9'),
        inPage('theme', 'Switch Dark and Light'),
        { role: 'zoomIn' },
        { role: 'zoomOut' },
        { role: 'resetZoom' },
        { role: 'togglefullscreen' },
      ],
    },
    {
      label: '&Help',
      submenu: [
        inPage('help', 'Keys and Commands', 'F1'),
        { label: 'About Second Sight', click: () => void dialog.showMessageBox(window, about) },
      ],
    },
  ];
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
}
