import { attempt } from '../engine/basics/stop';
import { listOf, titleOf } from '../engine/basics/text';
import { weaponLabel } from '../engine/combat/armoury';
import { scoresOfUpp, UPP } from '../engine/rules/common-keys';
import type { Key, Score } from '../engine/rules/keys';
import type { Play } from '../engine/rules/play';
import type { Adoption } from '../engine/rules/ruleset';
import type { Preset } from '../engine/state/campaign';
import type { Figures, Scalar } from '../engine/state/character';
import { CHARACTERISTICS } from '../engine/values/upp';
import { nameType } from '../engine/verbs/newcomers';
import { LEFT_BEHIND } from './exportable';
import type { BadRecord, Skill, SourceRecord } from './record';
import { isFighting, isPsiSkill, namesOf } from './skills';
import { armsOf, listOwnWeapons, type Arms } from './weapons';

/** A record in this campaign's terms, with an account of it for the preview. */
export interface Adopted extends Pick<Arms, 'carried' | 'armoury'> {
  where: string;
  name: string;
  /** Everything but the weapons. */
  values: Figures;
  /** Damage to take once the sheet is made, and the scores that it comes off. */
  wound?: { points: number; pools: readonly Score[] };
  read: string[];
  converted: string[];
  leftOut: string[];
  warnings: string[];
}

const LONGEST_TOLD = 1000;

/** What a spreadsheet does to a UPP that it takes for a number. */
function hintFor(name: string, text: string): string {
  const cure = 'Format the column as text, and type it again.';
  if (name !== UPP.name) return '';
  if (/^\d{1,5}$/.test(text))
    return ` A spreadsheet takes a UPP for a number, and drops a leading 0 or misreads an E. ${cure}`;
  return /^\d([.,]\d+)?E[-+]?\d+$|^\d{7,}$/i.test(text)
    ? ` A spreadsheet took a UPP with an E in it for a number with an exponent. ${cure}`
    : '';
}

/** The value that a text gives a key, or why it gives none. Null takes the figure away. */
export function readFigure(play: Play, key: Key, text: string): { value: Scalar | null } | { problem: string } {
  // A talent that is only had or not had may be given as a level.
  const typed = key.type.kind === 'flag' && key.level && /^\d+$/.test(text) ? String(Number(text !== '0')) : text;
  const value = attempt<Scalar | null | undefined>(() => key.type.parse(typed, play.base));
  const misfit = `"${text.slice(0, 40)}" does not fit ${key.name}`;
  if (value === undefined)
    return { problem: `${misfit}, which must be ${key.type.expects}.${hintFor(key.name, text)}` };
  return value !== null && typeof value === 'object'
    ? { problem: `${misfit}. ${'message' in value ? value.message : ''}` }
    : { value };
}

function readSheet(play: Play, record: SourceRecord): Figures | string {
  const values: Figures = {};
  for (const [name, text] of record.values) {
    const key = play.keyNamed(name.replace(/\.normal$/, ''));
    if (!key || key.readOnly) {
      if (!name.endsWith('.normal'))
        record.leftOut.push(`${name.length > 3 ? name : name.toUpperCase()} ${text} (not in ${play.ruleset.name})`);
      continue;
    }
    const read = readFigure(play, key, text);
    if ('problem' in read) return read.problem;
    if (read.value !== null) values[name] = read.value;
  }
  const { upp, ...rest } = values;
  return { ...Object.fromEntries(upp ? scoresOfUpp(play, String(upp)) : []), ...rest };
}

function describe(play: Play, values: Figures): string[] {
  return Object.entries(values).flatMap(([name, value]) => {
    const key = play.keyNamed(name);
    const lasting = values[`${name}.normal`] ?? value;
    if (!key || name === 'notes' || value === false || (name === 'status' && value === 'ok')) return [];
    return [value === true ? key.label : `${key.label} ${value}${lasting === value ? '' : ` of ${lasting}`}`];
  });
}

