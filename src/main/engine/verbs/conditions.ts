import { mistake } from '../basics/stop';
import { capitalise, fold } from '../basics/text';
import { action } from '../rules/act';
import { begin, byName, CONDITION, drop, running } from '../rules/effects';
import { LASTS, SECRET } from '../rules/fields';
import { EFFECT, pickEffect, shownEffects, stopFlag } from '../rules/pick-effect';
import type { Action } from '../rules/ruleset';
import { argument } from '../values/field';
import { formatDuration } from '../values/quantities';
import { label } from '../values/types';

const WORD = argument(
  'condition',
  { ...label, options: () => ['stunned', 'prone', 'pinned', 'bleeding'] },
  { place: 'words' },
);
export const CONDITION_ACTIONS: readonly Action[] = [
  action({
    name: 'mark',
    help: 'Any condition, timed or not.',
    group: 'Condition',
    kind: 'state',
    fields: [WORD, LASTS, { ...SECRET, rare: false }],
    run(act) {
      const { play, actor } = act;
      const word = act.need(WORD) || mistake('Name the condition.');
      const lasts = act.given(LASTS);
      const condition = byName(CONDITION, fold(word));
      drop(actor, running(actor, condition));
      begin(play, actor, condition, { label: capitalise(word), lasts });
      play.say(`${actor.name} is marked ${word}${lasts ? ` for ${formatDuration(lasts)}` : ''}.`);
    },
  }),
  action({
    name: 'stop',
    help: 'Ends a condition or a running effect.',
    group: 'Condition',
    kind: 'state',
    fields: [EFFECT],
    run(act) {
      const { play, actor } = act;
      if (stopFlag(act)) return;
      const effect = pickEffect(act, shownEffects(play, actor));
      drop(actor, effect);
      play.say(`${actor.name}: ${effect.label} is stopped.`);
      play.processOf(effect).stopped?.(play, actor, effect);
    },
  }),
];
