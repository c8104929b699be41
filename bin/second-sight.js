#!/usr/bin/env node
import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ensureRuntime, launchFlags } from '../scripts/runtime.js';
import { sandboxRemedy } from '../scripts/sandbox.js';

const root = join(import.meta.dirname, '..');
const words = process.argv.slice(2);

// These two answer without a screen or a download.
if (words.includes('--version')) {
  console.log(JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')).version);
} else if (words.includes('--help') || words.includes('-h')) {
  process.stdout.write(readFileSync(join(root, 'resources', 'usage.txt')));
} else {
  try {
    // `npm start` moves to the project's folder, and keeps the caller's in INIT_CWD.
    const cwd = process.env.npm_lifecycle_event === 'start' ? process.env.INIT_CWD : undefined;
    const { folder, binary } = ensureRuntime();
    const app = spawn(binary, [root, ...launchFlags, ...words], { stdio: 'inherit', cwd });
    for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM'])) process.on(signal, () => app.kill(signal));
    app.on('exit', (code) => {
      process.exitCode = code ?? 1;
      // Only after a failure, since an AppArmor profile may allow what the system denies.
      const remedy = code !== 0 && !app.killed && sandboxRemedy(folder);
      if (remedy) console.error(remedy);
    });
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    process.exitCode = 1;
  }
}
