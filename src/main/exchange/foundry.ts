// Actors exported from Foundry, in its twodsix and Mongoose (mgt2e) systems.
import * as z from 'zod';
import { sum } from '../engine/basics/sums';
import { capitalise, fold } from '../engine/basics/text';
import { CHARACTERISTICS } from '../engine/values/upp';
import { blankRecord, checkCount, type Reading, type SourceRecord } from './record';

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
  equipped: z.unknown().optional(),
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
const PSIONIC =
  /telepath|clairvoy|telekine|awareness|teleport|pyrokine|precog|healing trance|energy control|\bpsi(onic)?s?\b|psionics/;

function setScore(record: SourceRecord, key: string, value: number | undefined, damage = 0): void {
  if (value === undefined) return;
  record.values.set(`${key}.normal`, String(value));
  record.values.set(key, String(Math.max(0, value - damage)));
}

function readTwodsix(record: SourceRecord, { characteristics }: System, actor: Actor): void {
  const items = actor.items.flatMap((item) => (item ? [{ ...item, ...(item.system ?? item.data) }] : []));
  const ofType = (type: string): typeof items => items.filter((item) => item.type === type);
  for (const { name, value = -1 } of ofType('skills'))
    if (name.trim() !== 'Untrained' && value >= 0) record.skills.push({ label: name, level: value });
  for (const { name, psiCost, range, duration } of ofType('psiAbility')) {
    record.notes.push(
      `Psi ability: ${[name, psiCost !== undefined && `cost ${psiCost}`, range && `range ${range}`, duration && `lasts ${duration}`].filter(Boolean).join(', ')}`,
    );
  }
  for (const { name, damage } of ofType('weapon')) record.notes.push(`Weapon: ${name}${damage ? `, ${damage}` : ''}`);
  record.armour = sum(
    ofType('armor').map(({ armor = 0, equipped }) => (equipped === 'equipped' || equipped === true ? armor : 0)),
  );

  const isPsionic = ofType('psiAbility').length > 0 || record.skills.some(({ label }) => PSIONIC.test(fold(label)));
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
  if (!hasScores && hits?.max) record.hits = { normal: hits.max, now: Math.max(0, hits.max - (hits.damage ?? 0)) };
  for (const [id, skill] of Object.entries(skills)) {
    if (skill?.trained !== true && skill?.trained !== 'true') continue;
    const label = skill.label || capitalise(id);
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
  if (isTwodsix) readTwodsix(record, system, actor);
  else readMongoose(record, system);
  const used = isTwodsix ? ['skills', 'psiAbility', 'weapon', 'armor'] : ['armour'];
  const others = actor.items.filter((item) => item && !used.includes(item.type));
  if (others.length > 0)
    record.leftOut.push(
      `other items (${others
        .slice(0, 5)
        .map((item) => item?.name)
        .join(', ')}${others.length > 5 ? '…' : ''})`,
    );
  return record;
}

export function readFoundry(json: unknown): Reading[] {
  if (!Array.isArray(json)) return [readActor(json, '')];
  checkCount(json.length);
  return json.map((actor, index) => readActor(actor, `actor ${index + 1}`));
}
