<script lang="ts" generics="T">
  import type { Snippet } from 'svelte';
  import type { Watched } from '../state/watched.svelte';
  import Failure from './Failure.svelte';

  interface Props {
    from: Watched<T | undefined>;
    /** Names it if it fails: "The sheet". */
    what: string;
    /** Shown while there is no answer. Most come within a frame, and show nothing. */
    waiting?: Snippet;
    children: Snippet<[T]>;
  }

  let { from, what, waiting, children }: Props = $props();
</script>

{#if from.failure !== undefined}
  <Failure {what} cause={from.failure} onretry={() => from.refresh()} />
{:else if from.value === undefined}
  {@render waiting?.()}
{:else}
  {@render children(from.value)}
{/if}
