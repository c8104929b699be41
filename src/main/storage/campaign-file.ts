import { Low } from 'lowdb';
import { basename, dirname } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { CampaignAdapter, ChangedElsewhere } from './adapter';
import { causeOf, freePath, stemOf, type Writer } from './disk';
import type { Saved } from './serialise';

export interface SaveState {
  path: string;
  /** The latest revision that the disk has. */
  revision: number;
  /** Stays until a save succeeds. */
  failure?: string;
  /** Stays until the referee has read it. */
  conflict?: string;
}

export interface Timing {
  /** The reply to a command is drawn before its save begins. */
  delay: number;
  retry: number;
}

const TIMING: Timing = { delay: 10, retry: 2000 };

/** One open campaign file, and its only writer. Saves coalesce: one in flight, and one waiting. */
export class CampaignFile {
  onChange: (state: SaveState) => void = () => undefined;
  state: SaveState;
  private readonly db: Low<Saved>;
  private wanted = 0;
  private inFlight: Promise<void> | undefined;
  private retry: NodeJS.Timeout | undefined;

  private constructor(
    private adapter: CampaignAdapter,
    saved: Saved,
    private readonly writer?: Writer,
    private readonly timing = TIMING,
  ) {
    this.db = new Low(adapter, saved);
    this.state = { path: adapter.path, revision: 0 };
  }

  /** Throws if the file cannot be read, so there is then nothing that could write over it. */
  static async open(path: string, writer?: Writer, timing?: Timing): Promise<CampaignFile> {
    const adapter = new CampaignAdapter(path, writer);
    return new CampaignFile(adapter, await adapter.read(), writer, timing);
  }

  static async create(path: string, saved: Saved): Promise<CampaignFile> {
    const file = new CampaignFile(new CampaignAdapter(path), saved);
    await file.db.write();
    return file;
  }

  get saved(): Saved {
    return this.db.data;
  }

  get wasMigrated(): boolean {
    return this.adapter.wasMigrated;
  }

  /** The bytes that were last read or written. */
  get pieces(): readonly Buffer[] {
    return this.adapter.pieces;
  }

  /** Returns at once, with the revision that `state` reaches when the disk has this. */
  save(saved: Saved): number {
    this.db.data = saved;
    this.wanted++;
    void this.flush();
    return this.wanted;
  }

  /** Resolves to whether the disk has everything. */
  async flush(): Promise<boolean> {
    clearTimeout(this.retry);
    await (this.inFlight ??= this.drain().finally(() => (this.inFlight = undefined)));
    return this.state.failure === undefined && this.state.revision < this.wanted
      ? this.flush()
      : this.state.revision === this.wanted;
  }

  async saveAs(path: string): Promise<void> {
    while (this.inFlight) await this.inFlight;
    const adapter = new CampaignAdapter(path, this.writer);
    const revision = this.wanted;
    const moved = adapter.replace(this.saved).then(() => {
      this.db.adapter = this.adapter = adapter;
      this.report({ path, revision, failure: undefined });
    });
    await (this.inFlight = moved.catch(() => undefined).finally(() => (this.inFlight = undefined)));
    void this.flush();
    await moved;
  }

  acknowledgeConflict(): void {
    this.report({ conflict: undefined });
  }

  close(): void {
    clearTimeout(this.retry);
    this.onChange = () => undefined;
  }

  private report(change: Partial<SaveState>): void {
    this.state = { ...this.state, ...change };
    this.onChange(this.state);
  }

  private async drain(): Promise<void> {
    try {
      while (this.state.revision < this.wanted) {
        await pause(this.timing.delay);
        const revision = this.wanted;
        await this.db
          .write()
          .catch((error: unknown) => (error instanceof ChangedElsewhere ? this.stepAside() : Promise.reject(error)));
        this.report({ revision, failure: undefined });
      }
    } catch (error) {
      this.report({ failure: `${basename(this.state.path)} could not be saved: ${causeOf(error)}` });
      this.retry = setTimeout(() => void this.flush(), this.timing.retry).unref();
    }
  }

  /** Theirs stays where it is and play moves to a new file, so two copies of the app stop fighting over one. */
  private async stepAside(): Promise<void> {
    const theirs = this.state.path;
    const adapter = new CampaignAdapter(await freePath(dirname(theirs), `${stemOf(theirs)} (this table)`), this.writer);
    await adapter.write(this.saved);
    this.db.adapter = this.adapter = adapter;
    const conflict = `Something else changed ${basename(theirs)}. That version is untouched, and your play now saves to ${basename(adapter.path)} beside it.`;
    this.report({ path: adapter.path, conflict });
  }
}