/** The ruleset's own figures for the record's skills, armour and hits. What it has no use for is added to the notes. */
function convert(play: Play, record: SourceRecord): Adoption {
  const { skills, armour, hits } = record;
  const levelOf = ({ level }: Skill): number => Math.min(9, Math.round(level));
  const levels = new Map<string, number>();
  for (const skill of skills)
    for (const each of namesOf(skill.label)) levels.set(each, Math.max(levels.get(each) ?? 0, levelOf(skill)));
  const adoption = play.ruleset.adopt?.(play, { skills: levels, armour, hits }) ?? {
    figures: {},
    converted: new Map<string, string>(),
    pools: [],
  };
  const unused: string[] = [];
  for (const skill of skills) {
    const best = namesOf(skill.label).filter((each) => levels.get(each) === levelOf(skill));
    const name = best.find((each) => adoption.converted.has(each));
    const as = isFighting(skill.label) ? `${titleOf(name ?? '')} ` : '';
    const became = adoption.figures[name ?? ''] === true ? 'the talent' : adoption.converted.get(name ?? '');
    if (name) record.converted.push(`${skill.label}-${skill.level} → ${as}${became}`);
    else unused.push(`${skill.label}-${skill.level}`);
  }
  record.notes.push(unused.join(', '));
  for (const [what, amount] of Object.entries({ Armour: armour, Hits: hits })) {
    const became = adoption.converted.get(what);
    if (became) record.converted.push(`${what} ${amount} → ${became}`);
    else if (amount) record.notes.push(`${what} ${amount}`);
  }
  return adoption;
}

function doubtsAbout({ ruleset, keys }: Play, values: Figures): string[] {
  const { psi } = ruleset;
  const talents = keys
    .filter(({ name, level }) => level && name in values && isPsiSkill(name))
    .map(({ label }) => label);
  const hasPsi =
    !psi ||
    keys.some(
      ({ name }) => name.endsWith(psi.name) && name !== 'max-psi' && (values[`${name}.normal`] ?? values[name]),
    );
  const missing = CHARACTERISTICS.filter((name) => !(name in values)).map((name) => name.toUpperCase());
  return [
    ...(talents.length > 0 && !hasPsi
      ? [`${listOf(talents)}, but no PSI to use ${talents.length > 1 ? 'them' : 'it'} with.`]
      : []),
    ...(missing.length > 0 && missing.length < CHARACTERISTICS.length
      ? [`No ${listOf(missing, 'or')} was found.`]
      : []),
  ];
}

/** Uses the record up. `made` is shared by all of one import, for the weapons that it adds. */
export function adopt(play: Play, record: SourceRecord, made = new Map<string, Preset>()): Adopted | BadRecord {
  const { where, converted, leftOut, damage } = record;
  const name = attempt(() => nameType.parse(record.name, play.base));
  if (typeof name !== 'string')
    return { where, problem: name && 'message' in name ? `the name is too long. ${name.message}` : 'it has no name.' };
  listOwnWeapons(record);
  if (record.values.has(LEFT_BEHIND)) leftOut.push(`running effects (${record.values.get(LEFT_BEHIND)})`);
  record.values.delete(LEFT_BEHIND);
  const given = readSheet(play, record);
  if (typeof given === 'string') return { where, problem: `${name}: ${given}` };

  const arms = armsOf(play, record.weapons, made);
  record.notes.push(...arms.notes);
  const { figures, pools } = convert(play, record);
  converted.push(...arms.converted);
  if (damage) converted.push(`${damage} damage → off ${pools.map(({ label }) => label).join(', then ')}`);
  const kept = record.notes.filter(Boolean);
  const told = kept.join('; ');
  if (told) converted.push(`Kept as notes: ${told.slice(0, LONGEST_TOLD)}${told.length > LONGEST_TOLD ? '…' : ''}`);

  const notes = [given.notes, ...kept].filter(Boolean).join('\n');
  const values = { ...figures, ...given, ...(notes && { notes }) };
  return {
    where,
    name,
    values,
    carried: arms.carried,
    armoury: arms.armoury,
    wound: damage ? { points: damage, pools } : undefined,
    read: [...describe(play, given), ...arms.carried.map((each) => weaponLabel(each.name))],
    converted,
    leftOut: [...leftOut, ...arms.leftOut],
    warnings: [...record.warnings, ...doubtsAbout(play, values)],
  };
}
