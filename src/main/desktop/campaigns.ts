import { mkdir } from 'node:fs/promises';
import { basename, dirname } from 'node:path';
import type { SaveState, Shell } from '../../preload/contract';
import type { Game } from '../engine/game';
import { newCampaign, sampleCampaign } from '../engine/new-campaign';
import type { Ruleset } from '../engine/ruleset';
import { rulesetNamed, rulesetOf, RULESETS } from '../engine/rulesets';
import { listOf } from '../engine/text';
import { Backups } from '../storage/backups';
import { CampaignFile } from '../storage/campaign-file';
import { causeOf, freePath, stemOf, sweepDrafts } from '../storage/disk';
import { localTime } from './desk';
import { OpenCampaign, savedOf } from './open-campaign';
import type { PreferenceFile } from './preferences';

const RECENT_FILES = 8;

export interface Surroundings {
  preferences: PreferenceFile;
  /** Where new campaigns and copies of the samples go. */
  home: string;
  backupRoot: string;
  beforeLeaving(): Promise<void>;
  /** Asked when the open campaign cannot be saved and is about to be left. True leaves it anyway. */
  mayAbandon(campaign: OpenCampaign): Promise<boolean>;
  onSave(state: SaveState): void;
  /** Another campaign is open, or none is. */
  onSwitch(): void;
  onPlay(): void;
}

/** Which campaign is open. A failure leaves the present one open, and is explained in the shell. */
export class Campaigns {
  current: OpenCampaign | undefined;
  private failure: (Shell['failure'] & { path: string }) | undefined;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly around: Surroundings) {}

  /** Resolves once any opening that is under way is over. */
  async shell(): Promise<Shell> {
    await this.queue;
    const { theme, paper, hasAppendix, recent } = this.around.preferences.now;
    const rulesets = RULESETS.map(({ id, name, summary }) => ({ id, name, summary }));
    return { theme, paper, hasAppendix, recent, rulesets, isOpen: this.current !== undefined, failure: this.failure };
  }

  open(path: string): Promise<void> {
    if (path === this.current?.file.state.path) return Promise.resolve();
    return this.switchTo(path, 'opened', () => CampaignFile.open(path));
  }

  /** With no path, it goes in the home folder under a name that is free. */
  create(name: string, rules: string, path?: string): Promise<void> {
    return this.make(name, rules, path, (ruleset) => newCampaign(ruleset, name, localTime()));
  }

  openSample(rules: string): Promise<void> {
    return this.make(rulesetNamed(rules)?.sample.name ?? rules, rules, undefined, (ruleset) =>
      sampleCampaign(ruleset, localTime()),
    );
  }

  /** The backup becomes a new file, so the damaged one stays byte for byte as it was. */
  recover(): Promise<void> {
    const { path, backup } = this.failure ?? {};
    if (!path || !backup) return Promise.resolve();
    return this.switchTo(path, 'restored', async () => {
      const saved = await new Backups(this.around.backupRoot, path).load(backup.time);
      const name = `${stemOf(path)} (restored)`;
      return CampaignFile.create(await freePath(dirname(path), name), saved).catch(async () =>
        CampaignFile.create(await this.inHome(name), saved),
      );
    });
  }

  async close(): Promise<void> {
    if (!(await this.release())) return;
    this.current?.file.close();
    this.current = this.failure = undefined;
    await this.around.preferences.change({ last: null });
    this.around.onSwitch();
  }

  dismiss(): void {
    this.failure = undefined;
    this.current?.file.acknowledgeConflict();
    this.around.onSwitch();
  }

  /** Waits for the disk. False if it cannot be written and the referee would rather stay. */
  async release(): Promise<boolean> {
    const { current } = this;
    if (!current) return true;
    await this.around.beforeLeaving();
    const isSaved = await current.file.flush();
    await current.backUpOnLeaving();
    return isSaved || this.around.mayAbandon(current);
  }

  private async inHome(name: string): Promise<string> {
    await mkdir(this.around.home, { recursive: true });
    return freePath(this.around.home, name);
  }

  private make(
    name: string,
    rules: string,
    path: string | undefined,
    begin: (ruleset: Ruleset) => Game,
  ): Promise<void> {
    return this.switchTo(path ?? name, 'made', async () => {
      const ruleset = rulesetNamed(rules);
      if (!ruleset)
        throw new Error(
          `"${rules}" is not a ruleset. Give --rules= one of ${listOf(
            RULESETS.map(({ id }) => id),
            'or',
          )}.`,
        );
      return CampaignFile.create(path ?? (await this.inHome(name)), savedOf(begin(ruleset)));
    });
  }

  private switchTo(path: string, verb: string, getFile: () => Promise<CampaignFile>): Promise<void> {
    const switched = this.queue.then(async () => {
      try {
        if (!(await this.release())) return;
        await this.adopt(await getFile());
      } catch (error) {
        const backup =
          verb === 'opened'
            ? await new Backups(this.around.backupRoot, path).lastGood().catch(() => undefined)
            : undefined;
        this.failure = {
          path,
          backup,
          message: `${basename(path)} cannot be ${verb}: ${causeOf(error)} Nothing has been changed.`,
        };
      }
      this.around.onSwitch();
    });
    return (this.queue = switched);
  }

  private async adopt(file: CampaignFile): Promise<void> {
    const opened = new OpenCampaign(file, this.around.backupRoot);
    await opened.backUpAsOpened();
    this.current?.file.close();
    this.current = opened;
    this.failure = undefined;
    opened.onPlay = this.around.onPlay;
    file.onChange = (state) => {
      this.around.onSave(state);
      void this.remember(file);
    };
    sweepDrafts(file.state.path).catch(() => undefined);
    await this.remember(file);
  }

  private remember({ state: { path }, saved: { campaign } }: CampaignFile): Promise<void> {
    const others = this.around.preferences.now.recent.filter((each) => each.path !== path);
    const recent = [{ path, name: campaign.name, rules: rulesetOf(campaign).name }, ...others].slice(0, RECENT_FILES);
    return this.around.preferences.change({ recent, last: path });
  }
}
