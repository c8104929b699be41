<script lang="ts">
  /** With no total, it only shows that work is going on. */
  let { label, done = 0, total = 0 }: { label: string; done?: number; total?: number } = $props();
</script>

{#if total > 0}
  <progress aria-label={label} max={total} value={done}></progress>
{:else}
  <progress aria-label={label}></progress>
{/if}

<style>
  progress {
    flex: 0 1 200px;
    width: 100%;
    accent-color: var(--accent);
  }
</style>
