import { count } from '../basics/text';
import type { Game } from '../game/game';
import { rulesetOf } from '../rulesets';
import type { Campaign } from '../state/campaign';
import { formatDay, formatToMinute } from '../time/calendar';
import { allDigests, type Digest } from '../views/digest';
import type { Block, Report } from './report';

const prose = (text: string | undefined): Block[] => (text ? [{ kind: 'text', text }] : []);

/** A scene's story: its summary, its notes and starred entries, its doses, and what it changed for good. */
function told(campaign: Campaign, { id, kind, title, epoch, began, gists, damage }: Digest): Block[] {
  const items = gists
    .filter((gist) => gist.kind === 'note' || gist.kind === 'dose' || gist.id in campaign.starred)
    .map(({ text }) => text);
  const permanent = gists.flatMap((gist) => gist.permanent ?? []);
  const story: Block[] = [
    ...prose(campaign.summaries[id]),
    ...prose(damage),
    ...(items.length > 0 ? [{ kind: 'list', items } as const] : []),
    ...(permanent.length > 0 ? [{ kind: 'box', title: 'Permanent changes', items: permanent } as const] : []),
  ];
  return story.length > 0 || kind === 'encounter'
    ? [{ kind: 'heading', text: `${title} · ${formatToMinute(epoch + began)}` }, ...story]
    : [];
}

export function chronicleOf(game: Game): Report {
  const { campaign } = game;
  const digests = allDigests(game);
  const chapters = Object.values(campaign.sessions).map(({ id, title, opened, date }) => {
    const scenes = digests.filter(({ session }) => session === id);
    const encounters = scenes.filter(({ kind }) => kind === 'encounter').map((scene) => scene.title);
    const dates = `played ${opened.slice(0, 10)}, from ${formatDay(date)}`;
    return { id, anchor: `session-${id}`, text: title, dates, detail: [dates, ...encounters].join(' · '), scenes };
  });
  return {
    title: campaign.name,
    subtitle: `Campaign chronicle, for the referee · ${rulesetOf(campaign).name} · ${count(chapters.length, 'session')} · to ${formatDay(campaign.epoch + campaign.now)}`,
    fileName: `${campaign.name} chronicle`,
    blocks: [
      { kind: 'contents', items: chapters.map(({ text, detail, anchor }) => ({ text, detail, anchor })) },
      ...chapters.flatMap(({ id, anchor, text, dates, scenes }): Block[] => [
        { kind: 'chapter', text: `${text}, ${dates}`, anchor },
        ...prose(campaign.summaries[id]),
        ...scenes.flatMap((scene) => told(campaign, scene)),
      ]),
    ],
  };
}
