<script lang="ts">
  import type { Control, DowntimeForm, Id } from '../../preload/contract';
  import { ask, askNow } from '../bridge';
  import DowntimePreview from '../console/DowntimePreview.svelte';
  import Working from '../console/Working.svelte';
  import Dialog from '../forms/Dialog.svelte';
  import Field from '../forms/Field.svelte';
  import { openForm } from '../forms/open-form';
  import Failure from '../shell/Failure.svelte';
  import Loaded from '../shell/Loaded.svelte';
  import { bar, dialogs } from '../state';
  import type { Previewed } from '../state/bar.svelte';
  import { watch } from '../state/watch.svelte';

  const TIME: Control = {
    name: 'time',
    label: 'How long',
    kind: 'quantity',
    expects: 'a time with its unit',
    options: ['10min', '1h', '8h', '1d', '1w', '3w'],
    isRequired: true,
    isRare: false,
    isLong: false,
  };

  const id = $props.id();
  const form = watch(() => ask('downtime'));
  let time = $state('1d');
  const chosen: Record<Id, string> = $state({});

  const line = $derived.by(() => {
    const { activities = [], people = [] } = form.value ?? {};
    const doing = (name: string): string =>
      people
        .filter((each) => (chosen[each.id] ?? each.activity) === name)
        .map(({ word }) => word)
        .join(',');
    const values = Object.fromEntries(activities.filter(({ verb }) => !verb).map(({ name }) => [name, doing(name)]));
    return askNow('lineOf', { verb: 'wait', actors: [], values: { ...values, time } });
  });
  let preview: Previewed = $derived(bar.previewOf(line, show));

  function show(later: Previewed): void {
    preview = later;
  }

  /** Training and a trance have rolls of their own, so choosing one opens its form. */
  function choose(person: DowntimeForm['people'][number], name: string): void {
    const verb = form.value?.activities.find((activity) => activity.name === name)?.verb;
    if (verb && name !== person.activity) openForm(verb, {}, [person.id]);
    else chosen[person.id] = name;
  }

  function chooseForAll(name: string): void {
    for (const person of name ? (form.value?.people ?? []) : []) chosen[person.id] = name;
  }

  function run(event: SubmitEvent): void {
    event.preventDefault();
    bar.runFromDialog({ line }, show);
  }
</script>

<Dialog title="Downtime" width={940}>
  <form {id} class="stack" onsubmit={run}>
    <div class="row">
      <Field control={TIME} bind:value={time} />
      <span class="grow"></span>
      <select aria-label="Everyone" onchange={({ currentTarget }) => chooseForAll(currentTarget.value)}>
        <option value="">Everyone…</option>
        {#each form.value?.activities.filter(({ verb }) => !verb) ?? [] as { name, label } (name)}<option value={name}>
            {label}
          </option>{/each}
      </select>
    </div>
    <Loaded from={form} what="The people">
      {#snippet children({ people, activities })}
        <div class="people">
          {#each people as person (person.id)}
            <label>
              <span class="grow">{person.name}</span>
              <select
                value={chosen[person.id] ?? person.activity}
                onchange={({ currentTarget }) => choose(person, currentTarget.value)}
              >
                {#each activities as { name, label } (name)}<option value={name}>{label}</option>{/each}
              </select>
            </label>
          {/each}
        </div>
      {/snippet}
    </Loaded>
  </form>
  {#if preview.failure !== undefined}<Failure
      what="The preview"
      cause={preview.failure}
      onretry={() => show(bar.previewOf(line, show))}
    />{/if}
  <Working isPreviewing={preview.isOnItsWay} />
  {#if preview.downtime}<DowntimePreview downtime={preview.downtime} />{/if}
  {#each preview.warnings as warning (warning)}<p>⚠ {warning}</p>{/each}
  {#if preview.problem}<p class="bad">{preview.problem.message}</p>{/if}
  {#snippet footer()}
    <span class="grow muted">It stops for a roll, a decision or a death, and undoes as one step.</span>
    <button onclick={dialogs.close}>Cancel</button>
    <button class="primary" form={id}>Wait</button>
  {/snippet}
</Dialog>

<style>
  .people {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(210px, 1fr));
    gap: 4px 20px;
    max-height: 30vh;
    padding: 3px;
    overflow: auto;
  }
  label {
    display: flex;
    align-items: center;
    gap: 6px;
  }
</style>
