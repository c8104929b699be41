<script lang="ts">
  import type { Offer } from '../../preload/contract';
  import Failure from '../shell/Failure.svelte';
  import type { Previewed } from '../state/bar.svelte';
  import DicePools from './DicePools.svelte';
  import Figures from './Figures.svelte';
  import Working from './Working.svelte';

  interface Props {
    preview: Previewed;
    isEntered: boolean;
    onoffer: (offer: Offer) => void;
    onforce: () => void;
    onretry: () => void;
  }

  let { preview, isEntered, onoffer, onforce, onretry }: Props = $props();
  const { figures, outcome, warnings, chances, pools, ask, problem, failure, differences = [] } = $derived(preview);
</script>

{#if failure !== undefined}<Failure what="The preview" cause={failure} {onretry} />{/if}
<Working isPreviewing={preview.isOnItsWay} />
{#if figures.length > 0 || outcome}
  <p class="line">
    <Figures {figures} />
    {#if outcome}<span>{outcome}</span>{/if}
  </p>
{/if}
{#each differences as difference, index (index)}<p class="difference">{difference}</p>{/each}
{#if chances}
  <p class="line">
    {#each chances as { label, odds } (label)}<span>{label} <b>{odds}</b></span>{/each}
  </p>
{/if}
{#if pools}<DicePools {pools} />{/if}
{#each warnings as warning (warning)}<p class="warning">⚠ {warning}</p>{/each}
{#if problem}
  <p class={['row', { bad: isEntered || problem.rule, muted: !isEntered && !problem.rule }]}>
    <span>
      {#if problem.rule}<b>{problem.rule}:</b>{/if}
      {problem.message}
      {#if problem.fits.length > 0}What would fit: {problem.fits.slice(0, 12).join(', ')}{/if}
    </span>
    {#if problem.isForceable}<button type="button" class="small" onclick={onforce}>
        Force it <kbd>Shift Enter</kbd>
      </button>{/if}
    {#each problem.ways ?? [] as way (way.label)}
      <button type="button" class="small" onclick={() => onoffer(way)}>{way.label}</button>
    {/each}
  </p>
{:else if ask}
  <p class="row offers">
    <span>
      {#if ask.dice}<b class="dice">{ask.dice}</b>{/if}
      {ask.prompt}
    </span>
    {#each ask.offers as offer, index (index)}
      <button type="button" class="small" onclick={() => onoffer(offer)}>{offer.label}</button>
    {/each}
  </p>
{/if}

<style>
  .line {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 20px;
  }
  .line b {
    font-size: 14px;
  }
  .warning,
  .dice {
    color: var(--accent);
  }
  .offers {
    gap: 4px;
  }
  .offers span {
    margin-right: 6px;
  }
  button {
    min-width: 26px;
    color: var(--text);
  }
</style>
