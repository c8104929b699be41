<script lang="ts">
  import { ask } from '../bridge';
  import { view } from '../state';

  const rulesets = $derived(view.shell?.rulesets ?? []);
  const recent = $derived(view.shell?.recent ?? []);
  let name = $state('');
  let rules = $derived(rulesets[0]?.id ?? '');

  function create(event: SubmitEvent): void {
    event.preventDefault();
    void ask('create', { name: name.trim() || 'My campaign', rules });
  }
</script>

<main>
  <div class="page">
    <div class="title">
      <h1>Second Sight</h1>
      <p class="muted">
        A console for the Traveller referee who runs psionics. It saves as you play, and anything can be undone.
      </p>
    </div>
    <section class="stack">
      <h2>Try a sample</h2>
      {#each rulesets as { id, name, summary } (id)}
        <button class="card" onclick={() => ask('openSample', { rules: id })}>
          <b>{name} sample</b><span class="muted">{summary}</span>
        </button>
      {/each}
    </section>
    <div class="stack right">
      <form class="stack" onsubmit={create}>
        <h2>New campaign</h2>
        <label>Name <input bind:value={name} maxlength="80" placeholder="My campaign" /></label>
        <label>
          Ruleset
          <select bind:value={rules}>
            {#each rulesets as { id, name } (id)}<option value={id}>{name}</option>{/each}
          </select>
        </label>
        <div class="row">
          <button class="primary">Create</button>
          <button type="button" onclick={() => ask('open', {})}>Open a file…</button>
        </div>
      </form>
      {#if recent.length > 0}
        <section class="stack">
          <h2>Recent</h2>
          {#each recent as { path, name, rules, changed } (path)}
            <button class="card" onclick={() => ask('open', { path })}>
              <b>{name}</b><span class="muted">{rules} · saved {changed}</span>
              <small class="muted">{path}</small>
            </button>
          {/each}
        </section>
      {/if}
    </div>
    <p class="title muted">
      An unofficial fan tool, not affiliated with Traveller's publishers. Each ruleset's authors are credited on its
      Rules screen.
    </p>
  </div>
</main>

<style>
  main {
    flex: 1;
    overflow: auto;
  }
  .page {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 28px 48px;
    max-width: 920px;
    margin: auto;
    padding: 8vh 24px 24px;
  }
  .title {
    grid-column: 1 / -1;
  }
  h1 {
    font-size: 30px;
  }
  .right {
    gap: 28px;
  }
  .card {
    display: grid;
    gap: 2px;
    padding: 9px 12px;
    text-align: left;
    overflow-wrap: anywhere;
  }
  label {
    display: grid;
    grid-template-columns: 70px 1fr;
    align-items: center;
  }
</style>
