<script lang="ts">
  import type { Chip, Row } from '../../preload/contract';
  import { openForm } from '../forms/open-form';
  import { pickVerb } from '../forms/pick-verb';
  import { dialogs, view } from '../state';
  import Cell from './Cell.svelte';
  import { correctEntry, insertAt } from './correct';
  import { markerOf } from './markers';
  import PlanDialog from './PlanDialog.svelte';
  import { DRAGGED_ROW, movePast } from './reorder';

  let {
    row,
    isUp,
    isSelected,
    hasInitiative,
  }: { row: Row; isUp: boolean; isSelected: boolean; hasInitiative: boolean } = $props();

  const marker = $derived(markerOf(view.sides.findIndex(({ name }) => name === row.side)));
  const weapon = $derived(row.arms.weapon);

  /** A plain click selects the row. On a cell with a purpose, it also opens that. */
  function onclick({ target, shiftKey, ctrlKey, metaKey }: MouseEvent): void {
    const { beat, key, chip, entry } =
      (target as HTMLElement).closest<HTMLElement>('[data-beat], [data-key], [data-chip], [data-entry]')?.dataset ?? {};
    if (shiftKey || ctrlKey || metaKey)
      return view.select(isSelected ? view.selected.filter((id) => id !== row.id) : [...view.selected, row.id]);
    if (!isSelected || (beat ?? key) === undefined) view.select([row.id]);
    const planned = row.beats.flatMap(({ chips }) => chips).find(({ plan }) => plan && plan.id === chip);
    const { beat: present = 0, moment = [] } = view.heading?.encounter ?? {};
    const second = Number(beat) + 1;
    if (planned) void dialogs.open(PlanDialog, { row, chip: planned });
    else if (entry) correctEntry(entry);
    else if (Number(beat) < present)
      void insertAt([...moment.slice(0, -1).map(([, count]) => count), second].join('.'), row.id);
    else if (beat) void pickVerb(row.id, Number(beat) > present ? second : undefined);
    else if (key) openForm(key);
  }

  function ondrop(event: DragEvent & { currentTarget: HTMLElement }): void {
    const mover = view.rows.items.get(event.dataTransfer?.getData(DRAGGED_ROW) ?? '');
    if (mover && mover !== row && row.initiative !== undefined) movePast(mover, row);
  }

  const titleOf = ({ detail, hasFailed }: Chip): string => (hasFailed ? `Failed. ${detail}` : detail);
</script>

<!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus (the arrow keys select rows from the command bar) -->
<div
  role="row"
  data-id={row.id}
  aria-current={isUp || undefined}
  aria-selected={isSelected}
  class={{ out: row.isOut }}
  draggable={row.initiative !== undefined || view.frame?.hasRangeLine}
  {onclick}
  ondragstart={({ dataTransfer }) => dataTransfer?.setData(DRAGGED_ROW, row.id)}
  ondragover={(event) => event.preventDefault()}
  {ondrop}
>
  {#if hasInitiative}<span role="gridcell" class="muted">{row.initiative}</span>{/if}
  <span role="rowheader">
    <b data-marker={marker?.shape} style:--marker={marker?.colour} title={row.side}>{row.name}</b>
    {#each row.tags as tag, index (index)}<small>{tag}</small>{/each}
  </span>
  {#each row.cells as cell, index (index)}
    <span role="gridcell" data-key={cell.shape === 'health' || cell.shape === 'upp' ? 'hurt' : undefined}>
      <Cell {cell} />
    </span>
  {/each}
  {#if view.frame?.armour}
    <span role="gridcell">{row.arms.armour || ''}</span>
    <span
      role="gridcell"
      class="weapon"
      data-key={weapon && (weapon.rounds === 0 ? 'reload' : 'attack')}
      title={weapon?.mag ? `${weapon.label}: ${weapon.rounds} of ${weapon.mag}` : weapon?.label}
    >
      <span class="muted">{weapon?.label}</span> <b class={{ low: weapon?.isLow }}>{weapon?.rounds}</b>
    </span>
  {/if}
  {#if row.used.length > 0}
    <span role="gridcell" class="used">
      {#each row.used as { label, used, allowance } (label)}<span class={{ muted: used === 0, bad: used > allowance }}>
          {label}
          {used}/{allowance}
        </span>{/each}
    </span>
  {/if}
  {#each row.beats as { isPrompted, chips }, beat (beat)}
    <span role="gridcell" class={['beat', { prompted: isPrompted && chips.length === 0 }]} data-beat={beat}>
      {#each chips as chip, index (index)}
        <span
          class={['chip', { psi: chip.isPsi, failed: chip.hasFailed, planned: chip.plan }]}
          data-chip={chip.plan?.id}
          data-entry={chip.entry}
          title={titleOf(chip)}
        >
          {chip.isPsi ? '◆\u00a0' : ''}{chip.label}{#if chip.ap}&nbsp;<b>{chip.ap}</b>{/if}
        </span>
      {/each}
    </span>
  {/each}
</div>

<style>
  [role='row'] {
    display: grid;
    grid-template-columns: var(--columns);
    min-height: 31px;
    padding-left: 16px;
    border-bottom: 1px solid var(--line);
    cursor: default;
    user-select: none;
    content-visibility: auto;
    contain-intrinsic-block-size: auto 30px;
  }
  [role='row'] > span {
    display: flex;
    flex-wrap: wrap;
    align-content: center;
    align-items: center;
    gap: 1px 6px;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  [aria-selected='true'] {
    background: color-mix(in srgb, var(--raised) 80%, transparent);
  }
  [aria-current] {
    box-shadow: inset 4px 0 var(--accent);
  }
  [role='rowheader'] b::before {
    content: attr(data-marker) / '';
    margin-right: 6px;
    color: var(--marker);
    font-size: 9px;
  }
  .out [role='rowheader'] b {
    color: var(--muted);
    text-decoration: line-through;
  }
  small {
    color: var(--muted);
    font-size: 11px;
  }
  small + small::before {
    content: '· ';
  }
  [role='row'] > .weapon {
    flex-wrap: nowrap;
    column-gap: 4px;
    padding-right: 4px;
    font-size: 12px;
    white-space: nowrap;
  }
  .weapon span {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .low {
    color: var(--bad);
    text-decoration: underline;
  }
  .used {
    font-size: 11px;
  }
  [role='row'] > .beat {
    gap: 2px 3px;
    padding: 2px 3px 2px 5px;
    border-left: 1px solid var(--line);
  }
  .beat,
  [data-key] {
    cursor: pointer;
  }
  .beat:hover,
  [data-key]:hover {
    background: var(--now);
  }
  .prompted::before {
    content: '';
    width: 8px;
    height: 8px;
    border: 1px solid var(--edge);
    border-radius: 50%;
  }
  .chip {
    padding: 1px 4px;
    border: 1px solid transparent;
    border-radius: 4px;
    background: var(--chip);
    font-size: 11.5px;

    max-width: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .chip b {
    color: var(--accent);
  }
  .psi {
    background: var(--psi-chip);
  }
  .failed {
    text-decoration: line-through;
  }
  .planned {
    border: 1px dashed var(--edge);
    background: none;
  }
  @media (width < 1100px) {
    .chip {
      padding: 0 2px;
      font-size: 10px;
    }
  }
</style>
