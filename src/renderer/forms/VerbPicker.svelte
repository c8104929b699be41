<script lang="ts">
  import type { Id } from '../../preload/contract';
  import { ask } from '../bridge';
  import { ui } from '../state/ui.svelte';
  import { view } from '../state/view.svelte';
  import { watch } from '../state/watch.svelte';
  import Dialog from './Dialog.svelte';

  let { actor, second }: { actor?: Id; second?: number } = $props();

  let filter = $state('');
  const groups = watch(() => ask('verbs', { actor }));
  const found = $derived(
    (groups.value ?? [])
      .map(({ group, verbs }) => ({
        group,
        verbs: verbs.filter(({ verb, label }) => `${verb} ${label}`.toLowerCase().includes(filter.toLowerCase())),
      }))
      .filter(({ verbs }) => verbs.length > 0),
  );
  const who = $derived(
    view.selected.length > 1 ? `${view.selected.length} people` : view.rows.items.get(actor ?? '')?.name,
  );
  const title = $derived(actor ? `${who}: ${second ? `plan for second ${second}` : 'do what?'}` : 'All commands');

  function pick(verb: string | undefined, isActed = false): void {
    const names = view.selected.map((id) => view.rows.items.get(id)?.word).join(',');
    if (verb === 'wait') ui.dialog = { kind: 'downtime' };
    else if (verb) ui.openForm(verb, isActed ? { ...view.panel?.aimValues } : { who: names }, view.selected, second);
  }
</script>

<Dialog {title} width={760}>
  <form onsubmit={(event) => (event.preventDefault(), pick(found[0]?.verbs[0]?.verb, found[0]?.verbs[0]?.isActed))}>
    <input type="search" aria-label="Filter" placeholder="Filter" bind:value={filter} />
  </form>
  {#each found as { group, verbs } (group)}
    <div class="group">
      <h3 class="caption">{group}</h3>
      <div class="row">
        {#each verbs as { verb, label, help, isActed } (verb)}
          <button title={help.replaceAll('`', '')} onclick={() => pick(verb, isActed)}>{label}</button>
        {/each}
      </div>
    </div>
  {:else}
    <p class="muted">Nothing matches. Try fewer letters.</p>
  {/each}
</Dialog>

<style>
  .group {
    display: grid;
    grid-template-columns: 120px 1fr;
    align-items: baseline;
  }
</style>
