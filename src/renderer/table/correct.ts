import type { Filled, Id, PastLine } from '../../preload/contract';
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

/** What can be done to the line that wrote a log entry, besides amending it. */
export const CORRECTIONS = {
  Strike: ({ back }: PastLine): void => open({ verb: 'strike', actors: [], values: { back: String(back) } }),
  async 'Insert before'({ back }: PastLine): Promise<void> {
    const who = await dialogs.open(WhoDialog, { title: 'Whose line was left out?' });
    if (who) await insertAt(String(back), who.actor);
  },
};

/** Opens its form, filled in as it was. */
export function amend(line: PastLine): void {
  const others = Object.entries(CORRECTIONS).map(([label, correct]) => ({
    label: `${label}…`,
    onclick: () => correct(line),
  }));
  void dialogs.open(FormDialog, { start: line.form, others });
}

export function correctEntry(entry: Id, correct: (line: PastLine) => unknown = amend): void {
  const line = askNow('pastLine', { entry });
  if (typeof line === 'string') ui.showFailure(line);
  else correct(line);
}
