<script lang="ts">
  import type { Hit, SearchQuery } from '../../preload/contract';
  import { ask } from '../bridge';
  import Loaded from '../shell/Loaded.svelte';
  import { watch } from '../state/watch.svelte';
  import Damage from './Damage.svelte';

  let { query, onopen }: { query: Omit<SearchQuery, 'most'>; onopen: (hit: Hit) => void } = $props();

  const PAGE = 30;
  let most = $state(PAGE);
  const found = watch(() => ask('search', { ...query, most }));
  const heading = $derived(found.value ? `${found.value.total} found` : 'Reading the archive…');
</script>

{#if found.failure === undefined}<h1 aria-live="polite">{heading}</h1>{/if}
<Loaded from={found} what="The search">
  {#snippet children({ total, hits, damage })}
    <Damage {damage} />
    <ul aria-label="Results">
      {#each hits as hit, index (index)}
        <li>
          <button class="item" onclick={() => onopen(hit)}><small class="muted">{hit.where}</small> {hit.text}</button>
        </li>
      {/each}
    </ul>
    {#if total === 0}<p class="muted">Every word has to appear. Try fewer, or widen the filters.</p>{/if}
    {#if total > most}<p><button onclick={() => (most += 5 * PAGE)}>Show more</button></p>{/if}
  {/snippet}
</Loaded>

<style>
  h1 {
    font-size: 14px;
  }
  small {
    display: block;
  }
</style>
