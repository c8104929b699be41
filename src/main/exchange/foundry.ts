// Actors exported from Foundry, in its twodsix and Mongoose (mgt2e) systems.
import * as z from 'zod';
import { sum } from '../engine/basics/sums';
import { capitalise, fold } from '../engine/basics/text';
import { CHARACTERISTICS } from '../engine/values/upp';
import { parseWeapon } from './gear';
import { blankRecord, checkCount, type Reading, type SourceRecord } from './record';
import { isPsiSkill } from './skills';

// Real exports have numbers as strings, nulls, and fields from many versions, so whatever does not fit counts as absent.
const number = z
  .union([
    z.number(),
    z
      .string()
      .regex(/^\s*[-+]?\d+(\.\d+)?\s*$/)
      .transform(Number),
  ])
  .optional()
  .catch(undefined);
const text = z.union([z.string(), z.number().transform(String)]).catch('');
const lenient = <Shape extends z.ZodRawShape>(shape: Shape): z.ZodCatch<z.ZodOptional<z.ZodObject<Shape>>> =>
  z.object(shape).optional().catch(undefined);
const recordOf = <T extends z.ZodType>(value: T): z.ZodCatch<z.ZodRecord<z.ZodString, T>> =>
  z.record(z.string(), value).catch({} as never);

const itemData = lenient({
  value: number,
  psiCost: number,
  range: text,
  duration: text,
  armor: number,
  damage: text,
  magazineSize: number,
  rateOfFire: text,
  weapon: lenient({ damage: text, range: text, magazine: number, traits: text }),
  equipped: z.unknown().optional(),
  status: text,
  armour: lenient({ protection: number }),
});
const trainable = { value: number, trained: z.unknown().optional(), label: text };
const actorData = lenient({
  characteristics: recordOf(lenient({ value: number, damage: number })),
  damage: recordOf(lenient({ value: number })),
  hits: lenient({ max: number, damage: number }),
  skills: recordOf(lenient({ ...trainable, specialities: recordOf(lenient(trainable)) })),
  armour: lenient({ protection: number }),
});
const actorSchema = z.object({
  name: z.string(),
  type: z.string(),
  // Old files have `data` where new ones have `system`.
  system: actorData,
  data: actorData,
  items: z.array(lenient({ name: text, type: text, system: itemData, data: itemData })).catch([]),
});

type Actor = z.infer<typeof actorSchema>;
type System = NonNullable<Actor['system']>;

const TWODSIX_NAMES = {
  strength: 'str',
  dexterity: 'dex',
  endurance: 'end',
  intelligence: 'int',
  education: 'edu',
  socialStanding: 'soc',
  psionicStrength: 'psi',
  stamina: 'stamina',
  lifeblood: 'lifeblood',
};
/** The ids that run two words together. */
const MONGOOSE_SKILLS = new Map(
  ['Gun Combat', 'Heavy Weapons', 'Jack of all Trades', 'Vacc Suit'].map((label) => [
    fold(label).replaceAll(' ', ''),
    label,
  ]),
);

type Item = { name: string; type: string } & Partial<NonNullable<z.infer<typeof itemData>>>;

const itemsIn = ({ items }: Actor): Item[] =>
  items.flatMap((item) => (item ? [{ ...item, ...(item.system ?? item.data) }] : []));

/** twodsix says `equipped`, and mgt2e `status`. */
const isEquipped = ({ equipped, status }: Item): boolean =>
  equipped === 'equipped' || equipped === true || status === 'equipped';

function readWeapons(record: SourceRecord, items: readonly Item[]): void {
  const weapons = items.filter(({ type }) => type === 'weapon');
  for (const item of weapons.toSorted((a, b) => Number(isEquipped(b)) - Number(isEquipped(a)))) {
    const {
      damage,
      range = '',
      magazine,
      traits,
    } = item.weapon ?? { ...item, magazine: item.magazineSize, traits: '' };
    const auto = Number(item.rateOfFire) > 1 && `auto ${item.rateOfFire}`;
    // twodsix may give a short and a long range, as 10/40.
    const reach = /^melee/i.test(range) || range === '0' ? 'melee' : range.replace(/^(\d+)(\/\d+)?$/, '$1m');
    const details = [damage, reach, magazine && `magazine ${magazine}`, auto, traits].filter(Boolean).join(', ');
    const weapon = parseWeapon(details ? `${item.name} (${details})` : item.name);
    if (item.equipped === 'ship') record.notes.push(`Left on the ship: ${weapon.text}`);
    else record.weapons.push(weapon);
  }
}

function setScore(record: SourceRecord, key: string, value: number | undefined, damage = 0): void {
  if (value === undefined) return;
  record.values.set(`${key}.normal`, String(value));
  record.values.set(key, String(Math.max(0, value - damage)));
}

