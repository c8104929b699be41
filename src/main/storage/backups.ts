import { cp, mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { crc32 } from 'node:zlib';
import * as z from 'zod';
import { allCharacters, runningEncounter, type Campaign } from '../engine/state/campaign';
import { count } from '../engine/text';
import { formatDate } from '../engine/values/calendar';
import { CampaignAdapter } from './adapter';
import { EXTENSION, ifExists, stemOf, writeAtomically } from './disk';
import { surplus, type Occasion } from './retention';
import type { Saved } from './serialise';

const labelSchema = z.object({
  time: z.number(),
  occasion: z.enum(['opened', 'closed', 'encounter', 'periodic', 'migration', 'restore']),
  date: z.string(),
  holds: z.string(),
  people: z.array(z.string()),
});

/** What a backup holds, kept beside it so that listing them reads no campaign. */
export type Backup = z.infer<typeof labelSchema>;

const LABEL = '.label.json';

function labelOf(campaign: Campaign, occasion: Occasion, time: number): Backup {
  const everyone = allCharacters(campaign);
  const encounters = Object.values(campaign.closed).filter(({ kind }) => kind === 'encounter');
  const running = runningEncounter(campaign);
  const holds = [
    count(everyone.length, 'character'),
    count(encounters.length, 'closed encounter'),
    running && `${running.title} under way`,
  ];
  return {
    time,
    occasion,
    date: formatDate(campaign.epoch + campaign.now),
    holds: holds.filter(Boolean).join(', '),
    people: everyone.slice(0, 12).map(({ name }) => name),
  };
}

/** One campaign's backups. They live in the app's own folder, so they outlast a lost stick or a bad sync. */
export class Backups {
  readonly folder: string;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly root: string,
    private readonly campaignPath: string,
  ) {
    const key = crc32(resolve(campaignPath)).toString(16);
    this.folder = join(root, `${stemOf(campaignPath)} ${key}`);
  }

  /** The backups of the same campaign at another path. They start with a copy of these. */
  following(path: string): Backups {
    if (path === this.campaignPath) return this;
    const next = new Backups(this.root, path);
    next.queue = this.queue.then(() => cp(this.folder, next.folder, { recursive: true })).catch(() => undefined);
    return next;
  }

  /** Keeps the disk free for something more pressing. */
  holdFor(milliseconds: number): void {
    this.queue = this.queue.then(() => pause(milliseconds));
  }

  pathOf(time: number): string {
    return join(this.folder, `${time}${EXTENSION}`);
  }

  take(pieces: readonly Buffer[], campaign: Campaign, occasion: Occasion, time = Date.now()): Promise<void> {
    const taken = this.queue.then(async () => {
      await mkdir(this.folder, { recursive: true, mode: 0o700 });
      await writeAtomically(this.pathOf(time), pieces);
      await writeFile(join(this.folder, `${time}${LABEL}`), JSON.stringify(labelOf(campaign, occasion, time)));
      for (const old of surplus(await this.read(), time)) {
        await rm(join(this.folder, `${old.time}${LABEL}`), { force: true });
        await rm(this.pathOf(old.time), { force: true });
      }
    });
    this.queue = taken.catch(() => undefined);
    return taken;
  }

  /** Newest first, once those being taken are done. */
  async list(): Promise<Backup[]> {
    await this.queue;
    return this.read();
  }

  load(time: number): Promise<Saved> {
    return new CampaignAdapter(this.pathOf(time)).read();
  }

  async lastGood(): Promise<Backup | undefined> {
    for (const backup of await this.list()) {
      if (await this.load(backup.time).catch(() => undefined)) return backup;
    }
    return undefined;
  }

  private async read(): Promise<Backup[]> {
    const names = ((await ifExists(readdir(this.folder))) ?? []).filter((name) => name.endsWith(LABEL));
    const labels = names.map(async (name) =>
      labelSchema.parse(JSON.parse(await readFile(join(this.folder, name), 'utf8'))),
    );
    return (await Promise.allSettled(labels))
      .flatMap((label) => (label.status === 'fulfilled' ? [label.value] : []))
      .sort((a, b) => b.time - a.time);
  }
}
