// Runs scenario files through the product's own parser and engine: npm run scenario -- FILE…
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseScenario, runCase } from '../src/main/engine/game/scenario';

const files = process.argv.slice(2);
let passed = 0;
let failed = 0;

for (const file of files) {
  let source: string;
  try {
    // npm moves to the project's folder, and keeps the caller's in INIT_CWD.
    source = new TextDecoder().decode(readFileSync(resolve(process.env.INIT_CWD ?? '.', file)));
  } catch (error) {
    console.log(`${file}: cannot be read. ${(error as Error).message}`);
    failed++;
    continue;
  }
  for (const each of parseScenario(source)) {
    const failures = runCase(each);
    if (failures.length === 0) passed++;
    else failed++;
    for (const { line, text, expected, actual } of failures) {
      console.log(`${file}:${line}: ${each.title}\n  ${text}\n  expected: ${expected}\n  actual:   ${actual}`);
    }
  }
}

console.log(files.length > 0 ? `${passed} passed, ${failed} failed` : 'Usage: npm run scenario -- FILE…');
process.exitCode = failed > 0 || files.length === 0 ? 1 : 0;
