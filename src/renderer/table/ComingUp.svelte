<script lang="ts">
  import type { Coming } from '../../preload/contract';
  import { bar } from '../state';

  let { coming }: { coming: Coming[] } = $props();
</script>

<section>
  <h2 class="caption">Coming up</h2>
  <ol>
    {#each coming as { when, date, text, isOwed, offer }, index (index)}
      <li title={date}>
        <b class={{ bad: isOwed }}>{when}</b>
        <span class="grow">{text}</span>
        {#if offer}<button class="small" onclick={() => bar.run(offer)}>{offer.label}</button>{/if}
      </li>
    {:else}
      <li class="muted">No clock is running.</li>
    {/each}
  </ol>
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
    min-width: 50px;
    color: var(--accent);
  }
  b.bad {
    color: var(--bad);
  }
</style>
