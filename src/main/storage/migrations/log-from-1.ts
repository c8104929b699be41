import * as z from 'zod';
import { mapValues } from '../../engine/basics/records';
import { figuresSchema, type Figures, type Id } from '../../engine/state/character';
import { entrySchema } from '../../engine/state/log';

const changeSchema = z.object({ who: z.string(), key: z.string(), from: z.unknown(), to: z.unknown() });
type Change = z.infer<typeof changeSchema>;

export const castSchema = z.record(z.string(), figuresSchema);
export const logSchema = z.array(entrySchema.extend({ told: z.string().optional(), changes: z.array(changeSchema) }));

export type OldEntry = z.infer<typeof logSchema>[number];

export interface Logged {
  cast: Record<Id, Figures>;
  log: OldEntry[];
}

/** Format 1 kept each of these as one list of labels. */
const LISTS = new Map([
  ['effects', 'effect'],
  ['conditions', 'condition'],
]);

function keysOf(list: string, labels: unknown): string[] {
  return [...new Set(String(labels ?? '').split(', '))].filter(Boolean).map((label) => `${LISTS.get(list)}:${label}`);
}

function newSnapshot({ effects, conditions, ...figures }: Figures): Figures {
  const keys = [...keysOf('effects', effects), ...keysOf('conditions', conditions)];
  return { ...figures, ...Object.fromEntries(keys.map((key) => [key, true])) };
}

function newChanges(change: Change): Change[] {
  if (!LISTS.has(change.key)) return [change];
  const { who } = change;
  const [from, to] = [keysOf(change.key, change.from), keysOf(change.key, change.to)];
  return [
    ...from.filter((key) => !to.includes(key)).map((key) => ({ who, key, from: true, to: null })),
    ...to.filter((key) => !from.includes(key)).map((key) => ({ who, key, from: null, to: true })),
  ];
}

export const newCast = (cast: z.infer<typeof castSchema>): unknown => mapValues(cast, newSnapshot);

export const newLog = (log: OldEntry[]): OldEntry[] =>
  log.map((entry) => ({ ...entry, changes: entry.changes.flatMap(newChanges) }));
