import { applyPatches } from 'immer';
import * as z from 'zod';
import { LIMITS } from './limits';
import type { Played } from './play';
import { campaignSchema, type Campaign } from './state/campaign';
import { idSchema } from './state/character';
import { findBrokenLink } from './state/links';

const patchesSchema = z.array(
  z.object({
    op: z.enum(['add', 'replace', 'remove']),
    path: z.array(z.union([z.string(), z.number()])),
    value: z.unknown().optional(),
  }),
);

export const stepSchema = z.object({
  label: z.string(),
  patches: patchesSchema,
  inverse: patchesSchema,
  closed: z.array(idSchema).describe('The scenes that it put in the archive'),
  isUnfinished: z.boolean().describe('A wait that stopped part-way, whose later parts join this step'),
});
export type Step = z.infer<typeof stepSchema>;

export const historySchema = z.object({ done: z.array(stepSchema), undone: z.array(stepSchema) });
export type History = z.infer<typeof historySchema>;

export const NO_HISTORY: History = { done: [], undone: [] };

/** `joins` makes this part of the last step, if that is an unfinished wait. */
export function record(
  { done }: History,
  label: string,
  played: Played,
  isUnfinished: boolean,
  joins: boolean,
): History {
  const step: Step = {
    label,
    patches: played.patches,
    inverse: played.inverse,
    closed: played.closed.map(({ id }) => id),
    isUnfinished,
  };
  const last = done.at(-1);
  if (!joins || !last?.isUnfinished) return { done: [...done.slice(1 - LIMITS.undoSteps), step], undone: [] };
  const joined: Step = {
    label: last.label,
    patches: [...last.patches, ...step.patches],
    inverse: [...step.inverse, ...last.inverse],
    closed: [...last.closed, ...step.closed],
    isUnfinished,
  };
  return { done: done.with(-1, joined), undone: [] };
}

export type Direction = 'undo' | 'redo';

export function nextStep({ done, undone }: History, direction: Direction): Step | undefined {
  return (direction === 'undo' ? done : undone).at(-1);
}

export function moved({ done, undone }: History, direction: Direction): History {
  return direction === 'undo'
    ? { done: done.slice(0, -1), undone: [...undone, ...done.slice(-1)] }
    : { done: [...done, ...undone.slice(-1)], undone: undone.slice(0, -1) };
}

/** For patches read from a file, which may have been edited. Undefined if they would break the campaign. */
export function applyChecked(campaign: Campaign, patches: Step['patches']): Campaign | undefined {
  try {
    const patched = applyPatches(campaign, patchesSchema.parse(patches));
    for (const [key, schema] of Object.entries(campaignSchema.shape) as [keyof Campaign, z.ZodType][]) {
      if (patched[key] !== campaign[key]) schema.parse(patched[key]);
    }
    return findBrokenLink(patched) ? undefined : patched;
  } catch {
    return undefined;
  }
}
