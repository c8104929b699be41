<script lang="ts">
  import { untrack } from 'svelte';
  import type { Choices, ReportRequest } from '../../preload/contract';
  import { ask } from '../bridge';
  import Dialog from '../forms/Dialog.svelte';
  import { ui } from '../state/ui.svelte';
  import { view } from '../state/view.svelte';
  import { watch } from '../state/watch.svelte';
  import Paper from './Paper.svelte';
  import { paper } from './paper.svelte';

  let { start }: { start?: Partial<ReportRequest> } = $props();

  const kind = untrack(() => start?.kind ?? 'summary');
  const request = $derived({ ...start, kind, hasAppendix: view.shell?.hasAppendix ?? true });
  const loaded = watch(() => ask('report', request));
  const report = $derived(typeof loaded.value === 'object' ? loaded.value : undefined);

  function send(to: 'pdf' | 'printer'): void {
    if (report) void paper.send(report, to);
    ui.close();
  }
</script>

<Dialog title="Printouts" width={980}>
  <div class="row">
    <select
      aria-label="Paper"
      value={view.shell?.paper}
      onchange={({ currentTarget }) => view.choose({ paper: currentTarget.value as Choices['paper'] })}
    >
      <option>A4</option>
      <option>Letter</option>
    </select>
    <label class="row">
      <input
        type="checkbox"
        checked={request.hasAppendix}
        onchange={({ currentTarget }) => view.choose({ hasAppendix: currentTarget.checked })}
      /> With the chart and the full log
    </label>
  </div>
  {#if report}
    <div class={['sheet', { landscape: report.isLandscape }]}><Paper {report} /></div>
  {:else}
    <p class="empty">{loaded.value}</p>
  {/if}
  {#snippet footer()}
    <button disabled={!report} onclick={() => send('printer')}>Print</button>
    <button disabled={!report} class="primary" onclick={() => send('pdf')}>Save PDF</button>
  {/snippet}
</Dialog>

<style>
  .sheet {
    justify-self: center;
    width: min(100%, 210mm);
    padding: 14mm;
    background: #fff;
  }
  .landscape {
    width: 100%;
  }
</style>
