import * as z from 'zod';
import { mapValues } from '../../engine/basics/records';
import { brokenIn } from '../../engine/game/soundness';
import { campaignSchema } from '../../engine/state/campaign';
import { idSchema } from '../../engine/state/character';
import { tokenOf, type Identity } from '../identity';
import { OldLines, planSchema } from './lines-from-1';
import { castSchema, logSchema, newCast, newLog } from './log-from-1';

// As much of format 1 as the migration reads. The result is checked in full, as format 2.
const sceneSchema = z.looseObject({ cast: castSchema, log: logSchema });
const encounterSchema = sceneSchema.extend({ plans: z.record(idSchema, planSchema), expired: z.array(z.string()) });
const oldCampaignSchema = campaignSchema.extend({
  encounters: z.record(idSchema, encounterSchema),
  interlude: logSchema,
  last: z.looseObject({ line: z.string() }).nullable(),
});
const fileSchema = z.object({ campaign: oldCampaignSchema, archive: z.array(z.unknown()) });
type OldCampaign = z.infer<typeof oldCampaignSchema>;

/** Made from what never changes, so that an old version put back by a sync client is known for the same campaign. */
function identityOf({ name, rules, sessions }: OldCampaign): Identity {
  return { id: tokenOf(JSON.stringify([name, rules, Object.values(sessions)[0]?.opened])), lineage: [] };
}

function newScene(scene: z.infer<typeof sceneSchema>): object {
  return { ...scene, cast: newCast(scene.cast), log: newLog(scene.log) };
}

function newCampaign(campaign: OldCampaign, closed: z.infer<typeof sceneSchema>[]): unknown {
  const { encounters, interlude, last } = campaign;
  const bare = { ...campaign, encounters: {}, running: null, interlude: [], last: null };
  // The check that follows the migration says what is wrong with one that cannot be read.
  if (brokenIn(bare)) return bare;
  const lines = new OldLines(bare, [...closed, ...Object.values(encounters), { cast: {}, log: interlude }]);
  const repeat = last && lines.last(last.line);
  return {
    ...campaign,
    encounters: mapValues(encounters, (encounter) => ({
      ...newScene(encounter),
      plans: mapValues(encounter.plans, (plan) => lines.plan(plan)),
      expired: encounter.expired.map((label) => ({ label })),
    })),
    interlude: newLog(interlude),
    last: repeat ? { ...last, line: repeat } : null,
  };
}

export function fromFormat1(json: unknown): Record<string, unknown> {
  const { campaign, archive } = fileSchema.parse(json);
  const scenes = archive.map((scene) => sceneSchema.safeParse(scene).data);
  return {
    format: 2,
    identity: identityOf(campaign),
    campaign: newCampaign(
      campaign,
      scenes.filter((scene) => scene !== undefined),
    ),
    // A damaged scene is kept as it is.
    archive: scenes.map((scene, index) => (scene ? newScene(scene) : archive[index])),
  };
}
