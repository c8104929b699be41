import type { Entered, Entry, Preview } from '../../preload/contract';
import type { Main } from '../bridge';
import { reportFailure } from './failure';

/** What main could not do within a key press, and is doing meanwhile. */
export class LongWork {
  /** Undefined until main says how far it has got. */
  share: number | undefined = $state();
  /** The line that is being carried out. */
  line: string | undefined = $state();
  private previewing: object | undefined;
  private ahead: (() => unknown)[] = [];
  private readonly main: Main;

  constructor(main: Main) {
    this.main = main;
    main.on('progress', (share) => (this.share = share));
  }

  /** `show` is called only if no other line has been asked for since. */
  preview(line: string, show: (preview: Preview | string) => void): void {
    if (this.line !== undefined) return;
    const ticket = (this.previewing = {});
    void this.main
      .ask('previewInFull', { line })
      .catch(reportFailure)
      .then((preview) => {
        if (ticket !== this.previewing) return;
        [this.previewing, this.share] = [undefined, undefined];
        if (preview) show(preview);
      });
  }

  dropPreview(): void {
    if (this.previewing) this.main.askNow('dropWork', undefined);
    this.previewing = undefined;
  }

  /** `finish` is given nothing if it was cancelled, or the cause if it failed. */
  async enter(entry: Entry, finish: (entered: Entered | string | undefined) => void): Promise<void> {
    [this.line, this.share, this.previewing] = [entry.line, undefined, undefined];
    const entered = await this.main.ask('enterInFull', entry).catch(reportFailure);
    const ahead = this.ahead;
    [this.line, this.share, this.ahead] = [undefined, undefined, []];
    finish(entered);
    // What was typed ahead took the line for granted.
    if (typeof entered === 'object' && entered.isAccepted) for (const step of ahead) this.inTurn(step);
  }

  cancel(): void {
    this.main.askNow('dropWork', undefined);
  }

  /** Now, or once the line that is being carried out is done. */
  inTurn(step: () => unknown): void {
    if (this.line === undefined) step();
    else this.ahead.push(step);
  }
}
