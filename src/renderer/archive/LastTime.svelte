<script lang="ts">
  import type { LastTime } from '../../preload/contract';
  import { bar, dialogs, ui, view } from '../state';

  let { lastTime }: { lastTime: LastTime } = $props();
  const { session, heading, stopped, summaries, lines, people, coming } = $derived(lastTime);

  const close = (): null => (view.lastTime = null);
  function closeOnEscape({ key }: KeyboardEvent): void {
    if (key === 'Escape' && bar.text === '' && !dialogs.isOpen && !ui.isBlank) close();
  }
</script>

<svelte:window onkeydowncapture={closeOnEscape} />

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
<section class="stack" aria-label="Last time" tabindex="0">
  <div class="row">
    <h2>Last time</h2>
    <span class="muted grow">{heading}</span>
    <button class="small" onclick={() => ui.openScene(session)}>The whole story</button>
    <button class="small" title="Esc, or any command" onclick={close}>Close</button>
  </div>
  <div class="columns">
    <div class="stack story">
      <p><b>{stopped}</b></p>
      {#each summaries as summary, index (index)}<p class="summary">{summary}</p>{/each}
      {#if lines.length > 0}
        <ul class="lines">
          {#each lines as line, index (index)}<li>{line}</li>{/each}
        </ul>
      {/if}
    </div>
    <div>
      <h3 class="caption">How they stand</h3>
      <ul>
        {#each people as { name, state }, index (index)}<li><b>{name}:</b> {state}</li>{:else}<li class="muted">
            Nobody is hurt, dosed or owed a roll.
          </li>{/each}
      </ul>
    </div>
    <div>
      <h3 class="caption">Due next</h3>
      <ul>
        {#each coming as { when, date, text }, index (index)}<li title={date}>
            <b class="when">{when}</b>
            {text}
          </li>{:else}<li class="muted">No clock is running.</li>{/each}
      </ul>
    </div>
  </div>
</section>

<style>
  section {
    flex: none;
    gap: 6px;
    max-height: 40vh;
    margin: 0 16px 8px;
    padding: 8px 12px 10px;
    overflow: auto;
    overflow-wrap: anywhere;
    border-left: 3px solid var(--accent);
    border-radius: 5px;
    background: var(--panel);
  }
  .columns {
    display: flex;
    flex-wrap: wrap;
    gap: 8px 20px;
  }
  .columns > div {
    flex: 1 1 200px;
  }
  .columns > .story {
    flex: 2 1 260px;
    gap: 4px;
  }
  .summary {
    white-space: pre-wrap;
  }
  .lines {
    padding-left: 16px;
    list-style: disc;
  }
  li {
    padding-top: 2px;
  }
  .when {
    color: var(--accent);
  }
</style>
