<script lang="ts">
  import type { Snippet } from 'svelte';
  import { bar, dialogs } from '../state';

  interface Props {
    title: string;
    width?: number;
    /** What has the focus at first. */
    focus?: string;
    children: Snippet;
    footer?: Snippet;
  }

  let {
    title,
    width = 620,
    focus = '.body :is(input, select, textarea), .primary',
    children,
    footer,
  }: Props = $props();

  function show(dialog: HTMLDialogElement): () => void {
    dialog.showModal();
    dialog.querySelector<HTMLElement>(focus)?.focus();
    return () => queueMicrotask(giveFocusBack);
  }

  function giveFocusBack(): void {
    if (!dialogs.isOpen) bar.focus();
  }
</script>

<dialog {@attach show} aria-label={title} style:width="{width}px" oncancel={dialogs.close}>
  <div class="row head">
    <h2 class="grow">{title}</h2>
    <button class="plain close" aria-label="Close" onclick={dialogs.close}>×</button>
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <div class="body stack" tabindex="0" role="group" aria-label="Contents">{@render children()}</div>
  {#if footer}<div class="row foot">{@render footer()}</div>{/if}
</dialog>

<style>
  dialog {
    display: flex;
    flex-direction: column;
    max-width: 96vw;
    max-height: 92vh;
    margin: 4vh auto;
    padding: 0;
    border: 1px solid var(--edge);
    border-radius: 10px;
    background: var(--panel);
    color: inherit;
    overflow-wrap: anywhere;
  }
  dialog::backdrop {
    background: #0009;
  }
  .head {
    padding: 12px 18px 6px;
  }
  .close {
    width: 28px;
    font-size: 20px;
    text-align: center;
  }
  .body {
    padding: 4px 18px 16px;
    overflow: auto;
    outline-offset: -2px;
  }
  .foot {
    justify-content: end;
    padding: 10px 18px;
    border-top: 1px solid var(--line);
  }
</style>
