import * as z from 'zod';
import { catalogueOf } from '../engine/catalogue';
import { historySchema, NO_HISTORY, type History } from '../engine/history';
import { LIMITS } from '../engine/limits';
import { rulesetNamed } from '../engine/rulesets';
import { allCharacters, campaignSchema, findCharacter, type Campaign } from '../engine/state/campaign';
import { idSchema } from '../engine/state/character';
import { sceneSchema } from '../engine/state/log';
import { formatNumber } from '../engine/values/quantities';

export const FORMAT = 1;
export const FILE_LIMITS = { bytes: 256 * 2 ** 20, nesting: 32 };

/** Each takes a file of that format to the next. None may lose anything. */
export type Migrations = Readonly<Record<number, (file: Record<string, unknown>) => Record<string, unknown>>>;
const MIGRATIONS: Migrations = {};

/** The whole file, as documented. */
export const fileSchema = z.object({
  format: z.literal(FORMAT),
  archive: z.array(sceneSchema).describe('Closed encounters and the play between them'),
  campaign: campaignSchema,
  history: historySchema.describe('Undo and redo, as patches to `campaign`'),
});

// Scenes are checked in full when they are first used, so that launch does not wait on the archive.
const openingSchema = fileSchema.extend({
  format: z.int(),
  archive: z.array(
    z.custom<{ id: string }>((scene) => idSchema.safeParse((scene as { id?: unknown } | null)?.id).success),
  ),
});

export interface Contents {
  campaign: Campaign;
  history: History;
  archive: { id: string }[];
  wasMigrated: boolean;
}

/** Its message is for the referee, and completes "The file cannot be opened:". */
export class Unreadable extends Error {}

export function checkSize(bytes: number): void {
  if (bytes > FILE_LIMITS.bytes)
    throw new Unreadable(`it is larger than the limit of ${FILE_LIMITS.bytes / 2 ** 20} MB.`);
}

export function isTooDeep(value: unknown, levels = FILE_LIMITS.nesting): boolean {
  if (typeof value !== 'object' || value === null) return false;
  if (levels === 0) return true;
  for (const inner of Array.isArray(value) ? value : Object.values(value))
    if (isTooDeep(inner, levels - 1)) return true;
  return false;
}

export function describeIssue({ issues: [issue] }: z.ZodError): string {
  return `${issue?.path.join('.') || 'the top'} is wrong (${issue?.message})`;
}

function parseJson(bytes: Uint8Array): unknown {
  let text: string;
  try {
    text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Unreadable('it is not UTF-8 text, or it is cut short.');
  }
  if (!/\S/.test(text)) throw new Unreadable('it is empty.');
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Unreadable(`it is cut short, or is not JSON (${(error as Error).message.slice(0, 120)}).`);
  }
}

/** What a schema cannot say: that ids lead somewhere, and that the ruleset knows every name. */
export function findBrokenLink(campaign: Campaign): string | undefined {
  const ruleset = rulesetNamed(campaign.rules);
  if (!ruleset) return `it is for the ruleset "${campaign.rules}", which this version does not have`;
  const { processNamed, settings } = catalogueOf(ruleset);
  const everyone = allCharacters(campaign);
  const encounters = Object.values(campaign.encounters);
  const mentioned = [
    ...encounters.flatMap(({ order }) => order),
    ...Object.values(campaign.owed).map(({ who }) => who),
  ];
  const records = [campaign.characters, campaign.away, campaign.encounters, campaign.owed, campaign.reminders];
  const checks: [boolean, string][] = [
    [everyone.length > LIMITS.characters, `it has more than ${formatNumber(LIMITS.characters)} characters`],
    [
      records.some((record) =>
        Object.entries(record).some(([id, item]) => id !== item.id || Number(id) >= campaign.nextId),
      ),
      'something is filed under the wrong id',
    ],
    [campaign.running !== null && !(campaign.running in campaign.encounters), 'its running encounter is missing'],
    [!(campaign.session in campaign.sessions), 'its present session is missing'],
    [mentioned.some((id) => !findCharacter(campaign, id)), 'it refers to a character who is missing'],
    [
      everyone.some(({ effects }) => effects.some(({ process }) => !processNamed.has(process))),
      'it has an effect that the ruleset does not know',
    ],
    [
      settings.some(({ key, initial }) => typeof (campaign.settings[key] ?? initial) !== typeof initial),
      'one of its house values is of the wrong kind',
    ],
  ];
  return checks.find(([isBroken]) => isBroken)?.[1];
}

export function parseFile(bytes: Uint8Array, latest = FORMAT, migrations = MIGRATIONS): Contents {
  checkSize(bytes.length);
  const json = parseJson(bytes);
  const header = z.object({ format: z.int().min(1) }).safeParse(json);
  if (!header.success) throw new Unreadable('it is not a Second Sight campaign, since it has no format number.');
  const { format } = header.data;
  if (format > latest)
    throw new Unreadable(
      `a newer Second Sight saved it, in format ${format}. This version reads up to format ${latest}.`,
    );
  if (isTooDeep(json)) throw new Unreadable(`it is nested more than ${FILE_LIMITS.nesting} levels deep.`);

  let file = json as Record<string, unknown>;
  // Undo steps are patches to the old shape, so a migration clears them.
  for (let from = format; from < latest; from++)
    file = { ...migrations[from]?.(file), format: from + 1, history: NO_HISTORY };
  const parsed = openingSchema.safeParse(file);
  if (!parsed.success) throw new Unreadable(`it is not shaped like a campaign: ${describeIssue(parsed.error)}.`);
  const broken = findBrokenLink(parsed.data.campaign);
  if (broken) throw new Unreadable(`${broken}.`);
  return { ...parsed.data, wasMigrated: format < latest };
}
