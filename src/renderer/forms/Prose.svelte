<script lang="ts">
  import { unsent } from '../state/unsent.svelte';

  interface Props {
    value: string;
    id?: string;
    label?: string;
    placeholder?: string;
    save: (text: string) => unknown;
  }

  let { value, id, label, placeholder, save }: Props = $props();

  const EVERY = 1500;
  let typed = '';
  let timer: ReturnType<typeof setTimeout> | undefined;

  function send(): void {
    clearTimeout(timer);
    timer = undefined;
    if (unsent.delete(send)) save(typed);
  }

  // A paragraph is too much to lose, so it is saved while it is typed and not only on leaving the box.
  function oninput({ currentTarget }: { currentTarget: HTMLTextAreaElement }): void {
    typed = currentTarget.value;
    unsent.add(send);
    timer ??= setTimeout(send, EVERY);
  }

  function show(box: HTMLTextAreaElement): void {
    if (box.value.trim() !== value && timer === undefined) box.value = value;
  }
</script>

<textarea {id} aria-label={label} {placeholder} {@attach show} {oninput} onblur={send}></textarea>
