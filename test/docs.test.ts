import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { GENERATED } from '../scripts/generated-docs';
import { newCampaign } from '../src/main/engine/game/new-campaign';
import { rulesetNamed } from '../src/main/engine/rulesets';
import { parseScenario, runCase } from '../src/main/engine/game/scenario';
import { AT_TABLE, NOW } from './support/play';

const ROOT = join(import.meta.dirname, '..');
const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const pages = [
  'README.md',
  ...readdirSync(join(ROOT, 'docs'), { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.md'))
    .map((file) => join('docs', file)),
];

test.each(Object.keys(GENERATED))('%s is as `npm run docs` would write it', (path) =>
  expect(read(path)).toBe(GENERATED[path](read(path))),
);

describe.each(pages)('%s', (page) => {
  const blocks = [...read(page).matchAll(/^```(\S*)\n([^]*?)^```/gm)].map(([, language, code]) => ({ language, code }));

  // A block that is marked with a ruleset's id is typed into the bar. A page's blocks follow on from each other.
  test.runIf(blocks.length > 0)('its examples run', () => {
    const games = new Map();
    for (const { language, code } of blocks) {
      const ruleset = rulesetNamed(language);
      expect(ruleset ?? ['sh', 'text', 'scenario'].find((other) => other === language), code).toBeDefined();
      if (language === 'scenario') expect(parseScenario(code).flatMap(runCase)).toEqual([]);
      if (!ruleset) continue;
      games.set(ruleset, games.get(ruleset) ?? newCampaign(ruleset, 'Docs', NOW));
      for (const line of code
        .split('\n')
        .map((each) => each.replace(/\s+#.*/, ''))
        .filter(Boolean)) {
        expect(games.get(ruleset).enter(line, AT_TABLE), line).toMatchObject({
          kind: expect.stringMatching(/done|app/),
        });
      }
    }
  });

  test('its links lead somewhere', () => {
    const links = [...read(page).matchAll(/\]\(([^)#]+)[^)]*\)/g)].map(([, path]) => path);
    expect(links.filter((path) => !existsSync(join(ROOT, dirname(page), path)))).toEqual([]);
  });
});
