import { count, fold } from '../engine/basics/text';
import { seat } from '../engine/encounter/seating';
import type { EngineCall } from '../engine/rules/call';
import { command } from '../engine/rules/command';
import { lineOf, type Line } from '../engine/rules/line';
import { named } from '../engine/rules/names';
import { setKeys } from '../engine/rules/sheet';
import { isSeated } from '../engine/rules/slots';
import type { Campaign } from '../engine/state/campaign';
import type { Character, Editable } from '../engine/state/character';
import { definePower } from '../engine/verbs/custom-powers';
import { makeCharacter, numberer } from '../engine/verbs/newcomers';
import { setRow } from '../engine/verbs/own-tables';
import { applySettings, changeSetting } from '../engine/verbs/rules';
import type { Adopted } from './adopt';
import type { Haul } from './sources';

export type Fate = 'add' | 'replace' | 'skip';

export interface ImportPreview {
  people: (Pick<Adopted, 'name' | 'where' | 'read' | 'converted' | 'leftOut'> & { isTaken: boolean })[];
  rules: string[];
  problems: string[];
}

export interface ImportChoices {
  /** One for each of the preview's people. Adding a name that is taken numbers the newcomer. */
  fates: Fate[];
  arePresent: boolean;
  arePcs: boolean;
}

export function previewOfHaul(campaign: Campaign, { characters, rules, problems }: Haul): ImportPreview {
  return {
    people: characters.map(({ name, where, read, converted, leftOut }) => ({
      name,
      where,
      read,
      converted,
      leftOut,
      isTaken: named(campaign, name) !== undefined,
    })),
    rules: rules.map(({ says }) => says),
    problems,
  };
}

/** What the source gives goes over the sheet. What it does not mention stays, clocks and notes included. */
function replace({ play }: EngineCall, { id }: Character, { layers }: Adopted): void {
  for (const values of layers) setKeys(play, play.edit(id), { ...values, notes: values.notes || undefined }, true);
}

function takeCharacters(
  call: EngineCall,
  people: readonly Adopted[],
  { fates, arePresent, arePcs }: ImportChoices,
): void {
  const { play } = call;
  const next = numberer(play.base);
  const used = new Set<string>();
  const newcomers: Editable[] = [];
  let replaced = 0;
  for (const [index, person] of people.entries()) {
    const old = named(play.base, person.name);
    if (fates[index] === 'skip') continue;
    if (old && fates[index] === 'replace') {
      replace(call, old, person);
      replaced++;
      continue;
    }
    let { name } = person;
    while (used.has(fold(name)) || named(play.base, name)) name = next(person.name);
    used.add(fold(name));
    newcomers.push(makeCharacter(play, name, { pc: arePcs }, ...person.layers));
  }
  play.place(newcomers, arePresent ? 'characters' : 'away');
  for (const { id } of newcomers) play.edit(id);

  // Nothing is rolled unasked, so anyone who needs an initiative roll waits for `join`.
  const encounter = arePresent ? play.draftEncounter : undefined;
  if (encounter)
    seat(
      call,
      encounter,
      newcomers.filter(({ figures }) => play.ruleset.tracker.initiativeIsFixed || 'init' in figures),
    );
  const waiting = encounter ? newcomers.filter((each) => !isSeated(play, each)).length : 0;
  if (newcomers.length + replaced === 0) return;
  play.say(
    `Imported ${count(newcomers.length, play.ruleset.noun)}${replaced > 0 ? `, and updated ${replaced}` : ''}.${waiting > 0 ? ` ${waiting} must \`join\` the encounter, to roll initiative.` : ''}`,
  );
}

/** A whole import is one line, and so one undo step. */
export function importOf({ characters, rules }: Haul, choices: ImportChoices): Line {
  const run = (call: EngineCall): void => {
    for (const rule of rules) {
      if ('power' in rule) definePower(call.play, rule.power.name, rule.power.values);
      else if ('row' in rule) setRow(call.play, rule.table, rule.row);
      else changeSetting(call, rule.setting, rule.value);
    }
    if (rules.length > 0) applySettings(call);
    takeCharacters(call, characters, choices);
  };
  return lineOf(command({ name: 'import', help: '', group: '', run }));
}
