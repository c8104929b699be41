<script lang="ts">
  import Dialog from '../forms/Dialog.svelte';
  import { dialogs } from '../state';
  import { causeOf, reportFailure } from '../state/failure';
  import Failure from './Failure.svelte';
</script>

<!-- Keyed by the dialog itself, so that one which is closing keeps its props while it finishes its work. -->
{#each dialogs.current ? [dialogs.current] : [] as dialog (dialog)}
  <svelte:boundary onerror={reportFailure}>
    <dialog.Content {...dialog.props} />
    {#snippet failed(error, reset)}
      <Dialog title="Something went wrong" focus=".body button">
        <Failure what="This dialog" cause={causeOf(error)} onretry={reset} />
      </Dialog>
    {/snippet}
  </svelte:boundary>
{/each}
