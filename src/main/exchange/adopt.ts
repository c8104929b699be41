import { attempt } from '../engine/basics/stop';
import { fold } from '../engine/basics/text';
import type { Play } from '../engine/rules/play';
import { valuesOf, type KeyValues } from '../engine/rules/sheet';
import type { Character, Figures, Scalar } from '../engine/state/character';
import { nameType } from '../engine/verbs/newcomers';
import type { BadRecord, Skill, SourceRecord } from './record';

/** A record in this campaign's terms, with an account of it for the preview. */
export interface Adopted {
  where: string;
  name: string;
  layers: KeyValues[];
  read: string[];
  converted: string[];
  leftOut: string[];
}

/** A link to another character means nothing outside its campaign. */
export function exportable(play: Play, character: Character): Figures {
  return valuesOf(
    character,
    play.keys.filter(({ type }) => type.kind !== 'character'),
    false,
  );
}

/** "Athletics (Dexterity)" may be Athletics, and "Psionics: Telepathy" is Telepathy. */
function namesOf({ label }: Skill): string[] {
  return fold(label)
    .split(/[():]|\s-\s/)
    .map((part) =>
      part
        .trim()
        .replace(/^psi(onics?)?[- ]+/, '')
        .replace(/\s+/g, '-'),
    )
    .filter(Boolean);
}

function readValues(play: Play, record: SourceRecord, adopted: Adopted): Figures | string {
  const values: Figures = {};
  for (const [name, text] of record.values) {
    const key = play.keyNamed(name.replace(/\.normal$/, ''));
    if (!key || key.readOnly) {
      if (!name.endsWith('.normal'))
        adopted.leftOut.push(`${name.length > 3 ? name : name.toUpperCase()} ${text} (not in ${play.ruleset.name})`);
      continue;
    }
    // A talent that is only had or not had may be given as a level.
    const typed = key.type.kind === 'flag' && key.level && /^\d+$/.test(text) ? String(Number(text !== '0')) : text;
    const value = attempt<Scalar | null | undefined>(() => key.type.parse(typed, play.base));
    if (value === undefined) return `"${text.slice(0, 40)}" does not fit ${name}, which must be ${key.type.expects}.`;
    if (value !== null && typeof value === 'object')
      return `"${text.slice(0, 40)}" does not fit ${name}. ${'message' in value ? value.message : ''}`;
    if (value !== null) values[name] = value;
  }
  return values;
}

function describe(play: Play, values: Figures): string[] {
  return Object.entries(values).flatMap(([name, value]) => {
    const key = play.keyNamed(name);
    const lasting = values[`${name}.normal`] ?? value;
    if (!key || name === 'notes' || value === false || (name === 'status' && value === 'ok')) return [];
    return [value === true ? key.label : `${key.label} ${value}${lasting === value ? '' : ` of ${lasting}`}`];
  });
}

export function adopt(play: Play, record: SourceRecord): Adopted | BadRecord {
  const { where, skills, armour, hits } = record;
  const name = attempt(() => nameType.parse(record.name, play.base));
  if (typeof name !== 'string')
    return { where, problem: name && 'message' in name ? `the name is too long. ${name.message}` : 'it has no name.' };
  const adopted: Adopted = { where, name, layers: [], read: [], converted: [], leftOut: [...record.leftOut] };
  const values = readValues(play, record, adopted);
  if (typeof values === 'string') return { where, problem: `${name}: ${values}` };

  const levels = new Map<string, number>();
  for (const skill of skills)
    for (const each of namesOf(skill))
      levels.set(each, Math.max(levels.get(each) ?? 0, Math.min(9, Math.round(skill.level))));
  const { figures, converted } = play.ruleset.adopt?.(play, { skills: levels, armour, hits }) ?? {
    figures: {},
    converted: new Map<string, string>(),
  };
  const unused: string[] = [];
  for (const skill of skills) {
    const became = namesOf(skill)
      .map((each) => converted.get(each))
      .find(Boolean);
    if (became) adopted.converted.push(`${skill.label}-${skill.level} → ${became}`);
    else unused.push(`${skill.label}-${skill.level}`);
  }
  const notes = [String(values.notes ?? ''), ...record.notes, unused.join(', ')];
  for (const [what, amount] of [
    ['Armour', armour],
    ['Hits', hits?.normal],
  ] as const) {
    const became = converted.get(what);
    if (became) adopted.converted.push(`${what} ${amount} → ${became}`);
    else if (amount) notes.push(`${what} ${amount}`);
  }
  const kept = notes.slice(1).filter(Boolean);
  if (kept.length > 0) adopted.converted.push(`Kept as notes: ${kept.join('; ').slice(0, 300)}`);

  adopted.read = describe(play, values);
  const { upp, ...rest } = values;
  adopted.layers = [{ upp }, figures, { ...rest, notes: notes.filter(Boolean).join('\n') }];
  return adopted;
}
