<script lang="ts">
  import type { RuleCell } from '../../preload/contract';
  import SavedInput from '../forms/SavedInput.svelte';
  import { bar } from '../state';
  import OriginTag from './OriginTag.svelte';

  let { cell }: { cell: RuleCell } = $props();
  const { setting, text, origin } = $derived(cell);
</script>

{#if setting}
  <span class="setting" title="rule {setting.name}=">
    <SavedInput
      control={setting}
      label={setting.name}
      value={text}
      save={(value) => bar.runForm('rule', { [setting.name]: value })}
    />
    <OriginTag {origin} />
    {#if origin === 'yours'}
      <button
        class="small"
        aria-label="Reset {setting.name}"
        title="Back to {setting.initial}"
        onclick={() => bar.runForm('unrule', { rule: setting.name })}
      >
        Reset
      </button>
    {/if}
  </span>
{:else}
  {text}
{/if}

<style>
  .setting {
    display: inline-flex;
    align-items: center;
    gap: 5px;
    white-space: nowrap;
    --text-width: 92px;
  }
</style>
