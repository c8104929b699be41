<script lang="ts">
  import type { Help } from '../../preload/contract';
  import { askNow } from '../bridge';
  import { bar, dialogs, view } from '../state';
  import { askRule } from './ask-rule';
  import RuleText from './RuleText.svelte';

  let { help }: { help: Help } = $props();

  function close(): void {
    askNow('closeRule', undefined);
    view.refreshSide();
  }

  // Ahead of the bar, for which the first Escape is to empty it.
  function onkeydowncapture({ key }: KeyboardEvent): void {
    if (key === 'Escape' && bar.text === '' && !dialogs.isOpen) close();
  }
</script>

<svelte:window {onkeydowncapture} />

<div class="row">
  <h2 class="caption grow">? {help.rule?.label ?? 'Rules'}</h2>
  <button class="small" aria-label="Close the rule" onclick={close}>Close <kbd>Esc</kbd></button>
</div>
{#if help.rule}
  {#key help.rule.name}<RuleText rule={help.rule} isBrief />{/key}
  {#if help.rule.usage}<p class="mono muted usage">{help.rule.usage}</p>{/if}
{:else if help.topic.trim()}
  <p class="muted">No rule has those words. Try one, such as range.</p>
{:else}
  <p class="muted">Type <kbd>?</kbd> and any power, action, command or condition.</p>
{/if}
{#if help.others.length > 0}
  <p class="row others">
    <span class="muted">See also</span>
    {#each help.others as { name, label }, index (index)}
      <button class="plain" onclick={() => askRule(name)}>{label}</button>
    {/each}
  </p>
{/if}

<style>
  .usage {
    font-size: 11px;
  }
  .others {
    gap: 0 10px;
    font-size: 12px;
  }
  .others button {
    min-height: 20px;
    text-decoration: underline;
  }
</style>
