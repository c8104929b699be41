<script lang="ts">
  import type { Roster, RosterQuery } from '../../preload/contract';
  import { ask } from '../bridge';
  import { openForm } from '../forms/open-form';
  import { bar, ui, view } from '../state';

  let { roster, query }: { roster: Roster; query: RosterQuery } = $props();

  let showsGroups = $state(false);

  async function save(as: 'csv' | 'txt'): Promise<void> {
    ui.notice = await ask('exportCharacters', { as, query: $state.snapshot(query) });
  }
</script>

<div>
  <details bind:open={showsGroups}>
    <summary>Parties and sides</summary>
    {#each showsGroups ? roster.groups : [] as { name, word } (name)}
      <div class="row">
        <span class="grow">{name}</span>
        <button class="small" aria-label="Bring in {name}" onclick={() => bar.runForm('join', { who: word })}>
          Bring in
        </button>
        <button class="small" aria-label="Put away {name}" onclick={() => bar.runForm('away', { who: word })}>
          Away
        </button>
      </div>
    {:else}
      <p class="muted">Give people a party or a side on their sheets, and they can come and go together.</p>
    {/each}
  </details>
  <details>
    <summary>Templates</summary>
    {#each roster.templates as name (name)}
      <div class="row">
        <span class="grow">{name}</span>
        <button class="small" aria-label="Add {name}" onclick={() => openForm('add', { name, copies: '1' })}>
          Add
        </button>
        <button
          class="small"
          aria-label="Delete the template {name}"
          onclick={() => bar.runForm('untemplate', { template: name })}
        >
          ×
        </button>
      </div>
    {/each}
  </details>
  <details>
    <summary>Export the {roster.total} listed</summary>
    <div class="row">
      <button class="small" onclick={() => save('csv')}>As CSV</button>
      {#if view.frame?.hasStatBlocks}<button class="small" onclick={() => save('txt')}>As stat blocks</button>{/if}
    </div>
  </details>
</div>

<style>
  summary {
    padding: 3px 0;
    color: var(--muted);
    cursor: pointer;
  }
  .row {
    padding: 1px 0 1px 12px;
  }
</style>
