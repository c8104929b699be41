<script lang="ts">
  import type { RuleCell } from '../../preload/contract';
  import { ask } from '../bridge';
  import { openForm } from '../forms/open-form';
  import { importFiles } from '../import/sources';
  import Loaded from '../shell/Loaded.svelte';
  import { bar, ui } from '../state';
  import { watch } from '../state/watch.svelte';
  import OriginTag, { ORIGINS } from './OriginTag.svelte';
  import OwnTable from './OwnTable.svelte';
  import RuleText from './RuleText.svelte';
  import RuleValue from './RuleValue.svelte';

  const IN_WORDS = 'In plain words';

  const loaded = watch(() => ask('rules'));
  const rules = $derived(loaded.value);
  let search = $state('');

  const wordsOf = (cell?: RuleCell): string => (cell ? `${cell.text} ${cell.origin} ${cell.setting?.name ?? ''}` : '');
  const fits = (text: string): boolean =>
    search
      .toLowerCase()
      .split(' ')
      .every((word) => text.toLowerCase().includes(word));
  const tables = $derived(
    (rules?.tables ?? [])
      .map((table) => ({
        ...table,
        rows: table.rows.filter((row) => fits(`${table.title} ${row.map(wordsOf).join(' ')}`)),
      }))
      .filter(({ rows }) => rows.length > 0),
  );
  const ownTables = $derived(
    (rules?.ownTables ?? [])
      .map((table) => ({
        ...table,
        rows: table.rows.filter(({ name, label, origin, values }) => {
          const figures = table.controls
            .filter((each) => (values[each.name] ?? 'no') !== 'no')
            .map((each) => `${each.label} ${values[each.name]}`);
          return fits(`${table.title} ${table.noun}s ${name} ${label} ${origin} ${figures.join(' ')}`);
        }),
      }))
      .filter(({ rows }) => rows.length > 0),
  );
  const rulings = $derived(
    rules?.rulings.filter(({ topic, reading, cell }) => fits(`ruling ${topic} ${reading} ${wordsOf(cell)}`)) ?? [],
  );
  const texts = $derived(rules?.texts.filter(({ words }) => fits(words)) ?? []);
  const namedFirst = $derived(texts.toSorted((a, b) => Number(fits(b.label)) - Number(fits(a.label))));
  const isSearching = $derived(search.trim() !== '');
  const titles = $derived([
    ...(texts.length > 0 ? [IN_WORDS] : []),
    'Your own powers',
    ...[...tables, ...ownTables].map(({ title }) => title),
    ...(rulings.length > 0 ? ['Rulings'] : []),
  ]);
  /** The group whose rules are shown while nothing is searched for. */
  let opened: string | undefined = $state();

  const goTo = (title: string): void => document.getElementById(title)?.scrollIntoView();
</script>

<div class="screen">
  <div class="pane list stack">
    <input type="search" aria-label="Search the rules" placeholder="Search the rules" bind:value={search} />
    <ul>
      {#each titles as title (title)}
        <li><button class="item" onclick={() => goTo(title)}>{title}</button></li>
      {/each}
    </ul>
  </div>
  <div class="pane grow stack rules">
    <Loaded from={loaded} what="The rules">
      {#snippet children(rules)}
        <div>
          <div class="row">
            <h1 class="grow">{rules.name}</h1>
            <button onclick={async () => (ui.notice = await ask('exportHouseRules'))}>Export yours</button>
            <button onclick={importFiles}>Import…</button>
            {#if rules.changed > 0}<button onclick={() => bar.run({ line: 'unrule all' })}>
                Reset all {rules.changed}
              </button>{/if}
          </div>
          <p class="muted">
            {rules.credit} Second Sight is an unofficial fan tool. A change here never alters a past result.
          </p>
          <p class="row muted">
            {#each Object.entries(ORIGINS) as [origin, meaning] (origin)}<span>
                <OriginTag origin={origin as keyof typeof ORIGINS} />
                {meaning}.
              </span>{/each}
          </p>
        </div>
        {#if texts.length > 0}
          <section id={IN_WORDS} class="stack">
            <h2>{IN_WORDS}</h2>
            {#if !isSearching}
              <p class="row">
                {#each new Set(texts.map(({ group }) => group)) as group (group)}
                  <button
                    class="small"
                    aria-pressed={group === opened}
                    onclick={() => (opened = group === opened ? undefined : group)}
                  >
                    {group}
                  </button>
                {/each}
              </p>
            {/if}
            {#each isSearching ? namedFirst : texts.filter(({ group }) => group === opened) as rule, index (index)}
              <article>
                <h3>{rule.label} <span class="mono muted">{rule.usage}</span></h3>
                <RuleText {rule} />
              </article>
            {/each}
          </section>
        {/if}
        <section id="Your own powers">
          <div class="row">
            <h2>Your own powers</h2>
            <button class="small" onclick={() => openForm('define')}>New power or action</button>
          </div>
          {#each rules.powers.filter( ({ label, terms }) => fits(`${label} ${terms}`) ) as { name, label, terms, values } (name)}
            <p class="row own">
              <b>{label}</b>
              <OriginTag origin="yours" /> <span class="muted">{terms}</span>
              <button class="small" aria-label="Edit {label}" onclick={() => openForm('define', values)}>Edit</button>
              <button class="small" aria-label="Delete {label}" onclick={() => bar.runForm('undefine', { name })}>
                Delete
              </button>
            </p>
          {/each}
        </section>
        {#each tables as { title, origin, note, columns, rows } (title)}
          <section id={title}>
            <h2>{title} <OriginTag {origin} /></h2>
            {#if note}<p class="muted">{note}</p>{/if}
            <table>
              <thead>
                <tr>
                  {#each columns as column (column)}<th>{column}</th>{/each}
                </tr>
              </thead>
              <tbody>
                {#each rows as row (row.map((cell) => cell.setting?.name ?? cell.text).join())}
                  <tr>
                    {#each row as cell, index (index)}<td><RuleValue {cell} /></td>{/each}
                  </tr>
                {/each}
              </tbody>
            </table>
          </section>
        {/each}
        {#each ownTables as table (table.title)}<OwnTable {table} />{/each}
        {#if rulings.length > 0}
          <section id="Rulings">
            <h2>Rulings <OriginTag origin="ruling" /></h2>
            <table>
              <tbody>
                {#each rulings as { topic, reading, cell } (topic)}
                  <tr>
                    <th scope="row">{topic}</th><td>{reading.replaceAll('`', '')}</td><td>
                      {#if cell}<RuleValue {cell} />{/if}
                    </td>
                  </tr>
                {/each}
              </tbody>
            </table>
          </section>
        {:else if texts.length + tables.length + ownTables.length === 0}
          <p class="muted">Nothing matches. Try one word, such as range.</p>
        {/if}
      {/snippet}
    </Loaded>
  </div>
</div>

<style>
  .rules {
    gap: 20px;
  }
  table {
    min-width: 260px;
    max-width: 1000px;
    overflow-wrap: normal;
  }
  tbody th {
    width: 190px;
  }
  article {
    max-width: 760px;
  }
  h3 span {
    font-size: 11px;
    font-weight: 400;
  }
  .own {
    padding-top: 6px;
  }
</style>
