<script lang="ts">
  import Dialog from '../forms/Dialog.svelte';
  import { importFiles, importText } from './sources';

  let text = $state('');
</script>

<Dialog title="Bring in characters">
  <p class="muted">
    Paste stat blocks, spreadsheet cells with a name column, or a Foundry actor. Files can be any of those, an .xlsx
    workbook, another campaign, or house rules. You can also paste or drop straight onto the window.
  </p>
  <textarea aria-label="Text to read" placeholder="Ilya Voss  7A8B96-9  Age 34" bind:value={text}></textarea>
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
