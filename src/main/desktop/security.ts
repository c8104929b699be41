import { app, protocol, session } from 'electron';
import { join } from 'node:path';

const SCHEME = 'second-sight';
export const ORIGIN = `${SCHEME}://app`;
export const OUT = join(import.meta.dirname, '..');

const POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
const FILE_NOT_FOUND = -6;

/** What has to be done before the app is ready. */
export function lockDownEarly(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
  // No name resolves, so not even Chromium's own services can reach the network.
  app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND');
  app.commandLine.appendSwitch('disable-background-networking');
  app.commandLine.appendSwitch('no-proxy-server');
  app.on('session-created', (made) => {
    // Dictionaries are fetched even with `spellcheck: false`.
    made.setSpellCheckerEnabled(false);
    made.setSpellCheckerLanguages([]);
  });
  app.on('web-contents-created', (_, contents) => {
    contents.on('will-navigate', (event) => event.preventDefault());
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  });
}

function serve({ url }: Electron.ProtocolRequest, respond: (response: Electron.ProtocolResponse) => void): void {
  const { host, pathname } = new URL(url);
  const isOurs = host === 'app' && /^(\/assets)?\/[\w-][\w.-]*$/.test(pathname);
  respond(
    isOurs
      ? { path: join(OUT, 'renderer', pathname), headers: { 'content-security-policy': POLICY } }
      : { error: FILE_NOT_FOUND },
  );
}

export function lockDown(): void {
  const { defaultSession } = session;
  defaultSession.setPermissionRequestHandler((_contents, _permission, grant) => grant(false));
  defaultSession.setPermissionCheckHandler(() => false);
  // `protocol.handle` streams each file through main's JavaScript, which slows every launch.
  protocol.registerFileProtocol(SCHEME, serve);
}
