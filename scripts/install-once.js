// Lets `npm start` and `npm test` be the only command on a fresh checkout.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

if (!existsSync('node_modules/.package-lock.json')) {
  console.error('Installing the npm packages.');
  execSync('npm ci', { stdio: 'inherit' });
}
