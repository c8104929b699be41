// Ubuntu 24.04 denies Chromium the namespaces for its sandbox, which then needs a helper that root owns.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

const DENIALS = { apparmor_restrict_unprivileged_userns: '1', unprivileged_userns_clone: '0' };
const SET_UID = 0o4000;

/**
 * What to tell someone whose Electron has failed, if this is why.
 * @param {string} folder The runtime's.
 */
export function sandboxRemedy(folder, kernel = '/proc/sys/kernel') {
  const isDenied = Object.entries(DENIALS).some(
    ([name, value]) => existsSync(join(kernel, name)) && readFileSync(join(kernel, name), 'utf8').trim() === value,
  );
  const helper = join(folder, 'chrome-sandbox');
  const found = statSync(helper, { throwIfNoEntry: false });
  if (!isDenied || !found || (found.uid === 0 && found.mode & SET_UID)) return undefined;
  const quoted = `'${helper.replaceAll("'", "'\\''")}'`;
  return [
    "This system lets Electron's sandbox start only through a helper that root owns. Run this once, and start again:",
    `  sudo chown root:root ${quoted} && sudo chmod 4755 ${quoted}`,
  ].join('\n');
}
