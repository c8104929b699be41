<script lang="ts">
  import type { Backup } from '../../preload/contract';
  import { ask } from '../bridge';
  import Dialog from '../forms/Dialog.svelte';
  import { showImport } from '../import/sources';
  import { dialogs, ui } from '../state';
  import { watch } from '../state/watch.svelte';
  import Loaded from './Loaded.svelte';

  const OCCASIONS: Record<Backup['occasion'], string> = {
    opened: 'On opening',
    closed: 'On closing',
    encounter: 'After an encounter',
    periodic: 'During play',
    migration: 'Before an upgrade',
    restore: 'Before a restore',
    interrupted: 'When the app was stopped short',
    displaced: 'Another version',
  };
  const loaded = watch(() => ask('backups'));
  const backups = $derived(Array.isArray(loaded.value) ? loaded.value : []);

  async function restore({ number }: Backup): Promise<void> {
    const done = await ask('restore', { number });
    dialogs.close();
    ui.notice = done;
  }
</script>

<Dialog title="Backups" width={900}>
  <p class="muted">
    Restoring first backs up what you have now, so it can be reversed from this list. Characters… brings back only the
    people you pick.
  </p>
  <Loaded from={loaded} what="The backups">
    <table>
      <thead><tr><th>Taken</th><th>Game date</th><th>Holds</th><th><span class="unseen">Actions</span></th></tr></thead>
      <tbody>
        {#each backups as backup (backup.number)}
          <tr>
            <td>
              {new Date(backup.time).toLocaleString()}<br /><span class="muted">{OCCASIONS[backup.occasion]}</span>
            </td>
            <td>{backup.date}</td>
            <td>{backup.holds}<br /><span class="muted">{backup.people.join(', ')}</span></td>
            <td>
              <div class="row">
                <button onclick={() => restore(backup)}>Restore</button><button
                  onclick={() => showImport(ask('importBackup', { number: backup.number }))}
                >
                  Characters…
                </button>
              </div>
            </td>
          </tr>
        {:else}
          <tr>
            {#if typeof loaded.value === 'string'}
              <td colspan="4" class="bad">{loaded.value}</td>
            {:else}
              <td colspan="4" class="muted">
                None yet. One is taken on opening, after each encounter and every ten minutes of play.
              </td>
            {/if}
          </tr>
        {/each}
      </tbody>
    </table>
  </Loaded>
</Dialog>

<style>
  td:nth-child(-n + 2) {
    white-space: nowrap;
  }
</style>
