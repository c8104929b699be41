import type { Entered, Filled, Offer, Preview } from '../../preload/contract';
import type { Main } from '../bridge';
import type { Dialogs } from './dialogs.svelte';
import { reportFailure } from './failure';
import type { LongWork } from './long-work.svelte';
import type { Ui } from './ui.svelte';
import type { View } from './view.svelte';

export type Request = Pick<Offer, 'line' | 'rolls'> & { force?: boolean };

/** A preview, or an empty one with the reason why main could not make it. */
export type Previewed = Preview & { failure?: string };

const NO_PREVIEW: Preview = { figures: [], warnings: [], completions: [] };

/** The command bar. Keys, buttons and forms all enter their lines through it. */
export class Bar {
  text = $state('');
  /** Apart from the preview, so that a key does not wake every line of the log. */
  numbers: Preview['numbers'] = $state.raw();
  /** Enter has been pressed on this text, so a problem is more than a word half typed. */
  isEntered = $state(false);
  input: HTMLInputElement | undefined;
  /** Carries out `pdf`, `print` and `import`. They open dialogs that use the bar, so this is set once both exist. */
  onAppCommand: ((command: NonNullable<Entered['app']>) => unknown) | undefined;
  /** The lines that were typed and accepted, and how far back the arrows have gone in them. */
  private readonly earlier: string[] = [];
  private previewed: Previewed = $state.raw(NO_PREVIEW);
  private back = 0;
  private readonly askNow: Main['askNow'];
  private readonly view: View;
  private readonly ui: Ui;
  private readonly dialogs: Dialogs;
  private readonly work: LongWork;

  constructor(askNow: Main['askNow'], view: View, ui: Ui, dialogs: Dialogs, work: LongWork) {
    this.work = work;
    this.askNow = askNow;
    this.view = view;
    this.ui = ui;
    this.dialogs = dialogs;
  }

  get preview(): Previewed {
    return this.previewed;
  }

  set preview(preview: Previewed) {
    this.previewed = preview;
    this.numbers = preview.numbers;
  }

  focus(): void {
    this.input?.focus();
  }

  type(text: string): void {
    this.text = text;
    this.isEntered = false;
    this.ui.notice = undefined;
    this.preview = this.previewOf(text, (full) => (this.preview = full));
    this.view.refreshSide();
  }

  /** What a waiting line would do changes with the campaign, and with who is selected. */
  refresh(): void {
    if (this.text !== '') this.preview = this.previewOf(this.text, (full) => (this.preview = full));
  }

  /**
   * It never throws, so a line that cannot be previewed can still be typed, corrected and run.
   * One that does not fit a key's time goes to `later`.
   */
  previewOf(line: string, later: (preview: Previewed) => void): Previewed {
    try {
      this.work.dropPreview();
      const preview = this.askNow('preview', { line });
      if (preview.isOnItsWay)
        this.work.preview(line, (full) => later(typeof full === 'string' ? { ...NO_PREVIEW, failure: full } : full));
      return preview;
    } catch (error) {
      return { ...NO_PREVIEW, failure: reportFailure(error) };
    }
  }

  /** The text leaves the bar only when main has accepted it. */
  submit(request: Partial<Request> = {}): void {
    const typed = this.text;
    this.enter({ line: typed, ...request }, (entered) => {
      if (entered.isAccepted && typed !== '' && typed !== this.earlier.at(-1)) this.earlier.push(typed);
      if (entered.isAccepted) this.back = 0;
      this.show(entered);
    });
  }

  recall(step: 1 | -1): void {
    this.back = Math.max(0, Math.min(this.earlier.length, (this.text === '' ? 0 : this.back) + step));
    this.type(this.earlier[this.earlier.length - this.back] ?? '');
  }

  /** A line from a key or a button. If it can be finished or forced, it moves into the bar for that. */
  run(request: Request): boolean {
    return this.enter(request, (entered) => {
      const { problem } = entered.preview;
      if (problem && !problem.isForceable && !problem.ways) this.ui.showFailure(problem.message);
      else if (!entered.isAccepted || this.text === '') this.show(entered);
    });
  }

  runForm(verb: string, values: Filled['values'], actors: Filled['actors'] = []): boolean {
    return this.run({ line: this.askNow('lineOf', { verb, values, actors }) });
  }

  /** A dialog's line. A problem keeps the dialog open and goes to `refused`; a question moves to the bar. */
  runFromDialog(request: Request, refused: (preview: Preview) => void): void {
    // Run may be pressed again while a long line is under way.
    if (this.work.line !== undefined) return;
    this.enter(request, (entered) => {
      if (entered.preview.problem) return refused(entered.preview);
      this.show(entered);
      this.dialogs.close();
    });
  }

  /** Shows what main made of a change that did not come from a line. */
  take(entered: Entered): void {
    const { problem } = this.apply(entered).preview;
    if (problem) this.ui.showFailure(problem.message);
  }

  /** False if the line has been turned down. Long work is answered later, and other lines wait their turn. */
  private enter({ line, rolls, force }: Request, answer: (entered: Entered) => void): boolean {
    let isAccepted = true;
    this.work.inTurn(() => {
      this.work.dropPreview();
      const entered = this.askNow('enter', { line, rolls, force });
      isAccepted = entered?.isAccepted ?? true;
      if (entered) return answer(this.apply(entered));
      return this.work.enter({ line, rolls, force }, (later) => {
        if (typeof later === 'object') answer(this.apply(later));
        else if (later) this.ui.showFailure(later);
        else this.ui.notice = { message: 'Cancelled. Nothing is changed.' };
        if (typeof later !== 'object') this.preview = { ...this.preview, isOnItsWay: false };
      });
    });
    return isAccepted;
  }

  private apply(entered: Entered): Entered {
    const { update, notice, app } = entered;
    this.view.apply(update);
    this.ui.notice = notice ? { message: notice } : undefined;
    if (app) this.onAppCommand?.(app);
    return entered;
  }

  private show({ line, preview }: Entered): void {
    this.text = line;
    this.preview = preview;
    this.isEntered = true;
  }
}
