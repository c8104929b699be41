import { action, LASTS, SECRET, type Act } from '../act';
import { begin, CONDITION, drop, LASTING, running } from '../effects';
import type { Play } from '../play';
import type { Action } from '../ruleset';
import type { Activity, Character, Effect } from '../state/character';
import { impossible, mistake, stop } from '../stop';
import { capitalise, fold, matching } from '../text';
import { argument, field, type Field } from '../values/field';
import { formatDuration } from '../values/quantities';
import { label, whole } from '../values/types';
import { quote } from '../language/tokens';

export const ACTIVITY_LABELS: Record<Activity, string> = {
  awake: 'Awake',
  ordinary: 'Ordinary days',
  rest: 'Resting',
  sleep: 'Asleep',
  treat: 'In treatment',
  training: 'Training',
  trance: 'In a trance',
};

/** Training and a trance are begun by an action, with its roll. These are simply chosen. */
export const CHOSEN_ACTIVITIES = ['awake', 'ordinary', 'rest', 'sleep', 'treat'] as const;

const AMOUNT = argument('amount', whole());
const WORD = argument(
  'condition',
  { ...label, options: () => ['stunned', 'prone', 'pinned', 'bleeding'] },
  { place: 'words' },
);
export const EFFECT = field('effect', label, { place: 'word' });

export function woundAction(
  name: 'hurt' | 'mend',
  help: string,
  fields: Field[],
  apply: (act: Act, amount: number) => void,
): Action {
  return action({
    name,
    help,
    group: 'Condition',
    kind: 'wound',
    fields: [AMOUNT, ...fields],
    run(act) {
      const amount = act.need(AMOUNT);
      act.play.say(`${act.actor.name} ${name === 'hurt' ? 'takes' : 'mends'} ${amount}.`);
      apply(act, amount);
    },
  });
}

export function shownEffects(play: Play, character: Character): Effect[] {
  return character.effects.filter((effect) => play.processOf(effect).shown);
}

/** The latest of the named effect. With none named and only one to choose from, that one. */
export function pickEffect(act: Act, effects: readonly Effect[]): Effect {
  const typed = act.given(EFFECT);
  const names = [...new Set(effects.map(({ name }) => name))];
  const found = typed === undefined ? names : matching(fold(typed), names, (name) => name);
  if (found.length === 0)
    impossible('Effects', `${act.actor.name} has no ${typed ?? 'effect'} running that can take ${act.action.name}.`);
  if (found.length > 1 && typed !== undefined) mistake(`"${typed}" could be several effects.`, found);
  const options = found.map((name) => ({ words: `effect=${quote(name)}`, label: name }));
  if (found.length > 1) stop({ kind: 'question', prompt: 'Which effect?', cue: 'effect=', options });
  return effects.findLast(({ name }) => name === found[0]) ?? impossible('Effects', 'There is no such effect.');
}

function activity(name: string, becomes: Activity, help: string): Action {
  return action({
    name,
    help,
    group: 'Condition',
    kind: 'state',
    begins: becomes,
    run({ play, actor }) {
      actor.activity = becomes;
      play.say(`${actor.name}: ${ACTIVITY_LABELS[becomes].toLowerCase()}.`);
    },
  });
}

export const COMMON_ACTIONS: readonly Action[] = [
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
      const process = act.flag(SECRET) ? LASTING : CONDITION;
      for (const either of [LASTING, CONDITION]) drop(actor, running(actor, either, fold(word)));
      begin(play, actor, process, { name: fold(word), label: capitalise(word), lasts });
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
      const effect = pickEffect(act, shownEffects(play, actor));
      drop(actor, effect);
      play.say(`${actor.name}: ${effect.label} is stopped.`);
      play.processOf(effect).stopped?.(play, actor, effect);
    },
  }),
  activity('rest', 'rest', 'Rests as time passes.'),
  activity('sleep', 'sleep', 'Sleeps as time passes. Sleep counts as rest.'),
  activity('treat', 'treat', 'Is under medical treatment as time passes.'),
  activity('ordinary', 'ordinary', 'Lives ordinary days, with a sleep each night.'),
  activity('wake', 'awake', 'Ends rest, sleep, treatment, training or a trance.'),
];