function readTwodsix(record: SourceRecord, { characteristics }: System, items: readonly Item[]): void {
  const ofType = (type: string): Item[] => items.filter((item) => item.type === type);
  for (const { name, value = -1 } of ofType('skills'))
    if (name.trim() !== 'Untrained' && value >= 0) record.skills.push({ label: name, level: value });
  for (const { name, psiCost, range, duration } of ofType('psiAbility')) {
    record.notes.push(
      `Psi ability: ${[name, psiCost !== undefined && `cost ${psiCost}`, range && `range ${range}`, duration && `lasts ${duration}`].filter(Boolean).join(', ')}`,
    );
  }
  record.armour = sum(
    ofType('armor')
      .filter(isEquipped)
      .map(({ armor = 0 }) => armor),
  );

  const isPsionic = ofType('psiAbility').length > 0 || record.skills.some(({ label }) => isPsiSkill(label));
  for (const [name, key] of Object.entries(TWODSIX_NAMES)) {
    const { value, damage } = characteristics[name] ?? {};
    const isOptional = !CHARACTERISTICS.some((each) => each === key);
    if (key === 'psi' && value && !isPsionic)
      record.leftOut.push(`PSI ${value} (Foundry gives it to everyone, and there is no psi ability or skill)`);
    else if (value || !isOptional) setScore(record, key, value, damage);
  }
}

function readMongoose(record: SourceRecord, { characteristics, damage, hits, skills, armour }: System): void {
  const hasScores = CHARACTERISTICS.some((key) => characteristics[key.toUpperCase()]?.value);
  for (const key of [...(hasScores ? CHARACTERISTICS : []), 'psi']) {
    const value = characteristics[key.toUpperCase()]?.value;
    if (key !== 'psi' || (value ?? 0) > 0) setScore(record, key, value, damage[key.toUpperCase()]?.value);
  }
  if (!hasScores && hits?.max) record.hits = hits.max;
  // Where the characteristics have their own damage, the hits only add it up.
  if (!hasScores || !CHARACTERISTICS.some((key) => damage[key.toUpperCase()]?.value))
    record.damage = Math.max(0, Math.round(hits?.damage ?? 0));
  for (const [id, skill] of Object.entries(skills)) {
    if (skill?.trained !== true && skill?.trained !== 'true') continue;
    const label = skill.label || (MONGOOSE_SKILLS.get(id) ?? capitalise(id));
    const specialities = Object.entries(skill.specialities).flatMap(([name, each]) =>
      each?.value && each.value > 0 ? [{ label: `${label} (${each.label || name})`, level: each.value }] : [],
    );
    record.skills.push(...(specialities.length > 0 ? specialities : [{ label, level: Math.max(0, skill.value ?? 0) }]));
  }
  record.armour = armour?.protection;
}

function readActor(json: unknown, where: string): Reading {
  const { data: actor } = actorSchema.safeParse(json);
  const system = actor?.system ?? actor?.data;
  if (!actor || !system)
    return { where, problem: 'it is JSON, but not a Foundry actor, which has a name, a type and a system.' };
  if (!['traveller', 'npc'].includes(actor.type.toLowerCase()))
    return {
      where,
      problem: `${actor.name} is of type "${actor.type}", and only a traveller or an npc can be imported.`,
    };
  const record = blankRecord(where, actor.name);
  const isTwodsix = 'strength' in system.characteristics;
  if (!isTwodsix && !('STR' in system.characteristics) && !system.hits)
    return { where, problem: `${actor.name} is from a Foundry system other than twodsix or mgt2e.` };
  const items = itemsIn(actor);
  if (isTwodsix) readTwodsix(record, system, items);
  else readMongoose(record, system);
  readWeapons(record, items);
  const armours = items.filter(({ type }) => type === 'armor' || type === 'armour');
  record.armour ??= sum(armours.filter(isEquipped).map(({ armour }) => armour?.protection ?? 0));
  for (const item of armours) record.notes.push(`Armour${isEquipped(item) ? '' : ', not worn'}: ${item.name}`);
  const used = ['weapon', 'armor', 'armour', ...(isTwodsix ? ['skills', 'psiAbility'] : [])];
  const others = items.filter(({ type }) => !used.includes(type));
  if (others.length > 0) record.leftOut.push(`other items (${others.map(({ name }) => name).join(', ')})`);
  return record;
}

export function readFoundry(json: unknown): Reading[] {
  if (!Array.isArray(json)) return [readActor(json, '')];
  checkCount(json.length);
  return json.map((actor, index) => readActor(actor, `actor ${index + 1}`));
}
