<script lang="ts">
  import type { Id } from '../../preload/contract';
  import { pickVerb } from '../forms/pick-verb';
  import { view } from '../state';

  const MOST = 8;

  /** In a crowd, those who can still act are the ones to list. */
  const listed = $derived(
    view.psiStep.length > MOST ? view.psiStep.filter(({ isReady }) => isReady).slice(0, MOST) : view.psiStep,
  );

  function use(id: Id): void {
    view.select([id]);
    void pickVerb(id);
  }
</script>

<div role="group" aria-label="Psi step">
  <span class="caption" title="Who still has this second's psi action">Psi</span>
  {#each listed as { id, name, isReady } (id)}
    <button
      class={['plain', { ready: isReady }]}
      aria-label="{name}: psi action {isReady ? 'ready' : 'not available'}"
      onclick={() => use(id)}
    >
      {isReady ? '◆' : '◇'}
      {name}
    </button>
  {/each}
  {#if listed.length < view.psiStep.length}<span class="muted">{view.psiStep.length - listed.length} more</span>{/if}
</div>

<style>
  div {
    display: flex;
    flex: 0 1 auto;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 12px;
    max-height: 48px;
    padding-left: 16px;
    overflow: auto;
    contain: content;
  }
  div:not(:only-child) {
    max-width: 28%;
  }
  button {
    max-width: 160px;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
    min-height: 24px;
    color: var(--muted);
    outline-offset: -2px;
  }
  .ready {
    color: var(--psi);
  }
</style>
