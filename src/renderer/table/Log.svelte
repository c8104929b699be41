<script lang="ts">
  import { view } from '../state';
  import LogRow from './LogRow.svelte';
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
<div class="log" role="log" aria-label="Log" tabindex="0">
  <div>
    {#each view.log.order as id (id)}
      {const line = $derived(view.log.items.get(id))}
      {#if line}<LogRow {line} />{/if}
    {/each}
  </div>
</div>

<style>
  /* A reversed column stays scrolled to its end without any script. */
  .log {
    display: flex;
    flex: 1 0 105px;
    flex-direction: column-reverse;
    margin-top: -1px;
    padding: 2px 8px 2px 16px;
    overflow: auto;
    border-top: 1px solid var(--line);
    outline-offset: -2px;
    contain: strict;
  }
  @media (height < 600px) {
    .log {
      flex-basis: 45px;
    }
  }
</style>
