import type { App } from 'electron';
import { join } from 'node:path';

/** Where new campaigns go. */
export function homeFolder(app: Pick<App, 'getPath' | 'commandLine'>): string {
  const inProfile = join(app.getPath('userData'), 'Campaigns');
  if (app.commandLine.hasSwitch('user-data-dir')) return inProfile;
  try {
    return join(app.getPath('documents'), 'Second Sight');
  } catch {
    // Windows has no Documents when it is redirected to a drive that is gone.
    return inProfile;
  }
}
