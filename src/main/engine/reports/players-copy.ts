import { rulesetOf } from '../rulesets';
import type { Campaign } from '../state/campaign';
import type { Entry, Scene } from '../state/log';
import { whenOf } from '../views/log';
import { endsForPlayers, seenOf, toldIn } from '../views/players';
import { participantsOf, subtitleOf } from '../views/scenes';
import { section, table, type Block, type Report } from './report';
import { startAndEnd } from './summary';

export function playersCopyOf(campaign: Campaign, scene: Scene): Report {
  const ruleset = rulesetOf(campaign);
  const ends = endsForPlayers(campaign, scene);
  const told = toldIn(campaign, scene, ends);
  const lines = (entries: Entry[]): Block =>
    table(
      ['When', 'What'],
      entries.map((entry) => [whenOf(ruleset.tracker, scene, entry), entry.text]),
      'What',
    );
  const written = scene.id in campaign.shared ? campaign.summaries[scene.id] : undefined;
  const people = participantsOf(scene).flatMap((id) => {
    const [start = {}, end = {}] = [scene.cast[id], ends[id]];
    const seen = seenOf(ruleset, end);
    return seen
      ? [
          [
            seen.name,
            ...(seen.pools.length > 0 ? startAndEnd(ruleset, start, end) : ruleset.columns.map(() => '')),
            seen.conditions.join(', '),
          ],
        ]
      : [];
  });
  return {
    title: scene.title,
    subtitle: `Players' copy · ${subtitleOf(campaign, scene)}`,
    fileName: `${scene.title}, for the players`,
    blocks: [
      ...(written ? [{ kind: 'text', text: written } as const] : []),
      ...section(
        'Notes and starred entries',
        lines(told.filter(({ kind, id }) => kind === 'note' || id in campaign.starred)),
      ),
      ...section(
        'Who was there',
        table(['Name', ...ruleset.columns.map(({ label }) => label), 'At the end'], people, 'At the end'),
      ),
      ...section('What happened', lines(told)),
    ],
  };
}
