<script lang="ts">
  import type { Preview } from '../../preload/contract';

  let { pools }: { pools: NonNullable<Preview['pools']> } = $props();
  const fates = { miss: 'no effect', cancelled: 'matched', counts: 'counts' };
</script>

<p class="row">
  {#each pools as { label, faces } (label)}
    <span class="label">{label}</span>
    {#each faces as { face, fate }, index (index)}
      <span class="die {fate}" title={fates[fate]}>{face}<span class="unseen"> {fates[fate]},</span></span>
    {/each}
  {/each}
</p>

<style>
  p {
    gap: 3px;
  }
  .label {
    margin: 0 4px 0 14px;
  }
  .label:first-child {
    margin-left: 0;
  }
  .die {
    position: relative;
    width: 24px;
    border: 1px solid var(--edge);
    border-radius: 4px;
    line-height: 20px;
    text-align: center;
  }
  .miss {
    border-color: transparent;
    color: var(--muted);
  }
  .cancelled {
    text-decoration: line-through;
  }
  .counts {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 600;
  }
</style>
