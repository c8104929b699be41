<script lang="ts">
  import { untrack } from 'svelte';
  import { innerHeight } from 'svelte/reactivity/window';
  import type { Row } from '../../preload/contract';
  import { onResize } from '../on-resize';
  import { view } from '../state';
  import Fallen from './Fallen.svelte';
  import {
    ALL_DRAWN,
    CELL_WIDTHS,
    chipsWidth,
    FEW,
    HEAD,
    inGroups,
    inSight,
    mostCrowded,
    nameWidth,
    shareFor,
    spacingOf,
  } from './grid';
  import { buildOutwards, linesFor, type GridLine } from './lines.svelte';
  import TrackerHead from './TrackerHead.svelte';
  import TrackerRow from './TrackerRow.svelte';

  // A line of the grid is known by its row's id, or else by one of these.
  const [FOLD, SIDE] = ['fold', 'side '];

  const encounter = $derived(view.heading?.encounter);
  const isFighting = $derived(encounter !== undefined);
  const seconds = $derived(view.frame?.seconds ?? []);
  const up = $derived(view.rows.items.get(encounter?.up?.id ?? ''));
  const selected = $derived(new Set(view.selected));
  const rows = $derived(view.rows.order.flatMap((id) => view.rows.items.get(id) ?? []));

  let isFoldOpen = $state(false);
  const fallen = $derived(rows.filter(({ fate }) => fate));
  const isUnfolded = ({ id }: Row): boolean => isFoldOpen || selected.has(id);
  const standing = $derived(
    rows.flatMap(({ id, side, fate }, index) =>
      fate ? [] : view.frame?.sitsBySide && side !== rows[index - 1]?.side ? [`${SIDE}${id}`, id] : [id],
    ),
  );
  const lines = $derived(
    fallen.length === 0 ? standing : [...standing, FOLD, ...fallen.filter(isUnfolded).map(({ id }) => id)],
  );

  /** The last phase shows until anything is entered. */
  let lookedBackAt: number | undefined = $state();
  const isLookingBack = $derived(lookedBackAt === view.revision);
  const hasInitiative = $derived(isFighting && !view.frame?.sitsBySide);
  const hasLastRound = $derived(seconds.length === 0 && encounter?.hasEarlier === true);
  const hasLater = $derived(rows.some(({ later }) => later.length > 0));
  const shown = $state({ hasInitiative: false, isLookingBack: false, hasLastRound: false, hasLater: false });
  $effect.pre(() => void Object.assign(shown, { hasInitiative, isLookingBack, hasLastRound, hasLater }));

  const fixed = $derived([
    ...(view.frame?.columns ?? []).map(({ shape }) => CELL_WIDTHS[shape]),
    ...(view.frame?.armour ? [`${12 + 6 * view.frame.armour.length}px`, 'var(--weapon)'] : []),
  ]);
  /** The rows that the columns are fitted to. */
  const sample = $derived(rows.slice(0, Math.min(ALL_DRAWN, isFoldOpen ? rows.length : rows.length - fallen.length)));
  const template = $derived.by(() => {
    const earlier = (beat: number) => (row: Row) => chipsWidth(row.earlier[beat]);
    const present = (beat: number) => (row: Row) => chipsWidth(row.beats[beat]?.chips);
    // A crowd fills every second sooner or later, and moving a column lays all of its rows out again.
    const second = (beat: number): ((row: Row) => number) =>
      rows.length > FEW ? () => 120 : (isLookingBack ? earlier : present)(beat);
    const beats =
      seconds.length > 0
        ? seconds.map((_, beat) => shareFor(sample, second(beat), 70, 180))
        : [
            `${20 + 56 * (rows[0]?.used.length ?? 1)}px`,
            hasLastRound ? shareFor(sample, earlier(0), 110, 260) : '',
            shareFor(sample, present(0), 200, 400),
          ];
    return [
      hasInitiative ? '28px' : '',
      shareFor(sample, nameWidth, 180, isFighting && seconds.length > 0 ? 200 : 260),
      ...fixed,
      ...(isFighting ? beats : ['10fr']),
      hasLater ? shareFor(sample, ({ later }) => chipsWidth(later), 70, 160) : '',
    ].join(' ');
  });

  const windowHeight = $derived(innerHeight.current ?? 0);
  // Counting the fallen keeps the rows from moving when someone falls.
  const spacing = $derived(spacingOf(standing.length + fallen.length, windowHeight, view.places.length > 0));
  const height = $derived(spacing.height);
  const isWindowed = $derived(Math.max(rows.length - fallen.length, lines.length - standing.length) > ALL_DRAWN);
  const spare = $derived(spacing.spare + standing.length + fallen.length - lines.length);
  const wrapping = $derived(mostCrowded(sample, isWindowed ? 0 : Math.max(0, spare)));
  let top = $state(0);
  const [from, to] = $derived(isWindowed ? inSight(lines.length, height, top, windowHeight) : [0, lines.length]);
  const drawn = linesFor(() => (isWindowed ? lines.slice(from, to) : lines), standingOf);
  const groups = $derived(isWindowed || drawn.current.length <= FEW ? [drawn.current] : inGroups(drawn.current));
  const isBuilt = buildOutwards(
    () => groups.length,
    () => groups.findIndex((group) => group.some(({ isSelected }) => isSelected)),
  );
  const plainHeight = $derived(HEAD + height * lines.length);
  let wrapped = $state(0);

  let room = 0;
  const measureRoom = onResize(({ clientHeight }) => (room = clientHeight));
  const measure = onResize(({ offsetHeight }) => (wrapped = Math.max(0, offsetHeight - plainHeight)));

  function reveal(grid: HTMLElement, id: string): void {
    // Scrolling lays the page out there and then, which is wasted where every row fits.
    if (plainHeight + wrapped <= room) return;
    if (!isWindowed) return grid.querySelector(`[data-id="${id}"]`)?.scrollIntoView({ block: 'nearest' });
    const above = height * lines.indexOf(id);
    const least = above + HEAD + 2 * height - grid.clientHeight;
    top = grid.scrollTop = Math.max(0, least, Math.min(grid.scrollTop, above - height));
  }

  function follow(grid: HTMLElement): void {
    void view.rows.order;
    const id = view.selected.at(-1);
    if (id) untrack(() => reveal(grid, id));
  }

  function standingOf(): (line: GridLine, offset: number) => void {
    const [keys, first, acting, chosen, crowded] = [lines, from, up, selected, wrapping];
    let above = view.rows.items.get(keys[first - 1] ?? '');
    return (line, offset) => {
      const row = view.rows.items.get(line.key);
      const squad = row?.fate ? '' : (row?.squad ?? '');
      line.number = first + offset + 2;
      line.inSquad = squad === '' ? undefined : above?.squad === squad ? 'later' : 'first';
      line.mayWrap = crowded.has(line.key) || row?.fate !== undefined;
      line.isUp = line.key === acting?.id;
      line.isWithUp = squad !== '' && squad === acting?.squad && !row?.isOut;
      line.isSelected = chosen.has(line.key);
      above = row;
    };
  }
