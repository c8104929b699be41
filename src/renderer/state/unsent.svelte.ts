import { SvelteSet } from 'svelte/reactivity';

/** Text that has been typed and not yet given to main, each as the function that gives it. While there is any, nothing reads "Saved". */
export const unsent = new SvelteSet<() => void>();

export function sendUnsent(): void {
  for (const send of [...unsent]) send();
  // A short field is sent when it loses the focus.
  (document.activeElement as HTMLElement | null)?.blur();
}
