<script lang="ts">
  import type { LogLine } from '../../preload/contract';
  import { bar } from '../state';

  /** Where many are on screen, the buttons are left to the mouse: `star` and `share` do the same by key. */
  let { line, isTabbable = false }: { line: LogLine; isTabbable?: boolean } = $props();
  const tabindex = $derived(isTabbable ? 0 : -1);
</script>

<div class="entry">
  <span class="when muted mono">{line.when}</span>
  <span class={['grow text', { note: line.kind === 'note' }]}>{line.text}</span>
  {#if line.kind === 'note'}
    <button class="plain muted" {tabindex} onclick={() => bar.runForm('share', { entry: line.id })}>
      {line.isShared ? 'Shared' : 'Private'}
    </button>
  {/if}
  <button
    class={['plain star', { on: line.isStarred }]}
    {tabindex}
    aria-label={line.isStarred ? 'Unstar' : 'Star'}
    onclick={() => bar.runForm('star', { entry: line.id })}
  >
    {line.isStarred ? '★' : '☆'}
  </button>
</div>

<style>
  .entry {
    display: flex;
    flex: none;
    align-items: baseline;
    gap: 10px;
    line-height: 20px;
    contain: content;
  }
  .when {
    flex: none;
    font-size: 11px;
  }
  .text {
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
  .note {
    padding-left: 8px;
    border-left: 2px solid var(--psi);
  }
  button {
    min-height: 0;
    font-size: 12px;
    outline-offset: -2px;
  }
  .star {
    width: 24px;
    color: var(--muted);
    text-align: center;
  }
  .star.on {
    color: var(--accent);
  }
</style>
