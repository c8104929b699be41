<script lang="ts">
  import type { RosterQuery } from '../../preload/contract';
  import { ask } from '../bridge';
  import { openForm } from '../forms/open-form';
  import PasteDialog from '../import/PasteDialog.svelte';
  import Loaded from '../shell/Loaded.svelte';
  import OnScreen from '../shell/OnScreen.svelte';
  import { bar, dialogs, ui, view } from '../state';
  import { watch } from '../state/watch.svelte';
  import RosterStretch from './RosterStretch.svelte';
  import RosterTable from './RosterTable.svelte';
  import RosterTools from './RosterTools.svelte';
  import SheetView from './SheetView.svelte';

  const query: RosterQuery = $state({ text: '', show: 'all', most: 25 });
  const loaded = watch(() => ask('roster', $state.snapshot(query)));
  const roster = $derived(loaded.value);

  let isTable = $state(false);
  const shown = $derived(ui.sheet ?? view.selected[0] ?? roster?.people[0]?.id);
  $effect(() => {
    if (ui.sheet) isTable = false;
  });

  function showTable(): void {
    isTable = !isTable;
    ui.sheet = undefined;
  }

  /** The arrows open the sheet above or below. */
  function step(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!by) return;
    event.preventDefault();
    const buttons = Array.from(event.currentTarget.querySelectorAll('button'));
    const next = buttons[buttons.findIndex((each) => each === event.target) + by];
    next?.focus();
    next?.click();
  }
</script>

<div class="screen">
  <div class="pane list stack">
    <div class="row">
      <button class="primary" onclick={() => openForm('add')}>Add</button>
      {#if roster?.canRollPsion}<button onclick={() => bar.run({ line: 'npc', rolls: true })}>Roll a psion</button>{/if}
      <button onclick={() => dialogs.open(PasteDialog, {})}>Import…</button>
      <button aria-pressed={isTable} onclick={showTable}>Edit as a table</button>
    </div>
    <div class="row">
      <input
        class="grow"
        type="search"
        aria-label="Find by name, side or party"
        placeholder="Find"
        bind:value={query.text}
      />
      <select aria-label="Show" bind:value={query.show}>
        <option value="all">All</option>
        <option value="present">Present</option>
        <option value="away">Away</option>
        <option value="pcs">Players</option>
      </select>
    </div>
    <Loaded from={loaded} what="The roster">
      {#snippet children(roster)}<RosterTools {roster} {query} />{/snippet}
    </Loaded>
    {#if roster}
      <div class="people" role="presentation" onkeydown={step}>
        <OnScreen count={roster.total} size={query.most} rowHeight={28} tag="ul">
          {#snippet children(from)}
            <RosterStretch {roster} {query} {from}>
              {#snippet children({ id, name, isPresent })}
                <li>
                  <button class="item" aria-current={!isTable && id === shown} onclick={() => ui.openSheet(id)}>
                    {name}
                    {#if !isPresent}<span class="muted">away</span>{/if}
                  </button>
                </li>
              {/snippet}
            </RosterStretch>
          {/snippet}
        </OnScreen>
      </div>
    {/if}
  </div>
  <div class="pane grow">
    {#if isTable && roster}
      <h1 class="unseen">Roster</h1>
      <RosterTable {roster} {query} />
    {:else if shown}
      {#key shown}<SheetView id={shown} />{/key}
    {:else if roster}
      <h1>Nobody here yet</h1>
      <p class="muted">Add someone by name, or import them from a spreadsheet, a stat block or Foundry.</p>
    {/if}
  </div>
</div>

<style>
  .list {
    display: flex;
    flex-direction: column;
  }
  .people {
    flex: 1;
    min-height: 120px;
    margin: 0 -4px;
    padding: 4px;
    overflow: auto;
  }
</style>
