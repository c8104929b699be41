<script lang="ts">
  import { scaleLinear } from 'd3-scale';
  import type { Id, Timeline } from '../../preload/contract';

  let { party, onpick }: { party: NonNullable<Timeline['party']>; onpick: (id: Id) => void } = $props();

  const percent = $derived(scaleLinear([party.now, party.to], [0, 100]));
  const ticks = $derived(party.ticks.filter(({ at }) => percent(at) > 4 && percent(at) < 96));
</script>

<h1>{party.verdict}</h1>
<ul aria-label="Recovery">
  <li aria-hidden="true">
    <span></span>
    <div class="plot axis muted">
      {#each ticks as { at, label } (at)}<small style:left="{percent(at)}%">{label}</small>{/each}
    </div>
  </li>
  {#each party.lanes as { id, name, verdict, fitAt, tracks } (id)}
    <li>
      <button class="plain" onclick={() => onpick(id)}>
        <b>{name}</b>
        <small class={fitAt === null ? 'bad' : 'muted'}>{verdict}</small>
      </button>
      <div class="plot">
        {#each ticks as { at } (at)}<i class="rule" style:left="{percent(at)}%"></i>{/each}
        {#each tracks as { label, isPower, stretches, ends } (label)}
          <p class="track">
            <small>{label} <span class="muted">· {ends}</span></small>
            {#each stretches as [from, to] (from)}
              <i
                class={['bar', { power: isPower, endless: to === null }]}
                style:left="{percent(from)}%"
                style:width="{percent(to ?? party.to) - percent(from)}%"
              ></i>
            {/each}
          </p>
        {/each}
      </div>
    </li>
  {/each}
</ul>
{#if party.more > 0}<p class="muted">{party.more} more are in the list.</p>{/if}
<p class="muted">
  A bar runs for as long as a figure is below normal, if no roll changes anything and time is spent as Downtime first
  offers it. Pick a name for their chart.
</p>

<style>
  li {
    display: grid;
    grid-template-columns: minmax(110px, min(30%, 230px)) 1fr;
    gap: 10px;
    border-bottom: 1px solid var(--line);
  }
  li button {
    align-self: center;
    margin: 6px 0;
  }
  button small {
    display: block;
  }
  .plot {
    position: relative;
    display: grid;
    align-content: center;
    padding-bottom: 6px;
    border-left: 1px solid var(--accent);
  }
  .axis {
    height: 20px;
  }
  .axis small {
    position: absolute;
    translate: -50%;
    white-space: nowrap;
  }
  .rule {
    position: absolute;
    height: 100%;
    border-left: 1px solid var(--line);
  }
  .track {
    position: relative;
    padding: 2px 0 8px 6px;
  }
  .bar {
    position: absolute;
    bottom: 0;
    min-width: 3px;
    height: 7px;
    border-radius: 0 4px 4px 0;
    background: var(--bad);
  }
  .power {
    background: var(--psi);
  }
  .endless {
    mask: linear-gradient(to right, #000 85%, transparent);
  }
</style>
