import { app, type BrowserWindow } from 'electron';
import { join } from 'node:path';
import { RULESETS } from '../engine/rulesets';
import { stemOf } from '../storage/disk';
import type { Launch } from './arguments';
import { Campaigns } from './campaigns';
import { askAboutUnsaved } from './dialogs';
import { handlersFor, keyHandlersFor, type Desktop } from './handlers';
import { listen, tell } from './ipc';
import { quitSafely } from './lifetime';
import { showMenu } from './menu';
import type { PreferenceFile } from './preferences';

/** Puts the campaigns behind the referee's window. Returns what acts on a command line. */
export function start(window: BrowserWindow, preferences: PreferenceFile): (launch: Launch) => void {
  const profile = app.getPath('userData');
  const home = app.commandLine.hasSwitch('user-data-dir')
    ? join(profile, 'Campaigns')
    : join(app.getPath('documents'), 'Second Sight');
  const campaigns = new Campaigns({
    preferences,
    home,
    backupRoot: join(profile, 'Backups'),
    mayAbandon: (campaign) => askAboutUnsaved(window, campaign, home),
    onSave: (state) => tell(window, 'save', state),
    onSwitch() {
      tell(window, 'reset', undefined);
      showMenu(desktop);
    },
    onPlay: () => undefined,
  });
  const desktop: Desktop = { window, campaigns, preferences, home };
  listen(window, handlersFor(desktop), keyHandlersFor(desktop));
  quitSafely(desktop);

  return ({ create, open }) => {
    const path = open ?? (campaigns.current ? null : preferences.now.last);
    if (create) void campaigns.create(stemOf(create.path), create.rules ?? RULESETS[0]?.id ?? '', create.path);
    else if (path) void campaigns.open(path);
    else showMenu(desktop);
  };
}
