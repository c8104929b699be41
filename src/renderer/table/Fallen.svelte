<script lang="ts">
  import type { Row } from '../../preload/contract';

  /** `folded` are those whose rows are not showing. */
  let { folded, isOpen = $bindable() }: { folded: Row[]; isOpen: boolean } = $props();

  const MOST_NAMED = 8;
</script>

<span role="gridcell">
  <button class="plain muted" aria-expanded={isOpen} onclick={() => (isOpen = !isOpen)}>
    <span aria-hidden="true">{isOpen ? '▾' : '▸'}</span>
    Out of the fight{#each folded.slice(0, MOST_NAMED) as { id, name, fate }, index (id)}{index > 0 ? ', ' : ': '}<span>
        {name}
      </span>
      ({fate}){/each}{folded.length > MOST_NAMED ? ` and ${folded.length - MOST_NAMED} more` : ''}
  </button>
</span>

<style>
  [role='gridcell'] {
    width: 100%;
  }
  button {
    display: block;
    width: 100%;
    min-height: calc(var(--row) - 1px);
    overflow: hidden;
    outline-offset: -2px;
    font-size: 12px;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
