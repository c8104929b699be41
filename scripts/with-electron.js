// Runs a command with an Electron runtime in its environment, and a screen for it to open on.
import { spawnSync } from 'node:child_process';
import { ensureRuntime, virtualScreen } from './runtime.js';

try {
  const { folder, binary } = ensureRuntime();
  const [program = '', ...words] = [...virtualScreen(), ...process.argv.slice(2)];
  const env = { ...process.env, ELECTRON_OVERRIDE_DIST_PATH: folder, ELECTRON_EXEC_PATH: binary };
  process.exitCode =
    spawnSync(program, words, { stdio: 'inherit', env, shell: process.platform === 'win32' }).status ?? 1;
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
