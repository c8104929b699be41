<script lang="ts">
  import FormDialog from '../forms/FormDialog.svelte';
  import VerbPicker from '../forms/VerbPicker.svelte';
  import ImportDialog from '../import/ImportDialog.svelte';
  import PasteDialog from '../import/PasteDialog.svelte';
  import PrintoutsDialog from '../paper/PrintoutsDialog.svelte';
  import { ui } from '../state/ui.svelte';
  import PlanDialog from '../table/PlanDialog.svelte';
  import DowntimeDialog from '../timeline/DowntimeDialog.svelte';
  import BackupsDialog from './BackupsDialog.svelte';
  import HelpDialog from './HelpDialog.svelte';
</script>

<!-- Keyed by the dialog itself, which stays in hand while a closing one finishes its work. -->
{#each ui.dialog ? [ui.dialog] : [] as dialog (dialog)}
  {#if dialog.kind === 'form'}
    <FormDialog start={dialog.filled} />
  {:else if dialog.kind === 'picker'}
    <VerbPicker actor={dialog.actor} second={dialog.second} />
  {:else if dialog.kind === 'plan'}
    <PlanDialog row={dialog.row} chip={dialog.chip} />
  {:else if dialog.kind === 'printouts'}
    <PrintoutsDialog start={dialog.request} />
  {:else if dialog.kind === 'import'}
    <ImportDialog preview={dialog.preview} />
  {:else if dialog.kind === 'paste'}
    <PasteDialog />
  {:else if dialog.kind === 'downtime'}
    <DowntimeDialog />
  {:else if dialog.kind === 'backups'}
    <BackupsDialog />
  {:else}
    <HelpDialog />
  {/if}
{/each}
