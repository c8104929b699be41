<script lang="ts">
  import type { Snippet } from 'svelte';
  import { causeOf, reportFailure } from '../state/failure';
  import Failure from './Failure.svelte';

  /** `place` is the classes that give the message the room that the part had. */
  let { what, place = 'pane', children }: { what: string; place?: string; children: Snippet } = $props();
</script>

<!-- A part that throws while it is drawn says so, and the rest of the window goes on working. -->
<svelte:boundary onerror={reportFailure}>
  {@render children()}
  {#snippet failed(error, reset)}
    <div class={place}><Failure {what} cause={causeOf(error)} onretry={reset} /></div>
  {/snippet}
</svelte:boundary>
