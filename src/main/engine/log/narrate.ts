import { inProse } from '../basics/text';
import { catalogueOf } from '../rules/catalogue';
import type { Key } from '../rules/keys';
import type { Play } from '../rules/play';
import type { Id, Scalar } from '../state/character';
import type { Change } from '../state/log';
import { formatDistance } from '../values/quantities';

export function formatFigure(value: Scalar | null | undefined): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  return value === null || value === undefined || value === '' ? 'none' : String(value);
}

const STATUS_WORDS: Record<string, string> = {
  ok: 'can act again',
  incapacitated: 'is incapacitated',
  unconscious: 'is unconscious',
  dead: 'is dead',
  feral: 'has gone feral',
};

type Keys = ReadonlyMap<string, Key>;

/** A key's value as prose has it. Text that the referee wrote stays as written. */
export function spokenFigure({ type, spoken }: Key, value: Scalar | null | undefined): string {
  if (spoken && value) return spoken(value);
  if (type.isMeasured && typeof value === 'number') return formatDistance(value);
  return typeof value === 'string' && type.options && value !== 'none' ? inProse(value) : formatFigure(value);
}

function describeFlag({ label, phrase, level }: Key, isOn: boolean): string {
  if (level) return `${isOn ? 'gains' : 'loses'} ${label}`;
  return `${isOn ? 'now' : 'no longer'} ${phrase ?? label.charAt(0).toLowerCase() + label.slice(1)}`;
}

const NOTHING: unknown[] = [undefined, false, '', 'no', 'none'];

function describeChange(keys: Keys, { key: name, from, to }: Change, hasQuietKeys: boolean): string[] {
  const key = keys.get(name.replace(/\.normal$/, ''));
  if (!key || name === 'status' || (key.quiet && !hasQuietKeys)) return [];
  const [before, after] = [from, to].map((value) =>
    NOTHING.includes(value ?? key.absent) ? undefined : spokenFigure(key, value ?? key.absent),
  );
  if (before === after) return [];
  if (from === true || to === true) return [describeFlag(key, to === true)];
  if (key.phrase) return [`${describeFlag(key, after !== undefined)} ${after ?? before}`];
  const label = `${name.endsWith('.normal') ? 'normal ' : ''}${key.label}`;
  // An encounter's end takes everyone off the range line, which is no news.
  if (after === undefined && key.type.isMeasured && !hasQuietKeys) return [];
  if (after === undefined) return [`${label} no longer ${before}`];
  return [before === undefined ? `${label} now ${after}` : `${label} ${before} → ${after}`];
}

/** One person's changes: "Ilya: Psi 12 → 2. Ilya is unconscious." */
export function describeOwn(keys: Keys, name: string, own: readonly Change[], hasQuietKeys = false): string[] {
  const figures = own.flatMap((change) => describeChange(keys, change, hasQuietKeys));
  const status = own.find((change) => change.key === 'status');
  return [
    ...(figures.length > 0 ? [`${name}: ${figures.join(', ')}.`] : []),
    ...(status ? [`${name} ${STATUS_WORDS[String(status.to)]}.`] : []),
  ];
}

export function byPerson(changes: readonly Change[]): Map<Id, Change[]> {
  const grouped = new Map<Id, Change[]>();
  for (const change of changes) grouped.set(change.who, [...(grouped.get(change.who) ?? []), change]);
  return grouped;
}

export function describeChanges(play: Play, changes: readonly Change[], hasQuietKeys = false): string[] {
  const { keyNamed } = catalogueOf(play.ruleset);
  return [...byPerson(changes)].flatMap(([id, own]) => describeOwn(keyNamed, play.nameOf(id), own, hasQuietKeys));
}
