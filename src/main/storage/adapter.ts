import type { Adapter } from 'lowdb';
import { readFileSync, statSync, type Stats } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { ifExists, writeAtomically, writeNew, type Writer } from './disk';
import { checkSize, parseFile } from './format';
import { serialise, type Saved } from './serialise';

export class ChangedElsewhere extends Error {}

/** lowdb's own adapters neither sync nor validate, and replace a file that they could not read. */
export class CampaignAdapter implements Adapter<Saved> {
  wasMigrated = false;
  /** The file as this app last read or wrote it. */
  private known: { stats: Stats; pieces: readonly Buffer[] } | undefined;

  constructor(
    readonly path: string,
    private readonly writer: Writer = writeAtomically,
  ) {}

  get pieces(): readonly Buffer[] {
    return this.known?.pieces ?? [];
  }

  async read(): Promise<Saved> {
    // At launch this runs while the window's process starts. Any later, and it would hold up the page.
    const stats = statSync(this.path);
    checkSize(stats.size);
    const bytes = readFileSync(this.path);
    const { campaign, history, archive, wasMigrated } = parseFile(bytes);
    this.known = { stats, pieces: [bytes] };
    this.wasMigrated = wasMigrated;
    return { campaign, history, archive };
  }

  /** Until it has read or made the file, it never writes over one. */
  async write(saved: Saved): Promise<void> {
    const pieces = serialise(saved);
    const stats = this.known
      ? await this.writer(this.path, pieces, () => this.checkUnchanged())
      : await writeNew(this.path, pieces);
    this.known = { stats, pieces };
  }

  /** For Save As, where the system's dialog has already asked about replacing. */
  async replace(saved: Saved): Promise<void> {
    const pieces = serialise(saved);
    this.known = { stats: await this.writer(this.path, pieces), pieces };
  }

  private async checkUnchanged(): Promise<void> {
    const now = await ifExists(stat(this.path));
    const then = this.known?.stats;
    if (!now || (now.ino === then?.ino && now.size === then.size && now.mtimeMs === then.mtimeMs)) return;
    // Cloud folders touch files that they have not changed.
    const isSame = now.size === then?.size && (await readFile(this.path)).equals(Buffer.concat(this.pieces));
    if (!isSame) throw new ChangedElsewhere();
  }
}
