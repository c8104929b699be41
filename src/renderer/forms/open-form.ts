import type { Id } from '../../preload/contract';
import { dialogs, view } from '../state';
import FormDialog from './FormDialog.svelte';

export function openForm(
  verb: string,
  values: Record<string, string> = {},
  actors: Id[] = view.selected,
  second?: number,
): void {
  void dialogs.open(FormDialog, { start: { verb, actors, values, second, aim: view.panel?.aimed } });
}
