<script lang="ts">
  import type { SheetWeapons } from '../../preload/contract';
  import SavedInput from '../forms/SavedInput.svelte';

  let { weapons, set }: { weapons: SheetWeapons; set: (values: Record<string, string>) => boolean } = $props();

  const { carried, ammo } = $derived(weapons);
</script>

{#if carried.length === 0}
  <p class="muted">Unarmed</p>
{:else}
  <table aria-label="Weapons">
    <tbody>
      {#each carried as { label, figures, rounds, ready, drop } (label)}
        <tr>
          <th scope="row">{label}</th>
          <td class="muted figures">{figures}</td>
          <td>
            {#if ammo && !ready}
              <SavedInput
                label="{label}: Rounds"
                control={ammo}
                value={ammo.value}
                save={(value) => set({ [ammo.name]: value })}
              /> left
            {:else if rounds}{rounds} left{/if}
          </td>
          <td>
            <button class="small" aria-label="Ready {label}" aria-pressed={!ready} onclick={() => ready && set(ready)}>
              {ready ? 'Ready' : 'In hand'}
            </button>
          </td>
          <td><button class="plain muted" aria-label="Remove {label}" onclick={() => set(drop)}>×</button></td>
        </tr>
      {/each}
    </tbody>
  </table>
{/if}

<style>
  th,
  td:not(.figures) {
    white-space: nowrap;
  }
  .figures {
    width: 100%;
  }
  td:last-child {
    padding-right: 0;
  }
  button.plain {
    width: 24px;
    text-align: center;
  }
</style>
