import type { Entered, Filled, Offer, Preview } from '../../preload/contract';
import { runAppCommand } from '../app-commands';
import { askNow } from '../bridge';
import { ui } from './ui.svelte';
import { view } from './view.svelte';

export type Request = Pick<Offer, 'line' | 'rolls'> & { force?: boolean };

/** The command bar. Keys, buttons and forms all enter their lines through it. */
class Bar {
  text = $state('');
  preview: Preview = $state.raw({ figures: [], warnings: [], completions: [] });
  /** Enter has been pressed on this text, so a problem is more than a word half typed. */
  isEntered = $state(false);
  input: HTMLInputElement | undefined;

  focus(): void {
    this.input?.focus();
  }

  type(text: string): void {
    this.text = text;
    this.isEntered = false;
    ui.notice = undefined;
    this.preview = askNow('preview', { line: text });
    view.refreshSide();
  }

  /** The text leaves the bar only when main has accepted it. */
  submit(request: Partial<Request> = {}): void {
    this.show(this.enter({ line: this.text, ...request }));
  }

  /** A line from a key or a button. If it can be finished or forced, it moves into the bar for that. */
  run(request: Request): boolean {
    const entered = this.enter(request);
    const { problem } = entered.preview;
    if (problem && !problem.isForceable) ui.notice = { message: problem.message, isFailure: true };
    else if (!entered.isAccepted || this.text === '') this.show(entered);
    return entered.isAccepted;
  }

  runForm(verb: string, values: Filled['values'], actors: Filled['actors'] = []): boolean {
    return this.run({ line: askNow('lineOf', { verb, values, actors }) });
  }

  /** A dialog's line. A problem keeps the dialog open and is returned; a question moves to the bar. */
  runFromDialog(request: Request): Preview | undefined {
    const entered = this.enter(request);
    if (entered.preview.problem) return entered.preview;
    this.show(entered);
    ui.close();
    return undefined;
  }

  /** Shows what main made of a change that did not come from a line. */
  take(entered: Entered): void {
    const { problem } = this.apply(entered).preview;
    if (problem) ui.notice = { message: problem.message, isFailure: true };
  }

  private enter({ line, rolls, force }: Request): Entered {
    return this.apply(askNow('enter', { line, rolls, force }));
  }

  private apply(entered: Entered): Entered {
    const { update, notice, app, isAccepted } = entered;
    view.apply(update);
    if (isAccepted) ui.notice = notice ? { message: notice } : undefined;
    if (app) void runAppCommand(app);
    return entered;
  }

  private show({ line, preview }: Entered): void {
    this.text = line;
    this.preview = preview;
    this.isEntered = true;
  }
}

export const bar = new Bar();
