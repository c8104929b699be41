import { createHash, randomBytes } from 'node:crypto';
import { open } from 'node:fs/promises';
import * as z from 'zod';

const SITTINGS_KEPT = 100;
const HEAD = 256;

const tokenSchema = z.string().regex(/^[0-9a-f]{16}$/);

export const lineageSchema = z
  .array(z.tuple([tokenSchema, z.int().min(1)]))
  .describe('Each time the file was opened and played, oldest first, with the number of changes made');
/** Tells whether one version holds all the play of another, without trusting any clock. */
export type Lineage = z.infer<typeof lineageSchema>;

export const identitySchema = z.object({
  id: tokenSchema.describe('Stays with the campaign when its file is moved or renamed. Backups are filed by it'),
  lineage: lineageSchema,
});
export type Identity = z.infer<typeof identitySchema>;

export const newToken = (): string => randomBytes(8).toString('hex');

export const tokenOf = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 16);

/** With a lineage, it is a copy that becomes a campaign of its own. */
export const newIdentity = (lineage: Lineage = []): Identity => ({ id: newToken(), lineage });

export function afterChange({ id, lineage }: Identity, sitting: string): Identity {
  const [last, changes = 0] = lineage.at(-1) ?? [];
  return {
    id,
    lineage:
      last === sitting ? lineage.with(-1, [sitting, changes + 1]) : [...lineage.slice(1 - SITTINGS_KEPT), [sitting, 1]],
  };
}

export function holdsAllOf(later: Lineage, earlier: Lineage): boolean {
  const [sitting, changes = 0] = earlier.at(-1) ?? [];
  return sitting === undefined || later.some(([each, made]) => each === sitting && made >= changes);
}

/** Reads only the file's first bytes, so it answers for one that is large or cut short. */
export async function idAt(path: string): Promise<string | undefined> {
  const file = await open(path).catch(() => undefined);
  const read = await file?.read(Buffer.alloc(HEAD), 0, HEAD, 0).catch(() => undefined);
  await file?.close();
  return /"identity":\s*\{\s*"id":\s*"([0-9a-f]{16})"/.exec(read?.buffer.toString('latin1') ?? '')?.[1];
}
