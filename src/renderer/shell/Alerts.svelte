<script lang="ts">
  import { saveAs } from '../app-commands';
  import { ask } from '../bridge';
  import { view } from '../state/view.svelte';

  const failure = $derived(view.shell?.failure);
</script>

{#if failure}
  <div role="alert" class="row">
    <p class="grow">
      {failure.message}
      {#if failure.backup}The last good backup is from {new Date(failure.backup.time).toLocaleString()}: {failure.backup
          .holds}.{/if}
    </p>
    {#if failure.backup}<button class="primary" onclick={() => ask('recover')}>
        Restore the last good backup
      </button>{/if}
    <button onclick={() => ask('dismiss')}>Dismiss</button>
  </div>
{/if}
{#if view.save?.failure}
  <div role="alert" class="row">
    <p class="grow">{view.save.failure} You can play on, and the console keeps trying.</p>
    <button class="primary" onclick={saveAs}>Save As…</button>
  </div>
{/if}
{#if view.save?.conflict}
  <div role="alert" class="row">
    <p class="grow">{view.save.conflict}</p>
    <button onclick={() => ask('dismiss')}>Dismiss</button>
  </div>
{/if}

<style>
  div {
    flex: none;
    padding: 8px 16px;
    border-bottom: 1px solid var(--bad);
    background: var(--bad-wash);
    overflow-wrap: anywhere;
  }
</style>