</script>

<div
  class={['tracker', { windowed: isWindowed }]}
  role="grid"
  aria-label="Tracker"
  aria-multiselectable="true"
  aria-rowcount={lines.length + 1}
  tabindex="0"
  style:grid-template-columns={template}
  style:--row="{height}px"
  style:flex-basis="{plainHeight + wrapped}px"
  onscroll={({ currentTarget }) => (top = currentTarget.scrollTop)}
  {@attach follow}
  {@attach measureRoom}
>
  <div class="rows" style:height={isWindowed ? `${plainHeight}px` : undefined} {@attach measure}>
    {#if encounter && seconds.length > 0 && !isLookingBack}
      <div class="present" aria-hidden="true"><span style:grid-column={fixed.length + 3 + encounter.beat}></span></div>
    {/if}
    <TrackerHead {shown} onlook={() => (lookedBackAt = isLookingBack ? undefined : view.revision)} />
    <div style:height="{from * height}px"></div>
    {#each groups as group, index (index)}
      <div role="rowgroup" class={{ skipped: groups.length > 1 }} style:--rows={group.length}>
        {#each isBuilt(index) ? group : [] as line (line)}
          {const row = $derived(view.rows.items.get(line.key.replace(SIDE, '')))}
          {#if line.key === FOLD}
            <div role="row" class="band" aria-rowindex={line.number}>
              <Fallen folded={fallen.filter((each) => !isUnfolded(each))} bind:isOpen={isFoldOpen} />
            </div>
          {:else if row && line.key.startsWith(SIDE)}
            {const side = $derived(view.sides.find(({ name }) => name === row.side))}
            <div role="row" class="band side" aria-rowindex={line.number}>
              <span role="rowheader">
                <b>{row.side || 'No side'}</b> <span class="muted">{side?.figures}</span>
                {#if side?.hasInitiative}<b class="now">★ holds the initiative</b>{/if}
              </span>
            </div>
          {:else if row}
            <TrackerRow {row} {shown} {line} />
          {/if}
        {/each}
      </div>
    {/each}
  </div>
</div>

<style>
  .tracker {
    --pool: 76px;
    --weapon: 104px;
    --tallest: none;
    min-height: 0;
    overflow: auto;
    overflow-anchor: none;
    outline-offset: -2px;
    scroll-padding: 48px 0 24px;
    contain: strict;
  }
  .windowed {
    --tallest: var(--row);
  }
  /* The columns are handed down by name. A custom property would restyle every cell when they move. */
  .rows,
  [role='rowgroup'] {
    grid-template-columns: inherit;
  }
  .rows {
    position: relative;
    min-width: 600px;
  }
  .skipped {
    min-height: calc(var(--rows) * var(--row));
    content-visibility: auto;
    contain-intrinsic-block-size: auto calc(var(--rows) * var(--row));
  }
  .present {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template-columns: inherit;
    padding-left: 16px;
    pointer-events: none;
  }
  .present span {
    background: var(--now);
  }
  .band {
    position: relative;
    display: flex;
    align-items: center;
    height: var(--row);
    padding: 0 16px;
    border-bottom: 1px solid var(--line);
    background: var(--page);
    white-space: nowrap;
  }
  .side {
    background: var(--panel);
  }
  .side b:first-child {
    text-transform: capitalize;
  }
  .side b + *,
  .side .now {
    margin-left: 10px;
  }
  .now {
    color: var(--accent);
  }
  @media (width < 1100px) {
    .tracker {
      --pool: 54px;
      --weapon: 60px;
    }
  }
</style>
