<script lang="ts">
  import type { Id } from '../../preload/contract';
  import Prose from '../forms/Prose.svelte';
  import { bar } from '../state';

  let { about, summary }: { about: Id; summary: string } = $props();
</script>

<Prose
  label="Written summary"
  placeholder="Write a summary. It heads the printouts."
  value={summary}
  save={(text) => bar.runForm('summary', { about, text })}
/>
