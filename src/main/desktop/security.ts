import { app, protocol, session } from 'electron';
import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';

const SCHEME = 'second-sight';
export const ORIGIN = `${SCHEME}://app`;
export const OUT = join(import.meta.dirname, '..');

const POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.woff2': 'font/woff2',
};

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

async function serve({ url }: Request): Promise<Response> {
  const { host, pathname } = new URL(url);
  const type = TYPES[extname(pathname)];
  const isOurs = host === 'app' && type !== undefined && /^(\/assets)?\/[\w-][\w.-]*$/.test(pathname);
  const body = isOurs ? await readFile(join(OUT, 'renderer', pathname)).catch(() => undefined) : undefined;
  if (!body || !type) return new Response(null, { status: 404 });
  return new Response(body, { headers: { 'content-type': type, 'content-security-policy': POLICY } });
}

export function lockDown(): void {
  const { defaultSession } = session;
  defaultSession.setPermissionRequestHandler((_contents, _permission, grant) => grant(false));
  defaultSession.setPermissionCheckHandler(() => false);
  protocol.handle(SCHEME, serve);
}
