<script lang="ts">
  import type { Preview } from '../../preload/contract';

  let { figures }: { figures: Preview['figures'] } = $props();
</script>

{#each figures as { label, value, working }, index (index)}
  <span>
    {label} <b>{value}</b>
    {#if working}<span class="muted">({working})</span>{/if}
  </span>
{/each}
