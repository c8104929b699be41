<script lang="ts">
  import type { Chip, Row } from '../../preload/contract';
  import Dialog from '../forms/Dialog.svelte';
  import { bar, dialogs, view } from '../state';

  let { row, chip }: { row: Row; chip: Chip } = $props();

  function change(verb: 'replan' | 'unplan', values: Record<string, string> = {}): void {
    bar.runForm(verb, { who: row.word, plan: chip.plan?.id ?? '', ...values });
    dialogs.close();
  }

  function doNow(): void {
    bar.run({ line: chip.plan?.line ?? '' });
    dialogs.close();
  }
</script>

<Dialog title="{row.name}: {chip.label}" width={440}>
  <p>{chip.plan?.text}</p>
  <div class="row">
    Move it to second
    {#each view.frame?.seconds ?? [] as second (second)}
      <button onclick={() => change('replan', { second: String(second) })}>{second}</button>
    {/each}
  </div>
  {#snippet footer()}
    <button onclick={() => change('unplan')}>Cancel the plan</button>
    <button class="primary" onclick={doNow}>Do it now</button>
  {/snippet}
</Dialog>
