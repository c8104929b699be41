<script lang="ts">
  import { openForm } from '../forms/open-form';
  import { arePlaced, place } from '../range/place';
  import Failure from '../shell/Failure.svelte';
  import { ui, view } from '../state';
  import ComingUp from './ComingUp.svelte';
  import Sparkline from './Sparkline.svelte';

  const panel = $derived(view.panel);
  const actors = $derived(!panel || view.selected.includes(panel.id) ? view.selected : [panel.id]);

  const open = (verb: string): void => openForm(verb, {}, actors);
</script>

<aside class="pane side" aria-label="The selected {view.frame?.noun}">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <div class="who stack" tabindex="0" role="group" aria-label="Powers and actions">
    {#if view.sideFailure !== undefined}
      <Failure what="The side panel" cause={view.sideFailure} onretry={() => view.refreshSide()} />
    {:else if panel}
      <div>
        <div class="row">
          <h2 class="grow">{panel.name} <span class="mono muted">{panel.upp}</span></h2>
          <button class="small" onclick={() => ui.openSheet(panel.id)}>Sheet</button>
        </div>
        {#each panel.standing as line, index (index)}<p class="muted">{line}</p>{/each}
        {#if view.selected.length > 1}<p>Orders go to all {view.selected.length} selected.</p>{/if}
      </div>
      <div class="row actions">
        {#each panel.actions as { verb, label } (verb)}<button class="small" onclick={() => open(verb)}>
            {label}
          </button>{/each}
        {#if view.frame?.hasRangeLine}
          {const isPlaced = $derived(arePlaced([panel.id]))}
          <button
            class="small"
            title={isPlaced ? 'Take off the range line' : 'Put on the range line, at 0 m'}
            onclick={() => place(actors, isPlaced ? undefined : 0)}
          >
            {isPlaced ? 'Unplace' : 'Place'}
          </button>
        {/if}
      </div>
      {#if panel.forecast}<Sparkline forecast={panel.forecast} />{/if}
      {#if panel.powers.length > 0}
        <section>
          <div class="power">
            <h3 class="caption">Powers {panel.aim}</h3>
            <span class="muted">cost</span><span class="muted">odds</span>
          </div>
          {#each panel.powers as { verb, label, note, cost, odds, isBarred }, index (index)}
            <button class={['plain power', { muted: isBarred }]} onclick={() => open(verb)}>
              <span>{label}{note ? ` · ${note}` : ''}</span><span>{cost}</span><span>{odds}</span>
            </button>
          {/each}
        </section>
      {/if}
    {:else if view.selected.length === 0}
      <p class="muted">Select a row to see its powers, with their costs and odds.</p>
    {/if}
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (as above) -->
  <div class="coming" tabindex="0" role="group" aria-label="Coming up">
    {#if view.sideFailure === undefined}<ComingUp coming={view.coming} />{/if}
  </div>
</aside>

<style>
  aside.pane {
    display: flex;
    flex-direction: column;
    padding: 0;
    overflow: hidden;
    contain: strict;
  }
  .who,
  .coming {
    padding: 10px 16px;
    overflow: auto;
    outline-offset: -2px;
    contain: strict;
  }
  .who {
    flex: 1;
    gap: 8px;
  }
  .coming {
    flex: 0 0 clamp(100px, 22vh, 320px);
    padding-top: 8px;
    border-top: 1px solid var(--line);
  }
  h2 span {
    font-size: 12px;
    font-weight: 400;
  }
  .power {
    display: grid;
    grid-template-columns: 1fr 28px 46px;
    align-items: center;
    width: 100%;
  }
  button.power {
    min-height: 20px;
  }
  .power > :not(:first-child) {
    font-variant-numeric: tabular-nums;
    text-align: right;
  }
  div.power span {
    font-size: 11px;
  }
  .actions {
    gap: 3px;
  }
  .actions button {
    min-height: 22px;
    padding: 0 4px;
    font-size: 11.5px;
  }
</style>
