<script lang="ts">
  import type { Snippet } from 'svelte';
  import { SvelteMap } from 'svelte/reactivity';

  interface Props {
    total: number;
    /** Rows in a stretch. */
    size: number;
    /** A guess, for a stretch that has not been drawn yet. */
    rowHeight: number;
    tag: 'tbody' | 'ul';
    /** Draws the stretch that starts at this row. */
    children: Snippet<[from: number]>;
  }

  let { total, size, rowHeight, tag, children }: Props = $props();

  const starts = $derived(Array.from({ length: Math.ceil(total / size) }, (_, index) => index * size));
  const seen = new SvelteMap([[0, { isNear: true, height: 0 }]]);

  // The margin keeps the next rows drawn, so that Tab can reach them.
  const observer = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting, boundingClientRect } of entries) {
        const from = Number((target as HTMLElement).dataset.from);
        const isNear = isIntersecting || target.contains(document.activeElement);
        if (isNear !== (seen.get(from)?.isNear ?? false))
          seen.set(from, { isNear, height: isNear ? 0 : boundingClientRect.height });
      }
    },
    { scrollMargin: '200px' },
  );

  function observe(stretch: HTMLElement): () => void {
    observer.observe(stretch);
    return () => observer.unobserve(stretch);
  }
</script>

<!-- A long list in stretches, of which only those on screen are drawn. The others only take up their room. -->
{#each starts as from (from)}
  {const { isNear, height } = $derived(seen.get(from) ?? { isNear: false, height: 0 })}
  <svelte:element
    this={tag}
    data-from={from}
    style:--room="{height || Math.min(size, total - from) * rowHeight}px"
    {@attach observe}
  >
    {#if isNear}{@render children(from)}{/if}
  </svelte:element>
{/each}

<style>
  [data-from]:not(:has(:global(*)))::before {
    display: block;
    height: var(--room);
    content: '';
  }
</style>
