import { applyPatches } from 'immer';
import * as z from 'zod';
import { LIMITS } from './limits';
import type { Played } from './play';
import type { Campaign } from './state/campaign';
import { idSchema } from './state/character';

const patchesSchema = z.array(
  z.object({
    op: z.enum(['add', 'replace', 'remove']),
    path: z.array(z.union([z.string(), z.number()])),
    value: z.unknown().optional(),
  }),
);

const stepSchema = z.object({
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

export interface Travelled {
  campaign: Campaign;
  history: History;
  step: Step;
}

export function undo(campaign: Campaign, { done, undone }: History): Travelled | undefined {
  const step = done.at(-1);
  return (
    step && {
      step,
      campaign: applyPatches(campaign, step.inverse),
      history: { done: done.slice(0, -1), undone: [...undone, step] },
    }
  );
}

export function redo(campaign: Campaign, { done, undone }: History): Travelled | undefined {
  const step = undone.at(-1);
  return (
    step && {
      step,
      campaign: applyPatches(campaign, step.patches),
      history: { done: [...done, step], undone: undone.slice(0, -1) },
    }
  );
}
