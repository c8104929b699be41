<script lang="ts">
  import type { Id } from '../../preload/contract';
  import Damage from '../archive/Damage.svelte';
  import { ask } from '../bridge';
  import Loaded from '../shell/Loaded.svelte';
  import { ui } from '../state';
  import { watch } from '../state/watch.svelte';

  let { id }: { id: Id } = $props();

  let most = $state(10);
  const loaded = watch(() => ask('history', { id }));
</script>

{#snippet dated(title: string, items: { date: string; text: string }[])}
  {#if items.length > 0}
    <section>
      <h2 class="caption">{title}: {items.length}</h2>
      {#each items.slice(0, most) as { date, text }, index (index)}<p>
          <span class="muted">{date}</span>
          {text}
        </p>{/each}
    </section>
  {/if}
{/snippet}

<Loaded from={loaded} what="The history">
  {#snippet children({ appearances, doses, permanent, damage })}
    <Damage {damage} />
    <div class="history">
      <section>
        <h2 class="caption">Appearances: {appearances.length}</h2>
        {#each appearances.slice(0, most) as { id, title, date } (id)}
          <p>
            <button class="plain" onclick={() => ui.openScene(id)}><span class="muted">{date}</span> {title}</button>
          </p>
        {/each}
      </section>
      {@render dated('Doses', doses)}
      {@render dated('Permanent changes', permanent)}
    </div>
    {#if Math.max(appearances.length, doses.length, permanent.length) > most}<p>
        <button onclick={() => (most *= 10)}>Show more history</button>
      </p>{/if}
  {/snippet}
  {#snippet waiting()}<h2 class="caption">Appearances: …</h2>{/snippet}
</Loaded>

<style>
  .history {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(230px, 1fr));
    gap: 12px 28px;
  }
</style>
