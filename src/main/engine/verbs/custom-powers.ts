import { impossible } from '../basics/stop';
import { fold, titleOf } from '../basics/text';
import type { WorkingCopy } from '../game/working-copy';
import { action } from '../rules/act';
import type { EngineCall } from '../rules/call';
import { catalogueOf } from '../rules/catalogue';
import { command } from '../rules/command';
import { AP, TARGET } from '../rules/fields';
import { knows } from '../rules/figures';
import { improvisedOutcome } from '../rules/improvised';
import type { Action, Command, Ruleset } from '../rules/ruleset';
import type { Preset } from '../state/campaign';
import type { Figures, Scalar } from '../state/character';
import { argument, field, type Field } from '../values/field';
import { flag, label, type ValueType } from '../values/types';

export const powerName: ValueType<string> = {
  kind: 'text',
  expects: 'a name that starts with a letter',
  parse(text, campaign) {
    const word = fold(label.parse(text, campaign) ?? '').replaceAll(' ', '-');
    return /^\p{L}[\p{L}\p{N}'-]*$/u.test(word) ? word : undefined;
  },
  format: (name) => name,
};

const NAME = argument('name', powerName);
const ORDINARY = field('ordinary', flag, { label: 'An ordinary action, not psi', stored: true });
export const SAVE = field('save', powerName, { label: 'Save as a power named', once: true });

/** The fields that make up a custom power. */
export function storedFields(ruleset: Ruleset): Field[] {
  return [ORDINARY, ...ruleset.improvise.fields.filter((each) => each.stored)];
}

export function customAction(ruleset: Ruleset, { name, values }: Preset): Action {
  const { improvise } = ruleset;
  const common = { name, help: 'One of your own.', group: 'Custom', preset: values };
  if (values.ordinary !== true) {
    const skill = catalogueOf(ruleset).keyNamed.get(String(values.skill));
    const knownBy: Action['knownBy'] = (character) => !skill || knows(character, skill);
    return action({
      ...common,
      knownBy,
      fields: improvise.fields.filter((each) => !each.stored),
      run: (act) => improvise.run(act),
    });
  }
  return action({
    ...common,
    kind: 'action',
    fields: [TARGET],
    run(act) {
      ruleset.spendAction(act, act.stored(AP) ?? 1);
      act.play.say(`${act.deed}.`);
      improvisedOutcome(act);
    },
  });
}

export function definePower(play: WorkingCopy, name: string, values: Figures): void {
  const others = [...play.state.powers].filter((power) => power.name !== name);
  const isCustom = play.base.powers.some((power) => power.name === name);
  if (!isCustom && play.isVerb(name)) impossible('Names', `"${name}" is already a command or an action.`);
  play.draft.powers = [...others, { name, values }];
  play.say(`${titleOf(name)} is saved, to use as \`${name}\`.`);
}

function storedValues({ play, line }: EngineCall): Figures {
  const given = storedFields(play.ruleset).filter(({ name }) => line.values.has(name));
  return Object.fromEntries(given.map(({ name }) => [name, line.values.get(name) as Scalar]));
}

export function saveImprovised(call: EngineCall): void {
  const name = call.given(SAVE);
  if (name === undefined) return;
  call.play.entry('override', () => definePower(call.play, name, storedValues(call)));
}

export function customPowerCommands(ruleset: Ruleset): Command[] {
  const fields = storedFields(ruleset);
  return [
    command({
      name: 'define',
      label: 'Custom power',
      help: 'Makes or changes a power or an ordinary action of your own.',
      group: 'Rules',
      kind: 'override',
      fields: [NAME, ...fields.map((each) => ({ ...each, required: false, rare: false }))],
      run(call) {
        if (!call.flag(ORDINARY)) for (const each of fields) if (each.required) call.need(each);
        definePower(call.play, call.need(NAME), storedValues(call));
      },
    }),
    command({
      name: 'undefine',
      label: 'Delete custom power',
      help: 'Deletes one of your own powers.',
      group: 'Rules',
      kind: 'override',
      fields: [NAME],
      run(call) {
        const { play } = call;
        const name = call.need(NAME);
        if (!play.base.powers.some((power) => power.name === name))
          impossible('Names', `There is no custom power "${name}".`);
        play.draft.powers = play.base.powers.filter((power) => power.name !== name);
        play.say(`${titleOf(name)} is deleted.`);
      },
    }),
  ];
}
