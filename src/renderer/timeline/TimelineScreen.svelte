<script lang="ts">
  import type { Id } from '../../preload/contract';
  import Damage from '../archive/Damage.svelte';
  import { ask } from '../bridge';
  import { openForm } from '../forms/open-form';
  import Loaded from '../shell/Loaded.svelte';
  import OnScreen from '../shell/OnScreen.svelte';
  import { dialogs, view } from '../state';
  import { watch } from '../state/watch.svelte';
  import ComingUp from '../table/ComingUp.svelte';
  import Chart from './Chart.svelte';
  import DowntimeDialog from './DowntimeDialog.svelte';
  import Lanes from './Lanes.svelte';

  const HOUR = 3600;
  const REACHES = {
    '2 hours': 2 * HOUR,
    'A day': 24 * HOUR,
    '3 days': 72 * HOUR,
    '3 weeks': 504 * HOUR,
    'A year': 8760 * HOUR,
  };

  let id: Id | undefined = $state();
  let reach = $state(24 * HOUR);
  const loaded = watch(() => ask('timeline', { id, reach }));
  const chart = $derived(loaded.value?.chart);
  const people = $derived(loaded.value?.people ?? []);
  const isFlat = ({ past, forecast }: { past: unknown[]; forecast: unknown[] }): boolean =>
    past.length <= 2 && forecast.length <= 1;
  const plotted = $derived(chart?.series.filter((series) => !isFlat(series)) ?? []);
  const shown = $derived(plotted.length > 0 ? plotted : (chart?.series.slice(0, 1) ?? []));
</script>

<div class="screen">
  <div class="pane list stack">
    <div class="row">
      <button class="primary" onclick={() => dialogs.open(DowntimeDialog, {})}>Downtime</button>
      <button onclick={() => openForm('remind')}>Reminder</button>
      <button onclick={() => openForm('date', { date: view.heading?.date ?? '' })}>Date</button>
    </div>
    <div>
      <button class="item" aria-current={!chart} onclick={() => (id = undefined)}><b>The whole party</b></button>
      <OnScreen tag="ul" count={people.length} rowHeight={28}>
        {#snippet children(from, to)}
          {#each people.slice(from, to) as person (person.id)}
            <li>
              <button class="item" aria-current={person.id === chart?.id} onclick={() => (id = person.id)}>
                {person.name}
              </button>
            </li>
          {/each}
        {/snippet}
      </OnScreen>
    </div>
  </div>
  <div class="pane grow stack">
    <Loaded from={loaded} what="The timeline">
      {#if chart}
        <div class="row">
          <h1 class="grow">{chart.name}</h1>
          {#each Object.entries(REACHES) as [label, seconds] (label)}
            <button class="small" aria-pressed={reach === seconds} onclick={() => (reach = seconds)}>{label}</button>
          {/each}
        </div>
        <Damage damage={chart.damage} />
        {#each shown as series, index (series.label)}<Chart {chart} {series} isMain={index === 0} />{/each}
        <p class="muted">
          Solid is the past, and dashed the forecast if no roll changes anything, with time spent as Downtime first
          offers it. ◆ use, {chart.marks.some(({ kind }) => kind === 'dose') ? '▲ dose, ' : ''}○ expiry or event.
        </p>
        {const ready = $derived(chart.affords.filter(({ isNow }) => isNow))}
        {const waiting = $derived(chart.affords.filter(({ isNow }) => !isNow))}
        {#if waiting.length > 0}
          <table>
            <thead><tr><th>Power</th><th>Least cost</th><th>Can afford it</th></tr></thead>
            <tbody>
              {#each waiting as { label, cost, when } (label)}
                <tr><td>{label}</td><td>{cost}</td><td>{when}</td></tr>
              {/each}
            </tbody>
          </table>
        {/if}
        {#if ready.length > 0}<p>
            <b>Can afford now:</b>
            {ready.map(({ label, cost }) => `${label} (${cost})`).join(', ')}.
          </p>{/if}
      {:else if loaded.value?.party}
        <Lanes party={loaded.value.party} onpick={(picked) => (id = picked)} />
      {:else}
        <h1>Nobody is present</h1>
        <p class="muted">Add people on the Table, and their recovery will be plotted here.</p>
      {/if}
    </Loaded>
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <div class="pane side" tabindex="0" role="group" aria-label="Coming up">
    {#if loaded.value}<ComingUp coming={loaded.value.coming} />{/if}
  </div>
</div>
