<script lang="ts">
  import type { CellView } from '../../preload/contract';

  let { cell }: { cell: CellView } = $props();

  const MOST_PIPS = 5;
</script>

{#if cell.shape === 'text'}
  {cell.text}
{:else if cell.shape === 'upp'}
  <span class="upp">
    {#each cell.digits as { stat, digit, now, normal } (stat)}<span
        class={{ low: now < normal, high: now > normal }}
        title="{stat} {now} of {normal}"
      >
        {digit}{#if now > 15}<sub>{now}</sub>{/if}
      </span>{/each}
  </span>
{:else if cell.shape === 'pips' && Math.max(cell.now, cell.normal) <= MOST_PIPS}
  <span class="pips" role="img" aria-label="{cell.now} of {cell.normal}">
    {'●'.repeat(cell.now)}<span class="muted">{'○'.repeat(Math.max(0, cell.normal - cell.now))}</span>
  </span>
{:else}
  {#if cell.shape !== 'pips'}<span
      class="gauge {cell.shape}"
      style:--full="{Math.min(100, (100 * cell.now) / (cell.normal || 1))}%"
    ></span>{/if}
  <span><b>{cell.now}</b><span class="muted">/{cell.normal}</span></span>
{/if}

<style>
  .pips {
    color: var(--accent);
    font-size: 10px;
  }
  .gauge {
    --ink: var(--good);
    width: 26px;
    height: 5px;
    border-radius: 3px;
    background: linear-gradient(to right, var(--ink) var(--full), var(--chip) 0);
  }
  .power {
    --ink: var(--psi);
  }
  .upp {
    font: 14px var(--mono);
    letter-spacing: 1px;
  }
  .low {
    color: var(--bad);
    text-decoration: underline;
  }
  .high {
    color: var(--good);
    text-decoration: overline;
  }
  sub {
    font-size: 9px;
    letter-spacing: 0;
  }
  @media (width < 1100px) {
    .gauge {
      display: none;
    }
  }
</style>
