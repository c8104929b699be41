<script lang="ts" module>
  export const ROWS_A_RUN = 40;
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import { SvelteMap, SvelteSet } from 'svelte/reactivity';

  interface Props {
    count: number;
    /** In pixels, for rows that have not been drawn yet. */
    rowHeight: number;
    /** Rows in a run. */
    size?: number;
    /** What holds each run of rows. */
    tag?: 'div' | 'ul' | 'tbody';
    /** A row that is drawn wherever the scroll bar stands. */
    wanted?: number;
    /** Told which rows are drawn, whenever that changes. */
    onreach?: (from: number, to: number) => void;
    children: Snippet<[from: number, to: number]>;
  }

  let { count, rowHeight, size = ROWS_A_RUN, tag = 'div', wanted = -1, onreach, children }: Props = $props();

  // The first run is drawn before anything has been seen.
  const near = new SvelteSet([0]);
  const heights = new SvelteMap<number, number>();

  const follow = (run: number) => (element: Element) => {
    const observer = new IntersectionObserver(
      (sightings) => {
        if (sightings.at(-1)?.isIntersecting) near.add(run);
        else if (!element.contains(document.activeElement) && near.delete(run)) heights.set(run, element.clientHeight);
        if (near.size > 0) onreach?.(Math.min(...near) * size, (Math.max(...near) + 1) * size);
      },
      { scrollMargin: '300px' },
    );
    observer.observe(element);
    return () => observer.disconnect();
  };
</script>

<!-- @component A long list, of which only the runs of rows near the screen are drawn. The others keep their room. -->
{#each { length: Math.ceil(count / size) }, run (run)}
  {const from = $derived(run * size)}
  {const to = $derived(Math.min(count, from + size))}
  {const isDrawn = $derived(near.has(run) || (wanted >= from && wanted < to))}
  <svelte:element
    this={tag}
    style:--room="{(isDrawn ? undefined : heights.get(run)) ?? (to - from) * rowHeight}px"
    {@attach follow(run)}
  >
    {#if isDrawn}{@render children(from, to)}{/if}
  </svelte:element>
{/each}

<style>
  :not(:has(:global(*))) {
    height: var(--room);
  }
</style>
