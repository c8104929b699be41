<script lang="ts">
  import Dialog from '../forms/Dialog.svelte';
  import { view } from '../state';
  import { importFiles, importText } from './sources';

  const hasStatBlocks = $derived(view.frame?.hasStatBlocks);
  const example = $derived(
    hasStatBlocks
      ? 'Ilya Voss  7A8B96-9  Age 34'
      : ['Name', 'Side', ...(view.frame?.columns.slice(0, 3).map(({ label }) => label) ?? [])].join(', '),
  );
  let text = $state('');
</script>

<Dialog title="Bring in {view.frame?.noun}s">
  <p class="muted">
    Paste spreadsheet cells with a name column{hasStatBlocks ? ', stat blocks, or a Foundry actor' : ''}. A file can
    also be an .xlsx workbook, another campaign, or house rules. You can paste or drop straight onto the window, too.
  </p>
  <textarea aria-label="Text to read" placeholder={example} bind:value={text}></textarea>
  {#snippet footer()}
    <button onclick={importFiles}>Choose files…</button>
    <button class="primary" disabled={text.trim() === ''} onclick={() => importText(text)}>Preview</button>
  {/snippet}
</Dialog>

<style>
  textarea {
    min-height: 160px;
    max-height: 50vh;
    font-family: var(--mono);
  }
</style>
