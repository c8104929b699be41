import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parseScenario, runCase } from '../src/main/engine/game/scenario';

const folder = join(import.meta.dirname, 'scenarios');
const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.txt'));

describe.each(files)('%s', (file) => {
  for (const each of parseScenario(readFileSync(join(folder, file), 'utf8'))) {
    test(each.title, () => expect(runCase(each)).toEqual([]));
  }
});

test.each(files.filter((file) => !file.startsWith('shared')))('%s names the rule of each refusal', (file) =>
  expect(readFileSync(join(folder, file), 'utf8').match(/^refuse [^[].*/gm)).toBeNull(),
);

describe('the runner', () => {
  const failures = (...lines) =>
    parseScenario(['rules percentile', 'add Ilya psi=9 telepathy=50', 'case It', ...lines].join('\r\n')).flatMap(
      runCase,
    );

  test('reports the line, and the expected and actual value', () => {
    expect(failures('expect Ilya psi=8 # a comment')).toEqual([
      { line: 4, text: 'expect Ilya psi=8', expected: 'psi=8', actual: 'psi=9' },
    ]);
  });

  test.each([
    ['a missing roll', 'Ilya probe'],
    ['a left-over roll', 'Ilya probe roll=10,3'],
    ['a refused line that runs', 'refuse Ilya probe roll=10'],
    ['a syntax error passed off as a refusal', 'refuse Ilya frobnicate'],
    ['a missing roll passed off as a refusal', 'refuse Ilya probe'],
    ['a refusal by another rule than the one named', 'refuse [Too few points] Ilya sense roll=10'],
    ['a key that does not exist', 'expect Ilya luck=1'],
  ])('fails %s', (_, line) => expect(failures(line)).toHaveLength(1));
});
