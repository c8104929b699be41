<script lang="ts">
  import { onDestroy } from 'svelte';
  import { work } from '../state';

  let { isPreviewing = false }: { isPreviewing?: boolean } = $props();

  // Closing a form gives up its line.
  onDestroy(() => work.line !== undefined && work.cancel());
</script>

{#if work.line !== undefined || isPreviewing}
  <p class="row muted">
    {work.line === undefined ? 'The preview is on its way…' : 'Working…'}
    <progress aria-label="Done so far" value={work.share ?? 0}></progress>
    {#if work.line !== undefined}
      <button type="button" class="small" onclick={() => work.cancel()}>Stop <kbd aria-hidden="true">Esc</kbd></button>
    {/if}
  </p>
{/if}

<style>
  progress {
    accent-color: var(--accent);
  }
</style>
