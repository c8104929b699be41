import * as z from 'zod';
import { mapValues } from '../../engine/basics/records';
import { idSchema } from '../../engine/state/character';
import { tokenOf, type Identity } from '../identity';
import { castSchema, logSchema, newCast, newLog } from './log-from-1';

/** As much of format 1 as the migration reads. The result is checked in full, as format 2. */
const sceneSchema = z.looseObject({ cast: castSchema, log: logSchema });
const fileSchema = z.looseObject({
  archive: z.array(z.unknown()),
  campaign: z.looseObject({
    name: z.string(),
    rules: z.string(),
    sessions: z.record(z.string(), z.looseObject({ opened: z.string() })),
    encounters: z.record(idSchema, sceneSchema),
    interlude: logSchema,
  }),
});
type OldCampaign = z.infer<typeof fileSchema>['campaign'];

/** Made from what never changes, so that an old version put back by a sync client is known for the same campaign. */
function identityOf({ name, rules, sessions }: OldCampaign): Identity {
  return { id: tokenOf(JSON.stringify([name, rules, Object.values(sessions)[0]?.opened])), lineage: [] };
}

function newScene(scene: z.infer<typeof sceneSchema>): unknown {
  return { ...scene, cast: newCast(scene.cast), log: newLog(scene.log) };
}

export function fromFormat1(json: unknown): Record<string, unknown> {
  const { campaign, archive } = fileSchema.parse(json);
  return {
    format: 2,
    identity: identityOf(campaign),
    campaign: {
      ...campaign,
      encounters: mapValues(campaign.encounters, newScene),
      interlude: newLog(campaign.interlude),
    },
    // A damaged scene is kept as it is.
    archive: archive.map((scene) => {
      const { data } = sceneSchema.safeParse(scene);
      return data ? newScene(data) : scene;
    }),
  };
}
