<script lang="ts">
  import type { Control } from '../../preload/contract';
  import { unquote } from '../../shared/quoted';

  interface Props {
    control: Control;
    value: string;
    id?: string;
    label?: string;
    /** A list offers to be left empty. */
    isOptional?: boolean;
    /** On each keystroke, and when the value is settled. */
    oninput?: (value: string) => void;
    onchange?: (value: string) => void;
  }

  let { control, value, id, label, isOptional, oninput, onchange }: Props = $props();

  const isList = $derived(control.kind === 'choice' || control.kind === 'character');
  const options = $derived(
    value === '' || control.options.includes(value) ? control.options : [value, ...control.options],
  );

  function settle(next: string): void {
    oninput?.(next);
    onchange?.(next);
  }
</script>

{#if control.kind === 'flag'}
  <input
    {id}
    aria-label={label}
    type="checkbox"
    checked={value === 'yes'}
    onchange={({ currentTarget }) => settle(currentTarget.checked ? 'yes' : 'no')}
  />
{:else if isList}
  <select {id} aria-label={label} {value} onchange={({ currentTarget }) => settle(currentTarget.value)}>
    {#if isOptional || value === ''}<option value="">–</option>{/if}
    {#each options as option (option)}<option value={option}>
        {control.labels?.[option] ?? unquote(option)}
      </option>{/each}
  </select>
{:else if control.isLong}
  <textarea
    {id}
    aria-label={label}
    {value}
    oninput={({ currentTarget }) => oninput?.(currentTarget.value)}
    onchange={({ currentTarget }) => onchange?.(currentTarget.value)}></textarea>
{:else}
  <input
    {id}
    aria-label={label}
    class={control.kind}
    title={control.expects}
    autocomplete="off"
    {value}
    oninput={({ currentTarget }) => oninput?.(currentTarget.value)}
    onchange={({ currentTarget }) => onchange?.(currentTarget.value)}
  />
{/if}

<style>
  .number {
    width: 54px;
  }
  .quantity {
    width: 92px;
  }
  .text {
    width: min(100%, var(--text-width, 240px));
  }
  .characters,
  .choices {
    width: 100%;
  }
  select {
    max-width: 100%;
  }
</style>
