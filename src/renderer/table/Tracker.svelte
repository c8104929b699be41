<script lang="ts">
  import type { Id } from '../../preload/contract';
  import { view } from '../state';
  import TrackerRow from './TrackerRow.svelte';

  const WIDTHS = { pips: '54px', health: 'var(--pool)', power: 'var(--pool)', upp: '92px', text: '58px' };

  const seconds = $derived(view.frame?.seconds ?? []);
  const sitsBySide = $derived(view.frame?.sitsBySide);
  const isFighting = $derived(view.heading?.encounter !== undefined);
  const hasInitiative = $derived(isFighting && !sitsBySide);
  const beat = $derived(view.heading?.encounter?.beat ?? -1);
  const up = $derived(view.heading?.encounter?.up?.id);
  const selected = $derived(view.selected);
  const columns = $derived(view.frame?.columns ?? []);
  const armour = $derived(view.frame?.armour);
  const arms = $derived(armour ? [`${12 + 6 * armour.length}px`, 'var(--weapon)'] : []);
  const beats = $derived(
    !isFighting
      ? '1.4fr'
      : seconds.length > 0
        ? `repeat(${seconds.length}, minmax(0, 1fr))`
        : 'var(--used) minmax(0, 1.6fr)',
  );
  const template = $derived(
    `${hasInitiative ? '34px' : ''} minmax(120px, 1.9fr) ${columns.map(({ shape }) => WIDTHS[shape]).join(' ')} ${arms.join(' ')} ${beats}`,
  );

  const sideOf = (id: Id | undefined): string | undefined => view.rows.items.get(id ?? '')?.side;

  // The grid is sized by hand. Left to size itself, a change in one row would lay out all 200.
  const [HEAD, ROW] = [25, 31];
  const plainHeight = $derived(HEAD + ROW * view.rows.order.length);
  let wrapped = $state(0);

  function measure(rows: HTMLElement): () => void {
    // A frame later, since resizing the grid from inside its own observer is an error.
    const observer = new ResizeObserver(() =>
      requestAnimationFrame(() => (wrapped = Math.max(0, rows.offsetHeight + 1 - plainHeight))),
    );
    observer.observe(rows);
    return () => observer.disconnect();
  }

  let element: HTMLElement | undefined = $state();
  $effect(() => {
    void view.rows.order;
    element?.querySelector(`[data-id="${selected.at(-1)}"]`)?.scrollIntoView({ block: 'nearest' });
  });
</script>

<div
  bind:this={element}
  class="tracker"
  role="grid"
  aria-label="Tracker"
  aria-multiselectable="true"
  tabindex="0"
  style:--columns={template}
  style:flex-basis="{plainHeight + wrapped}px"
>
  <div class="rows" {@attach measure}>
    {#if seconds.length > 0 && isFighting}
      <div class="present" aria-hidden="true">
        <span style:grid-column={columns.length + arms.length + 3 + beat}></span>
      </div>
    {/if}
    <div role="row" class="head">
      {#if hasInitiative}<span role="columnheader">Init</span>{/if}
      <span role="columnheader">Name</span>
      {#each columns as { label } (label)}<span role="columnheader">{label}</span>{/each}
      {#if armour}<span role="columnheader">{armour}</span><span role="columnheader">Weapon</span>{/if}
      {#if isFighting && seconds.length > 0}
        {#each seconds as second (second)}<span role="columnheader" class={['beat', { now: second === beat + 1 }]}>
            <span class="unit">Second</span>
            {second}
          </span>{/each}
      {:else if isFighting}
        <span role="columnheader">Used</span>
        <span role="columnheader" class="beat">This {view.frame?.units[0]?.toLowerCase()}</span>
      {/if}
    </div>
    {#each view.rows.order as id, index (id)}
      {const row = $derived(view.rows.items.get(id))}
      {#if row}
        {#if sitsBySide && row.side !== sideOf(view.rows.order[index - 1])}
          {const side = $derived(view.sides.find(({ name }) => name === row.side))}
          <div role="row" class="side">
            <span role="rowheader">
              <b>{row.side || 'No side'}</b> <span class="muted">{side?.figures}</span>
              {#if side?.hasInitiative}<b class="now">★ holds the initiative</b>{/if}
            </span>
          </div>
        {/if}
        <TrackerRow {row} {hasInitiative} isUp={id === up} isSelected={selected.includes(id)} />
      {/if}
    {/each}
  </div>
</div>

<style>
  .tracker {
    --pool: 88px;
    --used: 130px;
    --weapon: 104px;
    min-height: 0;
    overflow: auto;
    outline-offset: -2px;
    scroll-padding: 56px 0 32px;
    contain: strict;
  }
  .rows {
    position: relative;
    min-width: 600px;
  }
  .head,
  .present {
    display: grid;
    grid-template-columns: var(--columns);
    padding-left: 16px;
  }
  .head {
    position: sticky;
    z-index: 1;
    top: 0;
    border-bottom: 1px solid var(--line);
    background: var(--page);
    color: var(--muted);
    font-size: 11px;
    font-weight: 600;
    line-height: 23px;
  }
  .present {
    position: absolute;
    inset: 0;
    pointer-events: none;
  }
  .present span,
  .beat.now {
    background: var(--now);
  }
  .beat {
    padding-left: 6px;
    border-left: 1px solid var(--line);
  }
  .now {
    color: var(--accent);
  }
  .side {
    padding: 1px 16px;
    border-bottom: 1px solid var(--line);
    background: var(--panel);
  }
  .side b:first-child {
    text-transform: capitalize;
  }
  .side b + *,
  .side .now {
    margin-left: 10px;
  }
  @media (width < 1100px) {
    .tracker {
      --pool: 50px;
      --used: 70px;
      --weapon: 60px;
    }
    .beat {
      padding-left: 3px;
      white-space: nowrap;
    }
    .unit {
      display: inline-block;
      max-width: calc(100% - 12px);
      overflow: hidden;
      text-overflow: ellipsis;
      vertical-align: top;
    }
  }
</style>
