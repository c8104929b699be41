import { BackupFolder, type Backup } from '../storage/backup-folder';
import { Backups } from '../storage/backups';
import type { CampaignFile } from '../storage/campaign-file';
import { isSameFile } from '../storage/disk';
import { Homes } from '../storage/homes';
import { idAt, newIdentity } from '../storage/identity';
import type { Saved } from '../storage/serialise';
import { Safekeeping } from './safekeeping';

/** How a file came to be open. One that is `moved` is known not to be a copy. */
export type Arrival = 'made' | 'opened' | 'moved';

/** Every campaign's backups, and which of them belong to a file. */
export class BackupStore {
  private readonly homes: Homes;

  constructor(private readonly root: string) {
    this.homes = new Homes(root);
  }

  /** A file whose original is still in its place is a copy, and becomes a campaign of its own. */
  async safekeepingFor(file: CampaignFile, arrival: Arrival): Promise<Safekeeping> {
    const { path } = file.state;
    const { id, lineage } = file.saved.identity;
    const home = await this.homes.pathOf(id);
    const isCopy = arrival === 'opened' && !!home && !(await isSameFile(home, path)) && (await idAt(home)) === id;
    const identity = isCopy ? newIdentity(lineage) : file.saved.identity;
    const backups = isCopy ? new Backups(this.root, id).forCopy(identity.id, lineage) : new Backups(this.root, id);
    if (arrival !== 'made' && (file.onDisk.wasMigrated || !home)) backups.adoptThoseOf(path);

    const safekeeping = new Safekeeping(file, backups, this.homes);
    await safekeeping.keepAsOpened();
    if (isCopy || file.onDisk.wasMigrated) await file.rewrite(identity);
    safekeeping.followFile();
    return safekeeping;
  }

  /** For a file that will not open, or is not there. */
  async lastGood(path: string): Promise<{ backup: Backup; saved: Saved } | undefined> {
    const id = (await idAt(path)) ?? (await this.homes.idOf(path));
    const own = id === undefined ? undefined : new Backups(this.root, id);
    const byPath = BackupFolder.byPath(this.root, path);
    // Listing also takes in the play of a sitting that was cut short.
    await own?.list().catch(() => undefined);
    for (const folder of own ? [own.folder, byPath] : [byPath]) {
      for (const backup of await folder.list().catch(() => [])) {
        const saved = await folder.load(backup.number).catch(() => undefined);
        if (saved) return { backup, saved };
      }
    }
    return undefined;
  }
}
