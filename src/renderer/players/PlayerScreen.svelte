<script lang="ts">
  import type { PlayerBridge, PlayerView } from '../../preload/contract';
  import { spell } from '../hints';
  import RangeLine from '../range/RangeLine.svelte';

  let view: PlayerView | null = $state.raw(null);
  let isFullScreen = $state(false);
  (window as unknown as { secondSight: PlayerBridge }).secondSight.watch((...sent) => ([view, isFullScreen] = sent));

  const up = $derived.by(() => view?.people.find(({ isUp }) => isUp));
</script>

<main>
  <header>
    <h1>{view?.moment || view?.title || 'Second Sight'}</h1>
    <p class="muted">{view?.moment ? `${view.title} · ` : ''}{view?.date}</p>
  </header>
  <p class="up" aria-live="polite">
    {#if up}<b>{up.name}</b> is up{/if}
  </p>
  {#if view?.places.length}
    <div class="range">
      <RangeLine people={view.places} chosen={String(view.people.findIndex(({ isUp }) => isUp))} />
    </div>
  {/if}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <ol tabindex="0" aria-label="Order of play">
    {#each view?.people ?? [] as { name, isUp, isOut, conditions, pools }, index (index)}
      <li
        aria-current={isUp || undefined}
        class={{ out: isOut }}
        {@attach (item) => void (isUp && item.scrollIntoView({ block: 'nearest' }))}
      >
        <b>{name}</b>
        <span class="conditions">{conditions.join(', ')}</span>
        {#each pools.filter(({ text }) => text) as { label, text } (label)}<span class="pool">
            <small>{label}</small>
            {text}
          </span>{/each}
      </li>
    {/each}
  </ol>
  {#if !isFullScreen}<footer class="muted">
      Drag this window to the players' display. {spell('F11')} fills it.
    </footer>{/if}
</main>

<style>
  main {
    display: flex;
    flex-direction: column;
    height: 100vh;
    padding: 2.5vh 3vw 1vh;
    font-size: min(4.2vh, 4vw);
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 0 1em;
  }
  h1 {
    font-size: 1.6em;
  }
  header p {
    font-size: 0.8em;
  }
  .up {
    min-height: 1.6em;
    font-size: 1.3em;
  }
  .up b {
    color: var(--accent);
  }
  .range {
    padding-bottom: 0.6em;
    font-size: 0.62em;
  }
  /* A long order runs down one column and on into the next. */
  ol {
    flex: 1;
    min-height: 0;
    columns: 19em;
    column-gap: 1em;
    column-fill: auto;
    overflow: auto;
    outline: 0;
  }
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 0.5em;
    padding: 0.3em 0.5em;
    border-bottom: 1px solid var(--line);
    break-inside: avoid;
  }
  li[aria-current] {
    background: var(--raised);
    box-shadow: inset 0.25em 0 var(--accent);
  }
  .out b {
    color: var(--muted);
    text-decoration: line-through;
  }
  .conditions {
    flex: 1 1 auto;
    color: var(--accent);
    font-size: 0.75em;
  }
  .pool {
    font-size: 0.85em;
  }
  small {
    color: var(--muted);
    font-size: 0.7em;
  }
  footer {
    font-size: 12px;
  }
</style>
