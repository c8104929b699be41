<script lang="ts">
  import type { Id } from '../../preload/contract';
  import { ask } from '../bridge';
  import { openForm } from '../forms/open-form';
  import PrintoutsDialog from '../paper/PrintoutsDialog.svelte';
  import Loaded from '../shell/Loaded.svelte';
  import { bar, dialogs, ui } from '../state';
  import { watch } from '../state/watch.svelte';
  import Summary from './Summary.svelte';

  let { id }: { id: Id } = $props();

  const loaded = watch(() => ask('story', { id }));
  const print = (kind: 'recap' | 'handout') => (): unknown =>
    dialogs.open(PrintoutsDialog, { start: { kind, session: id } });
</script>

<Loaded from={loaded} what="This session">
  {#snippet children({ title, dates, summary, isShared, episodes })}
    <div class="row">
      <h1 class="grow">{title}</h1>
      <button onclick={print('recap')}>Print recap</button>
      <button onclick={print('handout')}>Print handout</button>
      <button onclick={() => openForm('title', { session: id, title })}>Rename</button>
    </div>
    <p class="muted dates">{dates}</p>
    <Summary about={id} {summary} />
    <label class="row">
      <input type="checkbox" checked={isShared} onchange={() => bar.runForm('share', { entry: id })} /> The players' handout
      has this summary
    </label>
    {#each episodes as { id: scene, heading, summary, lines, outcome, permanent, damage } (scene)}
      <section class="stack">
        <h2><button class="plain" title="Open its log" onclick={() => ui.openScene(scene)}>{heading} ›</button></h2>
        {#if damage}<p class="bad">{damage}</p>{/if}
        {#if summary}<p class="written">{summary}</p>{/if}
        {#if lines.length > 0}
          <ul>
            {#each lines as { when, text }, index (index)}<li>
                <small class="muted">{when}</small> <span class="written">{text}</span>
              </li>{/each}
          </ul>
        {/if}
        {#if outcome.length > 0}<p class="muted">{outcome.join(' ')}</p>{/if}
        {#if permanent.length > 0}<p><b class="bad">For good:</b> {permanent.join(' ')}</p>{/if}
      </section>
    {:else}
      <p class="muted">There is no story yet. Encounters, notes, doses and starred entries are gathered here.</p>
    {/each}
  {/snippet}
</Loaded>

<style>
  .dates::first-letter {
    text-transform: uppercase;
  }
  section {
    gap: 4px;
    padding-top: 8px;
    border-top: 1px solid var(--line);
  }
  h2 {
    font-size: 14px;
  }
  li {
    display: flex;
    align-items: baseline;
    gap: 10px;
  }
  small {
    flex: none;
    min-width: 40px;
  }
  .written {
    white-space: pre-wrap;
  }
</style>
