<script lang="ts">
  import type { Chip, Row } from '../../preload/contract';
  import Dialog from '../forms/Dialog.svelte';
  import { bar } from '../state/bar.svelte';
  import { ui } from '../state/ui.svelte';

  let { row, chip }: { row: Row; chip: Chip } = $props();

  function run(line = ''): void {
    bar.run({ line });
    ui.close();
  }
</script>

<Dialog title="{row.name}: {chip.label}" width={440}>
  <p><code>{chip.plan?.line}</code></p>
  <div class="row">
    Move it to second
    {#each [1, 2, 3, 4, 5] as second (second)}
      <button onclick={() => run(`replan ${row.word} ${second} plan=${chip.plan?.id}`)}>{second}</button>
    {/each}
  </div>
  {#snippet footer()}
    <button onclick={() => run(`unplan ${row.word} plan=${chip.plan?.id}`)}>Cancel the plan</button>
    <button class="primary" onclick={() => run(chip.plan?.line)}>Do it now</button>
  {/snippet}
</Dialog>
