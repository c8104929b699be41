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

  /** One at a time, or one report could be saved under another's name. */
  send(report: Report, to: 'pdf' | 'printer'): Promise<void> {
    const sent = this.queue.then(async () => {
      const { title, fileName: name = title, isLandscape = false } = report;
      try {
        await this.layOut(report);
        this.ui.notice = await (to === 'pdf'
          ? this.ask('savePdf', { name, isLandscape })
          : this.ask('print', { isLandscape }));
      } finally {
        this.report = undefined;
      }
    });
    this.queue = sent.catch(() => undefined);
    return sent;
  }

  private async layOut(report: Report): Promise<void> {
    this.report = report;
    await tick();
    if (!report.blocks.some(({ kind }) => kind === 'contents')) return;
    this.report = { ...report, pages: await this.ask('chapterPages') };
    await tick();
  }
}
