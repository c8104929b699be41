<script lang="ts">
  import { scaleLinear } from 'd3-scale';
  import type { Series, Timeline } from '../../preload/contract';
  import { stepPath } from '../steps';

  let { chart, series, isMain }: { chart: NonNullable<Timeline['chart']>; series: Series; isMain: boolean } = $props();

  const GLYPHS = { use: '◆', dose: '▲', event: '○' };
  const MARK_ROWS = { use: 10, dose: 21, event: 32 };
  const LEFT = 28;

  let width = $state(600);
  const height = $derived(isMain ? 240 : 70);
  const bottom = $derived(height - (isMain ? 22 : 8));
  const values = $derived([...series.past, ...series.forecast].map(([, value]) => value));
  const x = $derived(scaleLinear([chart.from, chart.to], [LEFT, width - 4]));
  const y = $derived(
    scaleLinear([Math.min(0, ...values), Math.max(series.normal, ...values)], [bottom, isMain ? 40 : 8]),
  );
  const levels = $derived(
    isMain
      ? y.ticks(5).filter(Number.isInteger)
      : [0, series.normal].filter((level, index) => index === 0 || level > 0),
  );
  const last = $derived(series.forecast.at(-1)?.[1]);
</script>

<figure bind:clientWidth={width}>
  <figcaption>
    <b>{series.label}</b>
    <span class="muted">now {series.forecast[0]?.[1]} of {series.normal}, and {last} at the end of the chart</span>
  </figcaption>
  <svg {width} {height} aria-hidden="true">
    {#each chart.ticks as { at, label } (at)}
      <path class="rule" d="M{x(at)} 0V{bottom}" />
      {#if isMain && x(at) > 30 && x(at) < width - 30}<text x={x(at)} y={height - 5} text-anchor="middle">
          {label}
        </text>{/if}
    {/each}
    {#each levels as level (level)}
      <path class="rule" d="M{LEFT} {y(level)}H{width}" />
      <text x={LEFT - 6} y={y(level) + 4} text-anchor="end">{level}</text>
    {/each}
    <path class="now" d="M{x(chart.now)} 0V{bottom}" />
    <path class="past" d={stepPath(series.past, x, y)} />
    <path class="past forecast" d="{stepPath(series.forecast, x, y)}H{x(chart.to)}" />
    {#if isMain}
      {#each chart.marks as { at, kind, date, text }, index (index)}
        <text class={kind} x={x(at)} y={MARK_ROWS[kind]} text-anchor="middle">
          <title>{date} {text}</title>{GLYPHS[kind]}
        </text>
      {/each}
    {/if}
  </svg>
</figure>

<style>
  figure {
    overflow: hidden;
  }
  svg {
    display: block;
    margin-top: 6px;
  }
  path {
    fill: none;
  }
  text {
    fill: var(--muted);
    font-size: 11px;
    cursor: default;
  }
  .rule {
    stroke: var(--line);
  }
  .now {
    stroke: var(--accent);
  }
  .past {
    stroke: var(--psi);
    stroke-width: 2;
  }
  .forecast {
    stroke-dasharray: 5 3;
  }
  .use {
    fill: var(--psi);
  }
  .dose {
    fill: var(--bad);
  }
</style>
