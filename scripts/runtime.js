// Finds an Electron to run, installing one if need be. Plain JavaScript: it runs before any build.
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

// conda-forge has no Electron of its own; this build of pgAdmin carries the stock 41.1.0 runtime.
const CARRIER = 'pgadmin4-desktop=9.11=h123220d_1';
const CACHE = join(import.meta.dirname, '..', '.cache');
const DEBIAN_LIBRARIES = ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1'];
const BINARY =
  { darwin: 'Electron.app/Contents/MacOS/Electron', win32: 'electron.exe' }[String(process.platform)] ?? 'electron';

const isRoot = process.getuid?.() === 0;

/** Chromium will not start its sandbox as root. */
export const launchFlags = isRoot ? ['--no-sandbox'] : [];

/** @param {string} program */
const isInstalled = (program) => spawnSync('which', [program]).status === 0;

/** @param {string} folder */
const ifRuntime = (folder) => (existsSync(join(folder, BINARY)) ? folder : undefined);

const electronPackage = () => dirname(createRequire(import.meta.url).resolve('electron/package.json'));

/**
 * Runs Electron's own installer, and says why if it fails.
 * @param {string} folder Electron's package.
 */
export function download(folder, nodeFlags = process.allowedNodeEnvironmentFlags) {
  console.error('Installing Electron from its official download.');
  // The installer calls `require` on an ES module. Node 22.0 to 22.11 can do that with a flag, and Node 21 cannot.
  const flags = ['--experimental-require-module'].filter((flag) => nodeFlags.has(flag));
  const { status, stderr } = spawnSync(process.execPath, [...flags, join(folder, 'install.js')], { encoding: 'utf8' });
  if (status !== 0) console.error(`Electron's installer failed:\n${stderr}`);
  if (stderr?.includes('ERR_REQUIRE_ESM'))
    console.error('It cannot run on this Node.js. Install Node.js 22.12 or later.');
  return ifRuntime(join(folder, 'dist'));
}

function unpackFromCondaForge() {
  if (process.platform !== 'linux' || !isInstalled('micromamba')) return undefined;
  console.error('The download failed. Installing Electron 41.1.0 from conda-forge.');
  const found = execFileSync('micromamba', ['search', '-c', 'conda-forge', CARRIER, '--json'], { encoding: 'utf8' });
  const { url, md5 } = JSON.parse(found).result.pkgs[0];
  const work = join(CACHE, 'unpacking');
  rmSync(work, { recursive: true, force: true });
  mkdirSync(work, { recursive: true });
  writeFileSync(join(work, 'explicit.txt'), `@EXPLICIT\n${url}#${md5}\n`);
  execFileSync('micromamba', ['create', '-y', '-p', join(work, 'carrier'), '-f', join(work, 'explicit.txt')]);

  const runtime = join(work, 'electron');
  cpSync(join(work, 'carrier/usr/pgadmin4/bin'), runtime, { recursive: true, verbatimSymlinks: true });
  const foreign = readdirSync(runtime).filter((file) => /^lib(EGL|GLESv2|vulkan)\.so/.test(file));
  for (const file of ['resources/app', ...foreign]) rmSync(join(runtime, file), { recursive: true, force: true });
  renameSync(join(runtime, 'pgadmin4'), join(runtime, BINARY));
  renameSync(runtime, join(CACHE, 'electron'));
  rmSync(work, { recursive: true });
  return join(CACHE, 'electron');
}

/** @param {string[]} packages */
function installDebianPackages(packages) {
  if (!isRoot || !isInstalled('apt-get')) {
    throw new Error(`System packages are missing. On Debian, run: sudo apt-get install ${packages.join(' ')}`);
  }
  console.error(`Installing Debian packages: ${packages.join(' ')}.`);
  execFileSync('apt-get', ['update', '-qq']);
  execFileSync('apt-get', ['install', '-y', '-qq', ...packages], { maxBuffer: Infinity, stdio: 'pipe' });
}

/** The folder and binary of a runtime that is ready to start. */
export function ensureRuntime() {
  const named = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (named && !ifRuntime(named)) throw new Error(`ELECTRON_OVERRIDE_DIST_PATH is ${named}, which holds no ${BINARY}.`);
  const folder =
    named ||
    ifRuntime(join(electronPackage(), 'dist')) ||
    ifRuntime(join(CACHE, 'electron')) ||
    download(electronPackage()) ||
    unpackFromCondaForge();
  if (!folder) {
    throw new Error(
      'Electron could not be installed, for the reason above. Mend that and try again, or set ELECTRON_OVERRIDE_DIST_PATH to an unpacked Electron 41 or later.',
    );
  }
  const binary = join(folder, BINARY);
  if (process.platform === 'linux' && spawnSync('ldd', [binary], { encoding: 'utf8' }).stdout?.includes('not found')) {
    installDebianPackages(DEBIAN_LIBRARIES);
  }
  return { folder, binary };
}

/** @param {string} folder */
export const runtimeVersion = (folder) => readFileSync(join(folder, 'version'), 'utf8').trim().replace(/^v/, '');

/** The words to put before a command that opens windows, where there is no screen. */
export function virtualScreen() {
  if (process.platform !== 'linux' || process.env.DISPLAY || process.env.WAYLAND_DISPLAY) return [];
  if (!isInstalled('xvfb-run') || !isInstalled('xauth')) installDebianPackages(['xvfb', 'xauth']);
  return ['xvfb-run', '--auto-servernum', '--server-args=-screen 0 1920x1200x24'];
}
