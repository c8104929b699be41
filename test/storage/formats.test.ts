import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Game } from '../../src/main/engine/game';
import { reportOf } from '../../src/main/engine/reports';
import { RULESETS } from '../../src/main/engine/rulesets';
import { span } from '../../src/main/engine/sums';
import { FORMAT, parseFile } from '../../src/main/storage/format';
import { surplus } from '../../src/main/storage/retention';
import { AT_TABLE, play } from '../support/play';

// A fixture is never regenerated. A new format gets new ones, and these must then pass through its migration.
const fixture = (format, rules) =>
  readFileSync(join(import.meta.dirname, `../fixtures/formats/${format}-${rules}.campaign.json`));

test.each(span(1, FORMAT).flatMap((format) => RULESETS.map(({ id }) => [format, id])))(
  'a format %i file of %s opens whole, and plays on',
  (format, rules) => {
    const original = JSON.parse(fixture(format, rules).toString());
    const { campaign, history, archive } = parseFile(fixture(format, rules));
    if (format === FORMAT)
      expect({ campaign, history }).toEqual({ campaign: original.campaign, history: original.history });
    for (const { id, log } of original.archive)
      expect(archive.get(id).log.map(({ text }) => text)).toEqual(log.map(({ text }) => text));
    const game = new Game(campaign, history, archive);
    expect(JSON.stringify(reportOf(game, { kind: 'summary', hasAppendix: true }))).toContain('Written in format 1');
    play(game, 'end');
    expect(game.enter('wait 3w', { ...AT_TABLE, manner: 'script', roller: (sides) => sides }).kind).toBe('done');
    expect(game.campaign.reminders).toEqual({});
  },
);

test('migrations run in order, and clear the undo history', () => {
  const rename = (suffix) => (file) => ({
    ...file,
    campaign: { ...file.campaign, name: `${file.campaign.name} ${suffix}` },
  });
  const { campaign, history, archive, wasMigrated } = parseFile(fixture(1, 'percentile'), 3, {
    1: rename('II'),
    2: rename('III'),
  });
  expect([campaign.name, history.done, wasMigrated]).toEqual(['Ashes of Regina II III', [], true]);
  for (const id of Object.keys(campaign.closed)) expect(archive.get(id)).toBeDefined();
});

test('last week and last month survive a long evening of backups', () => {
  const [MINUTE, DAY] = [60_000, 86_400_000];
  const tonight = 400 * DAY;
  const evenings = [tonight - 30 * DAY, tonight - 7 * DAY, tonight];
  let kept = [
    { time: 0, occasion: 'migration' },
    { time: 1, occasion: 'migration' },
  ];
  for (const time of evenings.flatMap((evening) => span(0, 300).map((minute) => evening + minute * MINUTE))) {
    kept.push({ time, occasion: 'periodic' });
    const dropped = surplus(kept, time);
    kept = kept.filter((backup) => !dropped.includes(backup));
  }
  expect(kept.map(({ time }) => time)).toEqual(expect.arrayContaining([0, 1, ...evenings, tonight + 300 * MINUTE]));
  expect(kept.length).toBeLessThan(20);
});
