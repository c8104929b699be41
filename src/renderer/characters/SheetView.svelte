<script lang="ts">
  import type { Id, SheetKey } from '../../preload/contract';
  import { ask } from '../bridge';
  import { openForm } from '../forms/open-form';
  import Prose from '../forms/Prose.svelte';
  import SavedInput from '../forms/SavedInput.svelte';
  import PrintoutsDialog from '../paper/PrintoutsDialog.svelte';
  import Loaded from '../shell/Loaded.svelte';
  import { bar, dialogs } from '../state';
  import { watch } from '../state/watch.svelte';
  import { setKey } from './edit';
  import History from './History.svelte';

  let { id }: { id: Id } = $props();

  const loaded = watch(() => ask('sheet', { id }));
  const who = $derived(loaded.value?.word ?? '');
  // An edit is for the sheet that is showing, which lags `id` while the next one loads.
  const sheetId = $derived(loaded.value?.id ?? id);
</script>

{#snippet figure(key: SheetKey)}
  <div class={['key', { long: key.isLong }]}>
    <label for="key-{key.name}">{key.label}</label>
    {#if key.isLong}
      <Prose id="key-{key.name}" value={key.value} save={(value) => setKey(sheetId, key.name, value)} />
    {:else if key.isReadOnly}
      <input id="key-{key.name}" class="fixed" readonly value={key.value} />
    {:else}
      <SavedInput
        id="key-{key.name}"
        control={key}
        value={key.value}
        save={(value) => setKey(sheetId, key.name, value, key.normal === undefined)}
      />
    {/if}
    {#if key.normal !== undefined}
      <span class="muted">of</span>
      <SavedInput
        label="Normal {key.label}"
        control={key}
        value={key.normal}
        save={(value) => setKey(sheetId, `${key.name}.normal`, value)}
      />
    {/if}
  </div>
{/snippet}

<Loaded from={loaded} what="The sheet">
  {#snippet children(sheet)}
    <div class="stack">
      <div class="row">
        <h1 class="grow">{sheet.name}</h1>
        <button onclick={() => bar.runForm(sheet.isPresent ? 'away' : 'join', { who })}>
          {sheet.isPresent ? 'Put away' : 'Make present'}
        </button>
        <button onclick={() => openForm('rename', { who })}>Rename</button>
        <button onclick={() => openForm('template', { who })}>Save as template</button>
        <button onclick={() => dialogs.open(PrintoutsDialog, { start: { kind: 'card', who: id } })}>Card</button>
        <button onclick={() => bar.runForm('delete', { who })}>Delete</button>
      </div>
      {#if sheet.standing.length > 0}<p class="muted">{sheet.standing.join(' · ')}</p>{/if}
      <div class="groups">
        {#each sheet.groups as { title, keys } (title)}
          <section>
            <h2 class="caption">{title}</h2>
            {#each keys as key (key.name)}{@render figure(key)}{/each}
          </section>
        {/each}
        {#if sheet.prospects.length > 0}
          <section>
            <h2 class="caption">Testing and training</h2>
            {#each sheet.prospects as { label, standing, form } (label)}
              <div class="key">
                <span class="grow">{label} <span class="muted">{standing}</span></span>
                {#if form}<button
                    class="small verb"
                    aria-label="{form.verb} {label}"
                    onclick={() => openForm(form.verb, form.values, [id])}
                  >
                    {form.verb}
                  </button>{/if}
              </div>
            {/each}
          </section>
        {/if}
        {#if sheet.running.length > 0}
          <section>
            <h2 class="caption">Running</h2>
            {#each sheet.running as { text, date }, index (index)}<p>{text} <span class="muted">{date}</span></p>{/each}
          </section>
        {/if}
      </div>
      <History {id} />
    </div>
  {/snippet}
  {#snippet waiting()}<p class="empty">Pick someone from the list.</p>{/snippet}
</Loaded>

<style>
  .groups {
    columns: 230px;
    column-gap: 28px;
    --text-width: 120px;
  }
  section {
    padding: 2px 2px 12px;
    break-inside: avoid;
  }
  .key {
    display: flex;
    align-items: center;
    gap: 5px;
    min-height: 29px;
  }
  .key.long {
    display: block;
  }
  label {
    flex: 1;
  }
  .fixed {
    width: 90px;
    border-color: transparent;
    background: none;
  }
  .verb {
    text-transform: capitalize;
  }
</style>
