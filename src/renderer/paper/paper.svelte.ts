import { tick } from 'svelte';
import type { Report } from '../../preload/contract';
import { ask } from '../bridge';
import { ui } from '../state/ui.svelte';

/** The sheet that print media shows in place of the app. It holds a report only while that is being printed. */
class Paper {
  report: Report | undefined = $state.raw();
  private queue: Promise<unknown> = Promise.resolve();

  /** One at a time, or one report could be saved under another's name. */
  send(report: Report, to: 'pdf' | 'printer'): Promise<void> {
    const sent = this.queue.then(async () => {
      const { title, fileName: name = title, isLandscape = false } = report;
      this.report = report;
      await tick();
      ui.notice = await (to === 'pdf' ? ask('savePdf', { name, isLandscape }) : ask('print', { isLandscape })).finally(
        () => (this.report = undefined),
      );
    });
    this.queue = sent.catch(() => undefined);
    return sent;
  }
}

export const paper = new Paper();
