<script lang="ts">
  import { KEYS } from '../../shared/shortcuts';
  import { ask } from '../bridge';
  import Dialog from '../forms/Dialog.svelte';
  import { spell } from '../hints';
  import { view } from '../state';
  import { watch } from '../state/watch.svelte';
  import Loaded from './Loaded.svelte';

  const groups = watch(() => (view.shell?.isOpen ? ask('verbs', {}) : undefined));
</script>

<Dialog title="Keys and commands" width={1080}>
  <div class="columns">
    <table aria-label="Keys">
      <tbody>
        {#each KEYS as [keys, does] (keys)}
          <tr><th scope="row"><kbd>{spell(keys)}</kbd></th><td>{does}</td></tr>
        {/each}
      </tbody>
    </table>
    <div class="stack">
      <p>
        A line is <code>NAME action TARGET field=value =dice</code>. Any unambiguous start of a word will do, and a
        quantity such as
        <code>20m</code> finds its own field. Leave out the name for the selected rows, or write <code>g1,g2</code> or
        <code>guard*</code>
        for several. <code>cost=</code> and <code>needs=</code> override a figure, and a closing <code>!</code> forces a refusal.
      </p>
      <Loaded from={groups} what="The commands">
        {#snippet children(all)}
          {#each all as { group, verbs } (group)}
            <h3 class="caption">{group}</h3>
            <dl>
              {#each verbs as { verb, usage, help } (verb)}
                <dt><code>{usage}</code></dt>
                <dd class="muted">{spell(help.replaceAll('`', ''))}</dd>
              {/each}
            </dl>
          {/each}
        {/snippet}
      </Loaded>
    </div>
  </div>
</Dialog>

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(260px, 2fr) 3fr;
    align-items: start;
    gap: 28px;
  }
  code {
    font-size: 12px;
  }
  dd {
    margin-bottom: 6px;
  }
</style>
