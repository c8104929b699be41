<script lang="ts">
  import { byGroup, type Addition } from './groups';

  /** What could be added to a sheet, folded away until it is wanted. */
  let { label, offers }: { label: string; offers: Addition[] } = $props();

  let details: HTMLDetailsElement | undefined = $state();
  const groups = $derived(byGroup(offers));

  function pick(add: () => void): void {
    details?.removeAttribute('open');
    details?.querySelector('summary')?.focus();
    add();
  }
</script>

{#if offers.length > 0}
  <details bind:this={details}>
    <summary>{label}</summary>
    {#each groups as [group, members] (group)}
      <div class="row" role="group" aria-label={group}>
        {#if groups.length > 1}<span class="muted">{group}</span>{/if}
        {#each members as { label, add } (label)}<button class="small" onclick={() => pick(add)}>{label}</button>{/each}
      </div>
    {/each}
  </details>
{/if}

<style>
  summary {
    width: fit-content;
    padding: 3px 0;
    color: var(--muted);
    cursor: pointer;
  }
  .row {
    gap: 4px;
    padding: 3px 0;
  }
  span {
    width: 90px;
  }
</style>
