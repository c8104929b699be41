<script lang="ts">
  import { view } from '../state';
  import type { Shown } from './grid';

  let { shown, onlook }: { shown: Shown; onlook: () => void } = $props();

  const encounter = $derived(view.heading?.encounter);
  const seconds = $derived(view.frame?.seconds ?? []);
  const unit = $derived(view.frame?.units.at(seconds.length > 0 ? -2 : 0)?.toLowerCase());
</script>

<div role="row" aria-rowindex="1" class={{ back: shown.isLookingBack }}>
  {#if shown.hasInitiative}<span role="columnheader">Init</span>{/if}
  <span role="columnheader" class="name">
    Name
    {#if seconds.length > 0 && encounter?.hasEarlier}
      <button class="plain" onclick={onlook}>
        {shown.isLookingBack ? `Back to this ${unit} ▸` : `◂ Last ${unit}`}
      </button>
    {/if}
  </span>
  {#each view.frame?.columns ?? [] as { label } (label)}<span role="columnheader">{label}</span>{/each}
  {#if view.frame?.armour}
    <span role="columnheader">{view.frame.armour}</span><span role="columnheader">Weapon</span>
  {/if}
  {#if encounter && seconds.length > 0}
    {#each seconds as second (second)}
      <span role="columnheader" class={['beat', { now: second === encounter.beat + 1 && !shown.isLookingBack }]}>
        <span class="unit">{shown.isLookingBack ? 'Last ·' : 'Second'}</span>
        {second}
      </span>
    {/each}
  {:else if encounter}
    <span role="columnheader">Used</span>
    {#if shown.hasLastRound}<span role="columnheader" class="beat">Last {unit}</span>{/if}
    <span role="columnheader" class="beat now">This {unit}</span>
  {/if}
  {#if shown.hasLater}<span role="columnheader" class="beat">Later</span>{/if}
</div>

<style>
  div {
    position: sticky;
    z-index: 1;
    top: 0;
    display: grid;
    grid-template-columns: inherit;
    padding-left: 16px;
    border-bottom: 1px solid var(--line);
    background: var(--page);
    color: var(--muted);
    font-size: 11px;
    font-weight: 600;
    line-height: 23px;
    white-space: nowrap;
  }
  .name,
  .beat {
    display: flex;
    gap: 3px;
    min-width: 0;
  }
  button {
    min-height: 0;
    margin: 0 10px 0 auto;
    outline-offset: -2px;
    font-weight: 400;
  }
  .unit,
  button {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .beat {
    padding-left: 5px;
    border-left: 1px solid var(--line);
  }
  .now {
    background: var(--now);
  }
  .now,
  .back .beat,
  .back button {
    color: var(--accent);
  }
</style>
