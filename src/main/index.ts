import { app, Menu } from 'electron';
import { join } from 'node:path';
import USAGE from '../../resources/usage.txt?raw';
import { PreferenceFile } from './app/preferences';
import { parseLaunch, type Launch } from './desktop/arguments';
import { lockDown, lockDownEarly } from './desktop/security';
import { start } from './desktop/start';
import { BACKGROUNDS, openWindow } from './desktop/windows';

let launch = parseLaunch(process.argv.slice(1), process.cwd(), !app.isPackaged);
let act = (next: Launch): void => void (launch = next);

function openTable(): void {
  lockDown();
  const preferences = new PreferenceFile(join(app.getPath('userData'), 'preferences.json'), app.getLocaleCountryCode());
  const { width, height, isMaximized } = preferences.now.window;
  const window = openWindow('referee', {
    width,
    height,
    minWidth: 860,
    minHeight: 560,
    backgroundColor: BACKGROUNDS[preferences.now.theme],
  });
  if (isMaximized) window.maximize();
  act = start(window, preferences);
  act(launch);
  app.on('second-instance', (_event, _words, _folder, theirs) => {
    act(theirs as Launch);
    if (window.isMinimized()) window.restore();
    window.focus();
  });
}

if (launch.wants) {
  console.log(launch.wants === 'help' ? USAGE : app.getVersion());
  app.exit();
} else if (app.requestSingleInstanceLock(launch)) {
  lockDownEarly();
  Menu.setApplicationMenu(null);
  app.on('open-file', (event, open) => {
    event.preventDefault();
    act({ open });
  });
  void app.whenReady().then(openTable);
} else {
  app.exit();
}
