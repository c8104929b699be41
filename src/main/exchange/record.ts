import type { Outsider } from '../engine/rules/ruleset';

export const IMPORT_LIMITS = { bytes: 10 * 2 ** 20, characters: 5000 };

export interface Skill {
  label: string;
  level: number;
}

/** One character as a source has it, before any ruleset is applied. */
export interface SourceRecord extends Omit<Outsider, 'skills'> {
  /** "line 3" */
  where: string;
  name: string;
  /** By key, as they would be typed. */
  values: Map<string, string>;
  skills: Skill[];
  notes: string[];
  leftOut: string[];
}

export interface BadRecord {
  where: string;
  problem: string;
}

export type Reading = SourceRecord | BadRecord;

export function blankRecord(where: string, name: string): SourceRecord {
  return { where, name, values: new Map(), skills: [], notes: [], leftOut: [] };
}

/** A whole source that cannot be used. Its message is for the referee. */
export class Rejected extends Error {}

export function checkCount(records: number): void {
  if (records > IMPORT_LIMITS.characters)
    throw new Rejected(`it holds more than the limit of ${IMPORT_LIMITS.characters} characters for one import.`);
}

/** `Gun Combat-1, Zero-G-0`, split on the last hyphen. Undefined if most of the line is something else. */
export function parseSkills(line: string): { skills: Skill[]; rest: string[] } | undefined {
  const items = (line.replace(/^skills?\s*:/i, '').match(/(?:\([^()]*\)|[^,;])+/g) ?? [])
    .map((item) => item.trim().replace(/\.$/, ''))
    .filter(Boolean);
  const parsed = items.map((item) =>
    item.length > 80
      ? null
      : (/^(\p{L}.*?)\s*[-‐-―−]\s*(\d)$/u.exec(item) ??
        (items.length > 1 ? /^(\p{L}[^\d]*?) (\d)$/u.exec(item) : null)),
  );
  const skills = parsed.flatMap((match) => (match ? [{ label: match[1] ?? '', level: Number(match[2]) }] : []));
  return skills.length * 2 >= items.length && skills.length > 0
    ? { skills, rest: items.filter((_, index) => !parsed[index]) }
    : undefined;
}
