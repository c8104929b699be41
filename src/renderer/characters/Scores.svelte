<script lang="ts">
  import type { SheetKey } from '../../preload/contract';
  import SavedInput from '../forms/SavedInput.svelte';

  interface Props {
    scores: SheetKey[];
    save: (key: SheetKey, value: string, isLasting: boolean) => boolean;
  }

  let { scores, save }: Props = $props();
</script>

<table aria-label="Scores">
  <thead>
    <tr>
      <td></td>
      {#each scores as { name, label } (name)}<th scope="col">{label}</th>{/each}
    </tr>
  </thead>
  <tbody>
    <tr class="normal">
      <th scope="row">Normal <small>lasting</small></th>
      {#each scores as key (key.name)}
        <td>
          <SavedInput
            id="key-{key.name}"
            label="Normal {key.label}"
            control={key}
            value={key.normal ?? ''}
            save={(value) => save(key, value, true)}
          />
        </td>
      {/each}
    </tr>
    <tr class="now">
      <th scope="row">Now <small>current</small></th>
      {#each scores as key (key.name)}
        {const by = $derived(Number(key.value) - Number(key.normal))}
        <td class={{ down: by < 0, up: by > 0 }}>
          <SavedInput
            label="{key.label} now"
            control={key}
            value={key.value}
            save={(value) => save(key, value, false)}
          />
          {#if by}<small>{Math.abs(by)} {by < 0 ? 'down' : 'up'}</small>{/if}
        </td>
      {/each}
    </tr>
  </tbody>
</table>

<style>
  table {
    justify-self: start;
    overflow-wrap: normal;
  }
  th,
  td {
    padding: 2px 3px;
    border: 0;
    text-align: center;
    vertical-align: top;
  }
  th[scope='row'] {
    padding: 2px 10px 2px 0;
    text-align: left;
  }
  small {
    display: block;
    color: var(--muted);
    font-weight: 400;
  }
  td :global(input) {
    text-align: center;
  }
  .normal :global(input) {
    background: var(--raised);
    font-size: 19px;
    font-weight: 600;
  }
  .now :global(input) {
    border-style: dashed;
    color: var(--muted);
  }
  .down :global(:is(input, small)) {
    border-color: var(--bad);
    color: var(--bad);
    font-weight: 600;
  }
  .up :global(:is(input, small)) {
    border-color: var(--good);
    color: var(--good);
    font-weight: 600;
  }
</style>
