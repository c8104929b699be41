import type { Id } from '../../preload/contract';
import { dialogs, view } from '../state';
import DowntimeDialog from '../timeline/DowntimeDialog.svelte';
import { openForm } from './open-form';

/** The picker brings a library with it, which launch does not wait for. */
export const loadPicker = (): Promise<typeof import('./VerbPicker.svelte')> => import('./VerbPicker.svelte');

/** Offers a character's actions, or with no actor every command, and opens the form of the one picked. */
export async function pickVerb(actor?: Id, second?: number): Promise<void> {
  const { default: VerbPicker } = await loadPicker();
  const picked = await dialogs.open(VerbPicker, { actor, second });
  if (!picked) return;
  const who = view.selected.map((id) => view.rows.items.get(id)?.word).join(',');
  if (picked.verb === 'wait') await dialogs.open(DowntimeDialog, {});
  else openForm(picked.verb, picked.isActed ? {} : { who }, view.selected, second);
}
