<script lang="ts">
  import { untrack } from 'svelte';
  import type { Choices, ReportRequest } from '../../preload/contract';
  import { ask } from '../bridge';
  import Dialog from '../forms/Dialog.svelte';
  import Loaded from '../shell/Loaded.svelte';
  import { dialogs, paper, ui, view } from '../state';
  import { watch } from '../state/watch.svelte';
  import Paper from './Paper.svelte';

  let { start }: { start?: Partial<ReportRequest> } = $props();

  const KINDS: [ReportRequest['kind'], string][] = [
    ['summary', "Referee's summary"],
    ['players', "Players' copy"],
    ['recap', "Referee's recap"],
    ['handout', "Players' handout"],
    ['card', "Psion's card"],
    ['tracker', 'Paper tracker'],
    ['chronicle', 'Chronicle'],
    ['players-chronicle', "Players' chronicle"],
  ];
  const BLOCKS_PREVIEWED = 120;
  const WAITING = 'Laying it out…';

  let kind = $state(untrack(() => start?.kind ?? 'summary'));
  const printable = watch(() => ask('printable'));
  const people = $derived(printable.value?.people ?? []);
  const psion = $derived(people.find(({ id, isPsion }) => isPsion && id === view.selected[0]));
  let who = $derived(start?.who ?? (psion ?? people[0])?.id);
  let session = $state(untrack(() => start?.session));
  const request = $derived({
    kind,
    encounter: start?.encounter,
    session,
    who: kind === 'card' ? who : undefined,
    hasAppendix: view.shell?.hasAppendix ?? true,
  });
  const loaded = watch(async () => ({ kind, report: await ask('report', request) }));
  // Until the new one arrives there is none, so that one kind can never be saved as another.
  const answer = $derived(loaded.value?.kind === kind ? loaded.value.report : undefined);
  const report = $derived(typeof answer === 'object' ? answer : undefined);

  function send(to: 'pdf' | 'printer'): void {
    if (report) void paper.send(report, to);
    dialogs.close();
  }

  async function saveMarkdown(): Promise<void> {
    ui.notice = await ask('saveMarkdown', request);
    dialogs.close();
  }
</script>

<Dialog title="Printouts" width={1060}>
  <div class="row">
    {#each KINDS as [name, label] (name)}<button aria-pressed={kind === name} onclick={() => (kind = name)}>
        {label}
      </button>{/each}
  </div>
  <Loaded from={loaded} what="The printout">
    {#if report}
      <div class={['sheet', { landscape: report.isLandscape }]}>
        <Paper report={{ ...report, blocks: report.blocks.slice(0, BLOCKS_PREVIEWED) }} />
      </div>
      {#if report.blocks.length > BLOCKS_PREVIEWED}<p class="muted">
          The preview stops here. The printout goes on to the end.
        </p>{/if}
    {:else}
      <p class="empty">{answer ?? WAITING}</p>
    {/if}
    {#snippet waiting()}<p class="empty">{WAITING}</p>{/snippet}
  </Loaded>
  {#snippet footer()}
    <div class="row grow">
      <select
        aria-label="Paper"
        value={view.shell?.paper}
        onchange={({ currentTarget }) => view.choose({ paper: currentTarget.value as Choices['paper'] })}
      >
        <option>A4</option>
        <option>Letter</option>
      </select>
      {#if kind === 'summary'}
        <label class="row">
          <input
            type="checkbox"
            checked={request.hasAppendix}
            onchange={({ currentTarget }) => view.choose({ hasAppendix: currentTarget.checked })}
          /> With the chart and the full log
        </label>
      {:else if kind === 'card'}
        <select aria-label="Whose card" bind:value={who}>
          {#each people as { id, name, isAway } (id)}<option value={id}>
              {name}{isAway ? ' (put away)' : ''}
            </option>{/each}
        </select>
      {:else if kind === 'recap' || kind === 'handout'}
        <select aria-label="Which session" bind:value={session}>
          <option value={undefined}>{start?.encounter ? "This encounter's session" : 'The last session played'}</option>
          {#each printable.value?.sessions.toReversed() ?? [] as { id, title } (id)}<option value={id}>
              {title}
            </option>{/each}
        </select>
      {/if}
    </div>
    <button disabled={!report} onclick={saveMarkdown}>Save Markdown</button>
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
  select {
    max-width: 220px;
  }
</style>
