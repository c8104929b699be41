<script lang="ts">
  import type { Id } from '../../preload/contract';
  import { ask } from '../bridge';
  import { bar } from '../state/bar.svelte';
  import { ui } from '../state/ui.svelte';
  import { watch } from '../state/watch.svelte';
  import LogRow from '../table/LogRow.svelte';
  import ReplayView from './ReplayView.svelte';
  import Summary from './Summary.svelte';

  let { id, entry }: { id: Id; entry?: Id } = $props();

  const loaded = watch(() => ask('scene', { id }));
  const scene = $derived(loaded.value);
  let isReplaying = $state(false);

  function takeToTable(line: string): void {
    if (bar.run({ line })) ui.screen = 'table';
  }

  async function copy(): Promise<void> {
    const entered = await ask('copyEncounter', { id });
    if (typeof entered === 'string') return void (ui.notice = { message: entered, isFailure: true });
    bar.take(entered);
    if (entered.isAccepted) ui.notice = { message: 'The copy is prepared, at the top of the list.' };
  }
</script>

{#if typeof scene === 'object'}
  {const { title, subtitle, state, summary, isShared, cast, lines, moments } = $derived(scene)}
  <div class="row">
    <h1 class="grow">{title}</h1>
    {#if state === 'prepared'}
      <button class="primary" onclick={() => takeToTable(`start ${id}`)}>Start</button>
      <button onclick={() => ui.openForm('prepare', { title, with: cast.join(',') })}>Change who is in it</button>
      <button onclick={() => (bar.run({ line: `discard ${id}` }), (ui.scene = undefined))}>Discard</button>
    {:else if state === 'paused'}
      <button class="primary" onclick={() => takeToTable(`resume ${id}`)}>Resume</button>
    {:else if state === 'running'}
      <button onclick={() => bar.run({ line: 'pause' })}>Pause</button>
    {/if}
    {#if moments > 0}
      <button aria-pressed={isReplaying} onclick={() => (isReplaying = !isReplaying)}>Replay</button>
      <button onclick={() => (ui.dialog = { kind: 'printouts', request: { encounter: id } })}>Print</button>
    {/if}
    {#if state !== 'interlude'}<button onclick={copy}>Copy</button>{/if}
    {#if lines.length > 0}<button onclick={async () => (ui.notice = await ask('saveLog', { id }))}>
        Log as CSV
      </button>{/if}
  </div>
  <p class="muted">{subtitle}</p>
  {#if isReplaying}
    <ReplayView {id} {moments} />
  {:else}
    {#if state !== 'interlude'}
      <Summary about={id} {summary} />
      <label class="row">
        <input type="checkbox" checked={isShared} onchange={() => bar.run({ line: `share ${id}` })} /> The players' copy has
        this summary
      </label>
    {/if}
    {#if cast.length > 0}<p>{cast.join(', ').replaceAll('"', '')}</p>{/if}
    <div>
      {#each lines as line (line.id)}
        <div
          class={['line', { found: line.id === entry }]}
          {@attach (row) => void (line.id === entry && row.scrollIntoView({ block: 'center' }))}
        >
          <LogRow {line} isTabbable />
        </div>
      {:else}
        {#if state === 'interlude'}<p class="muted">
            Nothing has happened yet. What you play on the Table is kept here.
          </p>{/if}
      {/each}
    </div>
  {/if}
{:else if scene}
  <h1>This part of the archive cannot be read</h1>
  <p class="muted">{scene}</p>
{/if}

<style>
  h1 {
    min-width: 200px;
  }
  .line {
    content-visibility: auto;
    contain-intrinsic-block-size: auto 20px;
  }
  .found {
    background: var(--raised);
  }
</style>
