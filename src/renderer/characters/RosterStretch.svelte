<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Roster, RosterQuery } from '../../preload/contract';
  import { ask } from '../bridge';
  import Loaded from '../shell/Loaded.svelte';
  import { watch } from '../state/watch.svelte';

  interface Props {
    /** The first stretch comes with it. */
    roster: Roster;
    query: RosterQuery;
    from: number;
    children: Snippet<[Roster['people'][number]]>;
  }

  let { roster, query, from, children: row }: Props = $props();

  const later = watch(() => (from === 0 ? undefined : ask('roster', { ...query, from })));
</script>

{#snippet rows({ people }: Roster)}
  {#each people as person (person.id)}{@render row(person)}{/each}
{/snippet}

{#if from === 0}{@render rows(roster)}{:else}<Loaded from={later} what="The roster" children={rows} />{/if}
