<script lang="ts">
  import type { ArchiveIndex } from '../../preload/contract';
  import { openForm } from '../forms/open-form';
  import Summary from './Summary.svelte';

  let { session }: { session: ArchiveIndex['sessions'][number] } = $props();
</script>

<div class="row">
  <h1 class="grow">{session.title}</h1>
  <button onclick={() => openForm('title', { session: session.id, title: session.title })}>Rename</button>
</div>
<p class="muted">{session.dates}</p>
<Summary about={session.id} summary={session.summary} />
{#if session.scenes.length === 0}<p class="muted">Nothing has been played in this session yet.</p>{/if}
