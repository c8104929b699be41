import * as z from 'zod';
import { LIMITS } from '../basics/limits';
import type { Campaign } from '../state/campaign';
import { idSchema } from '../state/character';
import { applied, deltaBetween, type Delta } from '../state/delta';
import { playedLineSchema, storedLineSchema } from '../state/line';
import type { Scene } from '../state/log';

const stepSchema = z.object({
  lines: z.array(playedLineSchema).describe('What was entered: one line, or a wait and what took it up again'),
  correction: z
    .object({ typed: storedLineSchema, covers: z.int().min(0), mark: z.string().optional() })
    .optional()
    .describe('Its lines are the corrected play, in place of those of the steps before it that it covers'),
  // It is checked by what it makes, when it is used.
  delta: z
    .custom<Delta>((delta) => typeof delta === 'object' && delta !== null)
    .meta({ type: 'object', description: 'What undoing it, or redoing it if it is undone, does to `campaign`' }),
  bytes: z.int().min(0).describe('About what it takes up in the file'),
  closed: z.array(idSchema).describe('The scenes that it put in the archive'),
  isUnfinished: z.boolean().describe('A wait that stopped part-way, whose later parts join this step'),
});
/** It holds only the way that it can be taken next, so nothing that the campaign holds is kept twice. */
export type Step = z.infer<typeof stepSchema>;

export const historySchema = z.object({ done: z.array(stepSchema), undone: z.array(stepSchema) });
export type History = z.infer<typeof historySchema>;

export const NO_HISTORY: History = { done: [], undone: [] };

export type Direction = 'undo' | 'redo';

/** Undo finds the log of a scene that a step closed in the archive, and needs no copy of it. */
function withLogsOf(campaign: Campaign, scenes: readonly Scene[]): unknown {
  if (scenes.length === 0) return campaign;
  const fought = scenes.filter(({ kind }) => kind === 'encounter').map(({ id, cast, log }) => [id, { cast, log }]);
  return {
    ...campaign,
    interlude: scenes.find(({ kind }) => kind === 'interlude')?.log ?? campaign.interlude,
    encounters: { ...campaign.encounters, ...Object.fromEntries(fought) },
  };
}

/** `closed` are the scenes that are closed in `from` and still open in `to`. */
export function stepBetween(
  step: Omit<Step, 'delta' | 'bytes'>,
  from: Campaign,
  to: Campaign,
  closed: readonly Scene[],
): Step {
  const made = { ...step, delta: deltaBetween(withLogsOf(from, closed), to) ?? {}, bytes: 0 };
  return { ...made, bytes: JSON.stringify(made).length };
}

/** Unchecked, since a step that came from a file may have been edited. */
export function afterStep(campaign: Campaign, { delta }: Step, closed: readonly Scene[]): Campaign | undefined {
  try {
    return applied(withLogsOf(campaign, closed), delta) as Campaign;
  } catch {
    return undefined;
  }
}

/** The latest steps that fit the limits. The very latest is kept whatever its size. */
export function withStep(done: readonly Step[], step: Step): Step[] {
  let [first, bytes] = [done.length, step.bytes];
  while (first > 0 && done.length - first + 1 < LIMITS.undoSteps) {
    bytes += done[first - 1]?.bytes ?? 0;
    if (bytes > LIMITS.undoBytes) break;
    first--;
  }
  return [...done.slice(first), step];
}

export function nextStep({ done, undone }: History, direction: Direction): Step | undefined {
  return (direction === 'undo' ? done : undone).at(-1);
}

/** `back` is the step that reverses the one just taken. */
export function moved({ done, undone }: History, direction: Direction, back: Step): History {
  return direction === 'undo'
    ? { done: done.slice(0, -1), undone: [...undone, back] }
    : { done: [...done, back], undone: undone.slice(0, -1) };
}
