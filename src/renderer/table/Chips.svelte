<script lang="ts">
  import type { Chip } from '../../preload/contract';

  let { chips }: { chips: Chip[] } = $props();
</script>

{#each chips as { label, outcome, tone, detail, isPsi, entry, plan }, index (index)}
  <span class={['chip', tone, { psi: isPsi, planned: plan }]} data-chip={plan?.id} data-entry={entry} title={detail}>
    <span class="what">{isPsi ? '◆\u00a0' : ''}{label}</span>
    {#if outcome}<span class="outcome">{outcome}</span>{/if}
  </span>
{/each}

<style>
  .chip {
    display: flex;
    gap: 4px;
    min-width: 0;
    max-width: 100%;
    padding: 0 4px;
    overflow: hidden;
    border: 1px solid transparent;
    border-radius: 4px;
    background: var(--chip);
    font-size: 11.5px;
    line-height: 17px;
    white-space: nowrap;
    cursor: pointer;
  }
  /* What came of it is the last thing to be cut short. */
  span span {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .outcome {
    flex: none;
    max-width: 100%;
  }
  .psi {
    background: var(--psi-chip);
  }
  .harm .outcome {
    color: var(--bad);
    font-weight: 600;
  }
  .failure {
    border-color: var(--line);
    background: none;
    color: var(--muted);
  }
  .planned {
    border: 1px dashed var(--edge);
    background: none;
  }
  @media (width < 1100px) {
    .chip {
      gap: 2px;
      padding: 0 2px;
      font-size: 10px;
    }
  }
</style>
