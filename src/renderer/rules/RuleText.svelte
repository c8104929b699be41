<script lang="ts">
  import type { Rule } from '../../preload/contract';
  import OriginTag from './OriginTag.svelte';

  /** `isBrief` folds the rulings away. */
  let { rule, isBrief = false }: { rule: Rule; isBrief?: boolean } = $props();
</script>

{#snippet rulings()}
  {#each rule.rulings as { topic, reading } (topic)}
    <p class="muted"><OriginTag origin="ruling" /> <b>{topic}.</b> {reading}</p>
  {/each}
{/snippet}

<div class="rule">
  <p class="does">{rule.does}</p>
  {#if rule.limits}<p>{rule.limits}</p>{/if}
  {#if rule.terms}<p class="muted">{rule.terms}</p>{/if}
  {#if rule.note}<p class="muted">{rule.note}</p>{/if}
  {#if !isBrief}
    {@render rulings()}
  {:else if rule.rulings.length > 0}
    <details>
      <summary class="muted">{rule.rulings.length === 1 ? 'Our ruling' : `Our ${rule.rulings.length} rulings`}</summary>
      <div class="rule">{@render rulings()}</div>
    </details>
  {/if}
</div>

<style>
  .rule {
    display: grid;
    gap: 4px;
    overflow-wrap: anywhere;
  }
  .does {
    white-space: pre-line;
  }
  .muted {
    font-size: 12px;
  }
  summary {
    width: fit-content;
    cursor: pointer;
  }
</style>
