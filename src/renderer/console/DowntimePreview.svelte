<script lang="ts">
  import type { Downtime } from '../../preload/contract';

  let { downtime }: { downtime: Downtime } = $props();
</script>

<div class="downtime">
  <div>
    <h3 class="caption">What will happen, to {downtime.until}</h3>
    <ol>
      {#each downtime.lines as { date, text, isGrave }, index (index)}
        <li class={{ bad: isGrave }}><span class="muted">{date}</span><span>{isGrave ? '⚠ ' : ''}{text}</span></li>
      {:else}
        <li class="muted">Only time passes.</li>
      {/each}
      {#if downtime.more > 0}<li class="muted">And {downtime.more} more.</li>{/if}
    </ol>
  </div>
  {#if downtime.people.length > 0}
    <div>
      <h3 class="caption">Before and after, if rolls change nothing</h3>
      {#each downtime.people as { name, text }, index (index)}
        <p><b>{name}</b>{text.slice(name.length)}</p>
      {/each}
      {#if downtime.morePeople > 0}<p class="muted">And {downtime.morePeople} more.</p>{/if}
    </div>
  {/if}
</div>

<style>
  .downtime {
    display: grid;
    grid-template-columns: 3fr 2fr;
    gap: 20px;
  }
  h3 {
    margin-bottom: 4px;
  }
  li {
    display: flex;
    gap: 10px;
  }
  li .muted {
    flex: none;
  }
</style>
