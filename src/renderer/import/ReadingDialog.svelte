<script lang="ts">
  import Dialog from '../forms/Dialog.svelte';
  import { dialogs } from '../state';
  import { reading } from './reading.svelte';

  const { source, done, total } = $derived(reading.progress ?? { source: '', done: 0, total: 0 });
</script>

<Dialog title="Reading" width={420} focus=".foot button">
  <p>{source}{total > 0 ? `: ${done} of ${total}` : ''}</p>
  {#if total > 0}
    <progress aria-label="Read so far" max={total} value={done}></progress>
  {:else}
    <progress aria-label="Read so far"></progress>
  {/if}
  {#snippet footer()}<button onclick={dialogs.close}>Cancel</button>{/snippet}
</Dialog>

<style>
  progress {
    width: 100%;
    accent-color: var(--accent);
  }
</style>
