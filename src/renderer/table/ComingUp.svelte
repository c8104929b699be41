<script lang="ts">
  import type { Clocks, Coming } from '../../preload/contract';
  import { bar } from '../state';

  let { coming, later = [], totals }: { coming: Coming[]; later?: Coming[]; totals?: Clocks['totals'] } = $props();

  let isUnfolded = $state(false);
</script>

{#snippet list(items: Coming[], total = 0)}
  <ol>
    {#each items as { when, date, text, isOwed, offer }, index (index)}
      <li title={date}>
        <b class={{ bad: isOwed }}>{when}</b>
        <span class="grow">{text}</span>
        {#if offer}<button class="small" onclick={() => bar.run(offer)}>{offer.label}</button>{/if}
      </li>
    {:else}
      <li class="muted">No clock is running{later.length > 0 ? ' in this fight' : ''}.</li>
    {/each}
    {#if total > items.length}<li class="muted">And {total - items.length} more.</li>{/if}
  </ol>
{/snippet}

<section>
  <h2 class="caption">Coming up</h2>
  {@render list(coming, totals?.soon)}
  {#if later.length > 0}
    <details bind:open={isUnfolded}>
      <summary class="muted">{totals?.later} more, beyond the fight</summary>
      {#if isUnfolded}{@render list(later, totals?.later)}{/if}
    </details>
  {/if}
</section>

<style>
  li {
    display: flex;
    align-items: baseline;
    gap: 6px;
    padding-top: 4px;
  }
  b {
    flex: none;
    min-width: 74px;
    color: var(--accent);
  }
  summary {
    padding-top: 4px;
    cursor: pointer;
  }
  b.bad {
    color: var(--bad);
  }
</style>
