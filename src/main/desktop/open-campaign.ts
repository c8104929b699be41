import { Game } from '../engine/game';
import type { Campaign } from '../engine/state/campaign';
import { Archive } from '../storage/archive';
import { Backups } from '../storage/backups';
import type { CampaignFile } from '../storage/campaign-file';
import type { Occasion } from '../storage/retention';
import { serialise, type Saved } from '../storage/serialise';
import { Desk } from './desk';

const AFTER_LAUNCH = 250;
const BETWEEN_BACKUPS = 10 * 60_000;

export function savedOf({ campaign, history, shelf }: Game): Saved {
  return { campaign, history, archive: Archive.of(Object.keys(campaign.closed).flatMap((id) => shelf.get(id) ?? [])) };
}

/** A campaign in play, tied to its file and its backups. */
export class OpenCampaign {
  desk: Desk;
  /** Runs after every change. */
  onPlay: () => void = () => undefined;
  private kept: Backups;
  private backedUp: Campaign;
  private lastBackup = Date.now();

  constructor(
    readonly file: CampaignFile,
    backupRoot: string,
  ) {
    this.desk = this.deskFor(file.saved);
    this.kept = new Backups(backupRoot, file.state.path);
    this.backedUp = file.saved.campaign;
  }

  /** They follow the file, if Save As or a conflict moves it. */
  get backups(): Backups {
    return (this.kept = this.kept.following(this.file.state.path));
  }

  /** Keeps the file just as it was read. Before a migration, nothing is saved until this has worked. */
  async backUpAsOpened(): Promise<void> {
    const { pieces, saved, wasMigrated } = this.file;
    if (!wasMigrated) this.backups.holdFor(AFTER_LAUNCH);
    const taken = this.backups.take(pieces, saved.campaign, wasMigrated ? 'migration' : 'opened');
    if (wasMigrated) await taken;
    else taken.catch(reportFailedBackup);
  }

  /** What is there now is backed up first, so a restore can itself be restored from. Resolves to whether the disk has it. */
  async restore(time: number): Promise<boolean> {
    const restored = await this.backups.load(time);
    await this.backUp('restore');
    this.file.save(restored);
    this.desk = this.deskFor(restored);
    this.onPlay();
    return this.file.flush();
  }

  /** So that the end of an evening is in a backup too, even if the file itself could not be saved. */
  async backUpOnLeaving(): Promise<void> {
    await (this.file.saved.campaign === this.backedUp ? this.backups.list() : this.backUp('closed')).catch(
      reportFailedBackup,
    );
  }

  private async backUp(occasion: Occasion): Promise<void> {
    this.lastBackup = Date.now();
    await this.file.flush();
    const { saved } = this.file;
    await this.backups.take(serialise(saved), saved.campaign, occasion);
    this.backedUp = saved.campaign;
  }

  private deskFor({ campaign, history, archive }: Saved): Desk {
    const game = new Game(campaign, history, archive);
    return new Desk(game, () => {
      const before = this.file.saved.campaign;
      const revision = this.file.save({ campaign: game.campaign, history: game.history, archive });
      const occasion = hasJustEnded(before, game.campaign)
        ? 'encounter'
        : Date.now() - this.lastBackup >= BETWEEN_BACKUPS && 'periodic';
      if (occasion) this.backUp(occasion).catch(reportFailedBackup);
      this.onPlay();
      return revision;
    });
  }
}

function hasJustEnded(before: Campaign, after: Campaign): boolean {
  return before.running !== null && before.running in after.closed;
}

function reportFailedBackup(error: unknown): void {
  console.error('A backup could not be taken.', error);
}
