import type { Frozen } from '../basics/records';
import { impossible, mistake, stop } from '../basics/stop';
import { fold, matching } from '../basics/text';
import type { Effect } from '../state/character';
import { field } from '../values/field';
import { quote } from '../values/quoting';
import { label } from '../values/types';
import type { Act } from './act';
import type { Play } from './play';

export const EFFECT = field('effect', label, { place: 'word' });

export function shownEffects<E extends Frozen<Effect>>(play: Play, { effects }: { effects: readonly E[] }): E[] {
  return effects.filter((effect) => play.processOf(effect).shown);
}

/** The latest of the named effect. With none named and only one to choose from, that one. */
export function pickEffect<E extends Effect>(act: Act, effects: readonly E[]): E {
  const typed = act.given(EFFECT);
  const names = [...new Set(effects.map(({ name }) => name))];
  const found = typed === undefined ? names : matching(fold(typed), names, (name) => name);
  if (found.length === 0)
    impossible('Effects', `${act.actor.name} has no ${typed ?? 'effect'} running that can take ${act.action.name}.`);
  if (found.length > 1 && typed !== undefined) mistake(`"${typed}" could be several effects.`, found);
  const options = found.map((name) => ({ words: `effect=${quote(name)}`, label: name }));
  if (found.length > 1) stop({ kind: 'question', prompt: 'Which effect?', cue: 'effect=', options });
  const effect = effects.findLast(({ name }) => name === found[0]) ?? impossible('Effects', 'There is no such effect.');
  act.concerns(effect);
  return effect;
}
