import { constants, type Stats } from 'node:fs';
import { access, open, readdir, realpath, rename, rm, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';

export type Writer = (path: string, pieces: readonly Buffer[], beforeReplacing?: () => Promise<void>) => Promise<Stats>;

export async function ifExists<T>(work: Promise<T>): Promise<T | undefined> {
  return work.catch((error: NodeJS.ErrnoException) => (error.code === 'ENOENT' ? undefined : Promise.reject(error)));
}

// A large file goes out in batches with pauses between, which leaves the processor free for a key press.
const BATCH = 2 ** 20;
const BETWEEN_BATCHES = 3;

function batchesOf(pieces: readonly Buffer[]): { pieces: Buffer[]; bytes: number }[] {
  const batches: { pieces: Buffer[]; bytes: number }[] = [];
  for (const piece of pieces) {
    for (let from = 0; from < piece.length; from += BATCH) {
      const part = piece.length > BATCH ? piece.subarray(from, from + BATCH) : piece;
      const last = batches.at(-1);
      if (last && last.bytes < BATCH) {
        last.pieces.push(part);
        last.bytes += part.length;
      } else batches.push({ pieces: [part], bytes: part.length });
    }
  }
  return batches;
}

/** Makes a file that was not there, and has it on the disk before returning. */
export async function writeNew(path: string, pieces: readonly Buffer[], mode?: number): Promise<Stats> {
  const file = await open(path, 'wx', mode);
  try {
    for (const [index, batch] of batchesOf(pieces).entries()) {
      if (index > 0) await pause(BETWEEN_BATCHES);
      const { bytesWritten } = await file.writev(batch.pieces);
      // A disk that fills part-way reports a short write, not an error.
      if (bytesWritten < batch.bytes) throw Object.assign(new Error('short write'), { code: 'ENOSPC' });
    }
    if (mode !== undefined) await file.chmod(mode).catch(() => undefined); // A FAT stick has no modes.
    await file.sync();
    const stats = await file.stat();
    await file.close();
    return stats;
  } catch (error) {
    await file.close();
    await rm(path, { force: true });
    throw error;
  }
}

async function syncFolder(folder: string): Promise<void> {
  // Windows and some network drives cannot sync a folder, and do not need to.
  const handle = await open(folder, 'r').catch(() => undefined);
  await handle?.sync().catch(() => undefined);
  await handle?.close();
}

const draftPrefix = (path: string): string => `.${basename(path)}.saving-`;

/** The file is the old one or the new one at every moment. A symlink is followed, and the mode is kept. */
export const writeAtomically: Writer = async (path, pieces, beforeReplacing) => {
  const target = (await ifExists(realpath(path))) ?? path;
  const old = await ifExists(stat(target));
  if (old) await access(target, constants.W_OK);
  const draft = join(dirname(target), `${draftPrefix(target)}${Math.random().toString(36).slice(2)}`);
  const stats = await writeNew(draft, pieces, old && old.mode & 0o7777);
  try {
    await beforeReplacing?.();
    await rename(draft, target);
  } catch (error) {
    await rm(draft, { force: true });
    throw error;
  }
  await syncFolder(dirname(target));
  return stats;
};

/** Removes what a killed app left half-written. A fresh one may belong to a copy that is running. */
export async function sweepDrafts(path: string): Promise<void> {
  const target = await realpath(path);
  for (const name of (await readdir(dirname(target))).filter((each) => each.startsWith(draftPrefix(target)))) {
    const draft = join(dirname(target), name);
    if (Date.now() - (await stat(draft)).mtimeMs > 60_000) await rm(draft);
  }
}

const CAUSES: Record<string, string> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk is full',
  EROFS: 'the drive is read-only',
  EACCES: 'permission is refused, as for a read-only file or folder',
  EPERM: 'permission is refused, or another program holds the file',
  EBUSY: 'another program holds the file',
  ENOENT: 'it or its folder is not there, as when a drive is unplugged',
  ENOTDIR: 'its folder is not there',
  EISDIR: 'it is a folder',
  EEXIST: 'a file of that name is already there',
  EIO: 'the drive is not answering',
};

export function causeOf(error: unknown): string {
  const { code, message } = error as NodeJS.ErrnoException;
  return code && code in CAUSES ? `${CAUSES[code]}.` : message;
}

export const EXTENSION = '.campaign.json';

export function stemOf(path: string): string {
  return basename(path).replace(/(\.campaign)?\.json$/i, '');
}

export function safeName(name: string): string {
  return (
    name
      .replace(/[\\/:*?"<>|\p{Cc}]/gu, '-')
      .replace(/^\.+/, '')
      .slice(0, 70) || 'Campaign'
  );
}

/** `Name.campaign.json`, or `Name 2.campaign.json` if that is taken. */
export async function freePath(folder: string, name: string): Promise<string> {
  for (let copy = 1; ; copy++) {
    const path = join(folder, `${safeName(name)}${copy > 1 ? ` ${copy}` : ''}${EXTENSION}`);
    if (!(await ifExists(stat(path)))) return path;
  }
}
