<script lang="ts">
  import type { Id } from '../../preload/contract';
  import { ask } from '../bridge';
  import Loaded from '../shell/Loaded.svelte';
  import { watch } from '../state/watch.svelte';
  import LogRow from '../table/LogRow.svelte';

  /** `found` is the entry to scroll to. */
  let { id, from, to, found }: { id: Id; from: number; to: number; found?: Id } = $props();

  const loaded = watch(() => ask('logLines', { id, from, to }));

  function scrollTo(row: HTMLElement): void {
    row.scrollIntoView({ block: 'center' });
  }
</script>

<Loaded from={loaded} what="This part of the log">
  {#snippet children(lines)}
    {#each lines as line (line.id)}
      <div class={{ found: line.id === found }} {@attach line.id === found ? scrollTo : undefined}>
        <LogRow {line} isTabbable />
      </div>
    {/each}
  {/snippet}
</Loaded>

<style>
  .found {
    background: var(--raised);
  }
</style>
