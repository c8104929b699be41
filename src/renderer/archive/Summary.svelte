<script lang="ts">
  import type { Id } from '../../preload/contract';
  import { bar } from '../state/bar.svelte';

  let { about, summary }: { about: Id; summary: string } = $props();

  const PAUSE = 1500;
  let unsaved: { about: Id; text: string } | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function save(): void {
    clearTimeout(timer);
    if (unsaved) bar.runForm('summary', unsaved);
    unsaved = undefined;
  }

  // A paragraph is too much to lose, so it is saved at each pause and not only on leaving the box.
  function oninput({ currentTarget }: { currentTarget: HTMLTextAreaElement }): void {
    unsaved = { about, text: currentTarget.value };
    clearTimeout(timer);
    timer = setTimeout(save, PAUSE);
  }

  function show(box: HTMLTextAreaElement): void {
    if (box.value.trim() !== summary && !unsaved) box.value = summary;
  }
</script>

<textarea
  aria-label="Written summary"
  placeholder="Write a summary. It heads the printouts."
  {@attach show}
  {oninput}
  onblur={save}></textarea>
