import type { Filled, Id } from '../../preload/contract';
import { askNow } from '../bridge';
import FormDialog from '../forms/FormDialog.svelte';
import { loadPicker } from '../forms/pick-verb';
import WhoDialog from '../forms/WhoDialog.svelte';
import { dialogs, ui } from '../state';

const open = (start: Filled): void => void dialogs.open(FormDialog, { start });

/** `place` is a number of lines back, or a second of the fight. */
export async function insertAt(place: string, actor: Id | undefined): Promise<void> {
  const { default: VerbPicker } = await loadPicker();
  const picked = await dialogs.open(VerbPicker, { actor, place });
  if (picked) open({ verb: picked.verb, actors: actor ? [actor] : [], values: {}, correction: `insert ${place}` });
}

async function insertBefore(back: string): Promise<void> {
  const who = await dialogs.open(WhoDialog, { title: 'Whose line was left out?' });
  if (who) await insertAt(back, who.actor);
}

/** Opens the form of the line that wrote a log entry, filled in as it was. */
export function amendEntry(entry: Id): void {
  const line = askNow('pastLine', { entry });
  if (typeof line === 'string') return ui.showFailure(line);
  const back = String(line.back);
  const others = [
    { label: 'Strike…', onclick: (): void => open({ verb: 'strike', actors: [], values: { back } }) },
    { label: 'Insert before…', onclick: (): void => void insertBefore(back) },
  ];
  void dialogs.open(FormDialog, { start: line.form, others });
}
