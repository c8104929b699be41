<script lang="ts">
  import type { Id } from '../../preload/contract';
  import { ask } from '../bridge';
  import Prose from '../forms/Prose.svelte';
  import SavedInput from '../forms/SavedInput.svelte';
  import Loaded from '../shell/Loaded.svelte';
  import { bar } from '../state';
  import { watch } from '../state/watch.svelte';

  let { id }: { id: Id } = $props();

  const loaded = watch(() => ask('prepared', { id }));
  const change = (values: Record<string, string>): boolean => bar.runForm('prepare', { title: id, ...values });
</script>

<Loaded from={loaded} what="How it begins">
  {#snippet children({ note, fight })}
    <section class="stack">
      <h2 class="caption">How it begins</h2>
      <Prose
        label="A note for its start"
        placeholder="A note for its start. Only you will see it."
        value={note}
        save={(note) => change({ note })}
      />
      {#if fight}
        <label class="row">
          {fight.surprise.label}
          <SavedInput
            control={fight.surprise}
            value={fight.surprise.value}
            isOptional
            save={(surprise) => change({ surprise })}
          />
        </label>
        <h2 class="caption">Positions on the range line</h2>
        <div class="places">
          {#each fight.people as { id: who, name, pos } (who)}
            <label class="row">
              <SavedInput
                control={fight.position}
                label="{name}: Position"
                value={pos}
                save={(typed) => change({ pos: `${name}:${typed.trim() || 'none'}` })}
              />
              <span class="grow">{name}</span>
            </label>
          {/each}
        </div>
      {/if}
    </section>
  {/snippet}
</Loaded>

<style>
  .places {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(220px, 1fr));
    gap: 4px 20px;
  }
</style>
