// The many ways to write a label or a score, each turned into the usual one.
import { SCORE_LABEL } from './labels';
import { isFighting, TALENT } from './skills';

const DIGIT = String.raw`(\d\d?|[A-F])\b`;
const SIX_SCORES = 'STR $1 DEX $2 END $3 INT $4 EDU $5 SOC $6';
const pattern = (source: string, flags = 'gi'): RegExp => new RegExp(source, flags);

const STEPS: [RegExp, string][] = [
  [/\buniversal personality profile(?: \(UPP\))?/gi, 'UPP'],
  [/^(?:character|full|n?pc)(?:'s)? name\b/i, 'Name'],
  // Strength (STR)
  [pattern(String.raw`\b(${SCORE_LABEL}) \((?:${SCORE_LABEL})\)`), '$1'],
  // STR(9), and STR +1 (9)
  [pattern(String.raw`\b(${SCORE_LABEL}):? ?(?:[-+]\d ?)?[([]${DIGIT}[)\]]`), '$1 $2'],
  // STR 9/+1
  [pattern(String.raw`\b((?:${SCORE_LABEL})\W{1,2}\d\d?) ?/ ?(?:[-+]\d|0)\b`), '$1'],
  // Her PSI is 9
  [pattern(String.raw`\b(?:(?:his|her|their|an?) )?(${SCORE_LABEL}) (?:is|of) (\d\d?)\b`), '$1 $2'],
  // S9 D8 EA I7 EB S6 P9
  [
    pattern(
      ['St?', 'D[xe]?', 'En?', 'I[nq]?', 'Ed?', 'S[os]?']
        .map((label) => String.raw`\b${label}[-: ]{0,2}${DIGIT}`)
        .join('[ ,;\t]{1,3}'),
    ),
    SIX_SCORES,
  ],
  [pattern(String.raw`(?<=SOC \w\w?[ ,;\t]{1,3})Ps?[-: ]{0,2}${DIGIT}`, ''), 'PSI $1'],
  // Characteristics: 9 8 10 7 11 6
  [
    pattern(
      String.raw`\b(?:characteristics|stats|attributes|upp):?\s+${Array(6).fill(DIGIT).join('[ ,/-]{1,3}')}(?![ ,/-]{1,3}\w\w?\b)`,
    ),
    SIX_SCORES,
  ],
  [/\b(UPP:?\s*\w{3})[- ](\w{3})\b/i, '$1$2'],
];

/** "Level 1: Recon, Medic" */
const byLevel = (_: string, level: string, list: string): string =>
  `Skills: ${list.replace(/\.$/, '').replace(/,(?![^(]*\))|$/g, ` ${level}$&`)}`;

const LEVEL_FIRST = /^(\d) (\p{L}[\p{L} ()-]{1,40})\.?$/u;
const SURELY_A_SKILL = pattern(String.raw`^\d (?:${TALENT}|gun combat|melee)\b`, 'i');

/** "2 Telepathy, 1 Recon". Without a label or a sure skill, it may as well be "2 daggers". */
function withLevelsLast(line: string): string {
  const [, label = '', list = ''] = /^(skills:\s*)?(\d .{1,500})$/i.exec(line) ?? [];
  const items = list.split(/\s*[,;\t]\s*/);
  const isSkills =
    items.every((item) => LEVEL_FIRST.test(item)) && (label || items.some((item) => SURELY_A_SKILL.test(item)));
  return isSkills ? label + items.map((item) => item.replace(LEVEL_FIRST, '$2-$1')).join(', ') : line;
}

const SKILL_ALONE = /^(\s*)(?:[-*•] )?(\p{L}[\p{L} ]{1,30}?)(?::|[- ]\d)?\s*$/u;
const SPECIALITY = /^(\s+)(?:[-*•◦] )?(\p{L}[\p{L} ]{1,30}?)[-: ]+(\d)\s*$/u;

/** A speciality that is indented under a gun or melee skill takes that skill's name. */
export function withSpecialitiesNamed(lines: readonly string[]): string[] {
  const named = [...lines];
  for (const [at, line] of lines.entries()) {
    const [, indent = '', skill = ''] = SKILL_ALONE.exec(line) ?? [];
    if (!isFighting(skill)) continue;
    for (let under = at + 1; ; under++) {
      const [, deeper = '', speciality, level] = SPECIALITY.exec(lines[under] ?? '') ?? [];
      if (deeper.length <= indent.length) break;
      named[under] = `${skill} (${speciality})-${level}`;
      if (!/\d/.test(line)) named[at] = `${skill}-0`;
    }
  }
  return named;
}

export function inUsualNotation(line: string): string {
  return STEPS.reduce((text, [each, by]) => text.replace(each, by), withLevelsLast(line)).replace(
    /^level[- ](\d)(?: skills)?:\s*(\D{1,500})$/i,
    byLevel,
  );
}
