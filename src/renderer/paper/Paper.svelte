<script lang="ts">
  import type { Report } from '../../preload/contract';
  import PaperChart from './PaperChart.svelte';

  let { report }: { report: Report } = $props();
  const hasChapters = $derived(report.blocks.some(({ kind }) => kind === 'chapter'));
</script>

<article class={{ compact: report.isCompact }}>
  <h1>{report.title}</h1>
  <p class="subtitle">{report.subtitle}</p>
  {#each report.blocks as block, index (index)}
    {#if block.kind === 'heading'}
      <svelte:element this={hasChapters ? 'h3' : 'h2'} class="heading">{block.text}</svelte:element>
    {:else if block.kind === 'chapter'}
      <h2 class="chapter" id={block.anchor}>{block.text}</h2>
    {:else if block.kind === 'contents'}
      <h2 class="heading">Contents</h2>
      <ol>
        {#each block.items as { text, detail, anchor } (anchor)}<li>
            <span class="grow"><a href="#{anchor}">{text}</a> · {detail}</span>
            <span class="page">{report.pages?.[anchor]}</span>
          </li>{/each}
      </ol>
    {:else if block.kind === 'text'}
      <p class="text">{block.text}</p>
    {:else if block.kind === 'list'}
      <ul>
        {#each block.items as item, at (at)}<li>{item}</li>{/each}
      </ul>
    {:else if block.kind === 'box'}
      <div class="box">
        <b>{block.title}</b>
        <ul>
          {#each block.items as item, at (at)}<li>{item}</li>{/each}
        </ul>
      </div>
    {:else if block.kind === 'table'}
      <table class={{ grid: block.isGrid }}>
        <thead>
          <tr>
            {#each block.columns as column, at (at)}<th class={{ wide: at === block.wide }}>{column}</th>{/each}
          </tr>
        </thead>
        <tbody>
          {#each block.rows as row, line (line)}
            <tr>
              {#each row as cell, at (at)}<td
                  class={{ short: cell.length <= 22 && at !== block.wide, wide: at === block.wide }}
                >
                  {cell}
                </td>{/each}
            </tr>
          {/each}
        </tbody>
      </table>
    {:else}
      <PaperChart chart={block} />
    {/if}
  {/each}
</article>

<style>
  @page {
    margin: 14mm 14mm 16mm;
    @bottom-right {
      content: 'Page ' counter(page) ' of ' counter(pages);
      color: #000;
      font: 8pt Inter;
    }
  }
  @media print {
    :global(:root:root, body) {
      color-scheme: light;
      background: #fff;
    }
  }
  article {
    background: #fff;
    color: #000;
    font-size: 8.5pt;
    line-height: 1.3;
    overflow-wrap: anywhere;
  }
  h1 {
    font-size: 16pt;
  }
  .subtitle {
    padding-bottom: 4pt;
    border-bottom: 1pt solid;
  }
  .heading {
    margin: 9pt 0 2pt;
    font-size: 10pt;
    break-after: avoid;
  }
  .chapter {
    margin-top: 14pt;
    border-bottom: 1pt solid;
    font-size: 13pt;
    break-after: avoid;
  }
  .text {
    margin-top: 5pt;
    font-size: 9.5pt;
    white-space: pre-wrap;
  }
  ul {
    padding-left: 12pt;
    list-style: disc;
  }
  ol {
    margin-top: 4pt;
    font-size: 9.5pt;
    line-height: 1.6;
  }
  ol li {
    display: flex;
    align-items: end;
    border-bottom: 0.5pt dotted #bbb;
  }
  /* Its width is fixed, so that filling it in moves nothing. */
  .page {
    width: 28pt;
    text-align: right;
  }
  a {
    color: inherit;
    font-weight: 600;
    text-decoration: none;
  }
  .box {
    margin-top: 9pt;
    padding: 4pt 7pt;
    border: 1.5pt solid;
    break-inside: avoid;
  }
  table {
    width: 100%;
  }
  .text + table {
    margin-top: 4pt;
  }
  tr {
    break-inside: avoid;
  }
  th,
  td {
    padding: 1pt 7pt 1pt 0;
    border-color: #bbb;
    border-width: 0.5pt;
    vertical-align: top;
    white-space: pre-wrap;
  }
  thead th {
    border-color: #000;
    color: #000;
    font-size: 7.5pt;
    overflow-wrap: normal;
  }
  td {
    min-width: 70pt;
    overflow-wrap: anywhere;
  }
  td.short {
    min-width: 0;
    white-space: nowrap;
  }
  .wide {
    width: 100%;
  }
  .compact {
    font-size: 7.5pt;
    line-height: 1.22;
  }
  .compact .heading {
    margin: 6pt 0 0;
    font-size: 9pt;
  }
  .compact .text {
    margin-top: 3pt;
    font-size: 8pt;
  }
  .compact :is(th, td) {
    padding: 1pt 5pt 1pt 0;
  }
  .compact thead th {
    font-size: 7pt;
    vertical-align: bottom;
  }
  .grid :is(th, td) {
    padding: 2pt 4pt;
    border: 0.5pt solid #000;
  }
  .grid td {
    height: 26pt;
  }
  .grid td:empty {
    width: 11%;
  }
</style>
