import { tick } from 'svelte';
import type { Report } from '../../preload/contract';
import type { Main } from '../bridge';
import type { Ui } from './ui.svelte';

/** The sheet that print media shows in place of the app. It holds a report only while that is being printed. */
export class Paper {
  report: Report | undefined = $state.raw();
  private queue: Promise<unknown> = Promise.resolve();
  private readonly ask: Main['ask'];
  private readonly ui: Ui;

  constructor(ask: Main['ask'], ui: Ui) {
    this.ask = ask;
    this.ui = ui;
  }

  send(report: Report, to: 'pdf' | 'printer'): Promise<void> {
    const { title, fileName: name = title, isLandscape = false } = report;
    return this.holding(report, async () => {
      this.ui.notice = await (to === 'pdf'
        ? this.ask('savePdf', { name, isLandscape })
        : this.ask('print', { isLandscape }));
    });
  }

  /** The same report, with the page on which each of its chapters starts. */
  async numbered(report: Report): Promise<Report> {
    return { ...report, pages: await this.holding(report, () => this.ask('chapterPages')) };
  }

  /** One at a time, or one report could be saved under another's name. */
  private holding<T>(report: Report, work: () => Promise<T>): Promise<T> {
    const done = this.queue.then(async () => {
      this.report = report;
      await tick();
      return work().finally(() => (this.report = undefined));
    });
    this.queue = done.catch(() => undefined);
    return done;
  }
}
