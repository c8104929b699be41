<script lang="ts">
  import { untrack } from 'svelte';
  import type { Fate, ImportPreview } from '../../preload/contract';
  import { ask } from '../bridge';
  import Dialog from '../forms/Dialog.svelte';
  import { bar, dialogs } from '../state';

  let { preview }: { preview: ImportPreview } = $props();

  const PAGE = 50;
  const { people, rules, problems } = untrack(() => preview);
  const taken = people.filter(({ isTaken }) => isTaken).length;

  let fates: Fate[] = $state(people.map(() => 'add'));
  const corrections: Record<string, string>[] = $state(people.map(() => ({})));
  let correcting = $state(people.length === 1 ? 0 : -1);
  let arePresent = $state(true);
  let arePcs = $state(false);
  let most = $state(PAGE);
  let refusal = $state('');
  const chosen = $derived(fates.filter((fate) => fate !== 'skip').length);

  function decideAll(fate: Fate): void {
    fates = fates.map((old, index) => (people[index]?.isTaken ? fate : old));
  }

  async function confirm(): Promise<void> {
    const entered = await ask('confirmImport', {
      fates: $state.snapshot(fates),
      corrections: $state.snapshot(corrections),
      arePresent,
      arePcs,
    });
    refusal = entered?.preview.problem?.message ?? '';
    if (entered) bar.take(entered);
    if (!refusal) dialogs.close();
  }
</script>

{#snippet fateOptions(isTaken: boolean)}
  <option value="add">{isTaken ? 'Keep both' : 'Add'}</option>
  {#if isTaken}<option value="replace">Update yours</option>{/if}
  <option value="skip">Skip</option>
{/snippet}

<Dialog title="What was read" width={1080} focus=".primary">
  {#if problems.length > 0}
    <div role="alert" class="bad">
      <b>Not read: {problems.length}</b>
      <ul>
        {#each problems.slice(0, most) as problem, index (index)}<li>{problem}</li>{/each}
      </ul>
    </div>
  {/if}
  {#if rules.length > 0}<ul>
      {#each rules as rule, index (index)}<li>{rule}</li>{/each}
    </ul>{/if}
  {#if taken > 0}
    <label class="row">
      <b>{taken === 1 ? 'One name already exists.' : `${taken} names already exist.`}</b> For each:
      <select onchange={({ currentTarget }) => decideAll(currentTarget.value as Fate)}>
        {@render fateOptions(true)}
      </select>
    </label>
  {/if}
  {#if people.length > 0}
    <table>
      <thead><tr><th>Name</th><th>Read</th><th>Converted</th><th>Left out</th><th>What to do</th></tr></thead>
      <tbody>
        {#each people.slice(0, most) as { name, where, read, converted, leftOut, warnings, figures, isTaken }, index (index)}
          <tr>
            <th scope="row">{name}<small class="muted">{where}</small></th>
            <td>
              {read.join(', ')}
              {#each warnings as warning, at (at)}<b class="bad warning">Check: {warning}</b>{/each}
            </td>
            <td>{converted.join('. ')}</td>
            <td>{leftOut.join(', ')}</td>
            <td>
              <select aria-label="What to do with {name}" bind:value={fates[index]}>
                {@render fateOptions(isTaken)}
              </select>
              <button
                aria-label="Correct {name}"
                aria-expanded={correcting === index}
                onclick={() => (correcting = correcting === index ? -1 : index)}
              >
                Correct
              </button>
            </td>
          </tr>
          {#if correcting === index || Object.keys(corrections[index] ?? {}).length > 0}
            <tr>
              <td colspan="5">
                <div class="figures">
                  {#each figures as { key, label, text } (key)}
                    <label class:name={key === 'name'}>
                      <small class="muted">{label}</small>
                      <input
                        aria-label="{name}: {label}"
                        value={text}
                        oninput={({ currentTarget }) =>
                          (corrections[index] = { ...corrections[index], [key]: currentTarget.value })}
                      />
                    </label>
                  {/each}
                </div>
              </td>
            </tr>
          {/if}
        {/each}
      </tbody>
    </table>
  {/if}
  {#if Math.max(people.length, problems.length) > most}<p>
      <button onclick={() => (most *= 5)}>Show more</button>
    </p>{/if}
  {#snippet footer()}
    <div class="row grow options">
      {#if people.length > 0}
        <span>{chosen} of {people.length} chosen</span>
        <label class="row"><input type="checkbox" bind:checked={arePresent} /> Make them present</label>
        <label class="row"><input type="checkbox" bind:checked={arePcs} /> They are player characters</label>
      {/if}
      <span class="bad" aria-live="polite">{refusal}</span>
    </div>
    <button onclick={dialogs.close}>Cancel</button>
    <button class="primary" disabled={chosen + rules.length === 0} onclick={confirm}>Import</button>
  {/snippet}
</Dialog>

<style>
  small {
    display: block;
    font-weight: 400;
  }
  tbody th {
    min-width: 150px;
  }
  td select {
    max-width: none;
  }
  td:last-child {
    white-space: nowrap;
  }
  .warning {
    display: block;
  }
  .figures {
    display: flex;
    flex-wrap: wrap;
    gap: 6px 10px;
  }
  .figures input {
    width: 100%;
    min-width: 0;
  }
  .figures label {
    width: 88px;
  }
  .figures .name {
    width: 186px;
  }
  .options {
    gap: 6px 18px;
  }
</style>
