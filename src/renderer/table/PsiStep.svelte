<script lang="ts">
  import type { Id } from '../../preload/contract';
  import { pickVerb } from '../forms/pick-verb';
  import { view } from '../state';

  function use(id: Id): void {
    view.select([id]);
    void pickVerb(id);
  }
</script>

<div role="group" aria-label="Psi step">
  <span class="caption">Psi this second</span>
  {#each view.psiStep as { id, name, isReady } (id)}
    <button
      class={['plain', { ready: isReady }]}
      aria-label="{name}: psi action {isReady ? 'ready' : 'not available'}"
      onclick={() => use(id)}
    >
      {isReady ? '◆' : '◇'}
      {name}
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 14px;
    max-height: 50px;
    padding: 0 16px;
    overflow: auto;
    contain: content;
  }
  button {
    min-height: 24px;
    color: var(--muted);
    outline-offset: -2px;
  }
  .ready {
    color: var(--psi);
  }
</style>
