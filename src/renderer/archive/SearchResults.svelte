<script lang="ts">
  import type { Hit, SearchQuery } from '../../preload/contract';
  import { ask } from '../bridge';
  import { watch } from '../state/watch.svelte';
  import Damage from './Damage.svelte';

  let { query, onopen }: { query: Omit<SearchQuery, 'most'>; onopen: (hit: Hit) => void } = $props();

  const PAGE = 30;
  let most = $state(PAGE);
  const found = watch(() => ask('search', { ...query, most }));
  const total = $derived(found.value?.total);
</script>

<h1 aria-live="polite">{total === undefined ? 'Reading the archive…' : `${total} found`}</h1>
<Damage damage={found.value?.damage} />
<ul aria-label="Results">
  {#each found.value?.hits ?? [] as hit, index (index)}
    <li>
      <button class="item" onclick={() => onopen(hit)}><small class="muted">{hit.where}</small> {hit.text}</button>
    </li>
  {/each}
</ul>
{#if total === 0}<p class="muted">Every word has to appear. Try fewer, or widen the filters.</p>{/if}
{#if (total ?? 0) > most}<p><button onclick={() => (most += 5 * PAGE)}>Show more</button></p>{/if}

<style>
  h1 {
    font-size: 14px;
  }
  small {
    display: block;
  }
</style>
