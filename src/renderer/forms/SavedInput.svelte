<script lang="ts">
  import type { Control } from '../../preload/contract';
  import Input from './Input.svelte';

  interface Props {
    control: Control;
    value: string;
    id?: string;
    label?: string;
    isOptional?: boolean;
    /** Returns whether main accepted it. */
    save: (value: string) => boolean;
  }

  let { save, ...input }: Props = $props();
  let refusals = $state(0);

  function onchange(value: string): void {
    if (!save(value)) refusals++;
  }
</script>

<!-- A refused edit goes back to the stored value, so the screen never shows a figure that the campaign does not hold. -->
{#key refusals}<Input {...input} {onchange} />{/key}
