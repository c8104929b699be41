// The Cepheus Universal Character Format.
import type { WorkingCopy } from '../engine/game/working-copy';
import { uppOf } from '../engine/rules/common-keys';
import { normal } from '../engine/rules/figures';
import { valuesOf } from '../engine/rules/sheet';
import { figuresSchema, type Character, type Figures } from '../engine/state/character';
import { formatDigit, parseUpp } from '../engine/values/upp';
import { makeCharacter } from '../engine/verbs/newcomers';
import { adopt, exportable } from './adopt';
import { blankRecord, checkCount, parseSkills, type Reading, type SourceRecord } from './record';

/** What the format has no place for, such as wounds or an exact percentage, goes on one more line as JSON. */
const EXTRAS = 'Second Sight:';
const LONGEST_HEADING = 300;

function parseHeading(line: string, where: string): Reading | undefined {
  if (line.length > LONGEST_HEADING || line.startsWith(EXTRAS)) return undefined;
  const age = /\bage:?\s*(\d+)/i.exec(line);
  const words = line
    .slice(0, age?.index)
    .replace(/^(\d+[.):]?|[-*•])\s+/, '')
    .replace(/[‐-―−]/g, '-')
    .replace(/[\s,;]+$/, '')
    .split(/\s+/);
  const upp = words.pop() ?? '';
  const name = words.join(' ').replace(/[\s,;]*(\bUPP:?)?$/i, '');
  // Without an age to vouch for it, a six-letter word or a sum of money must not pass for a UPP.
  const isLikely = /\d|^[A-F]{6}/.test(upp) && !/\bCr\.? ?\d|\bterms?\b/i.test(line) && !parseSkills(line)?.skills[1];
  if (!parseUpp(upp) || name === '' || !(age || isLikely)) {
    return age && upp !== ''
      ? {
          where,
          problem:
            name === ''
              ? 'there is no name before the UPP.'
              : `"${upp}" is not a UPP, which is six digits such as 7A8B96.`,
        }
      : undefined;
  }
  const record = blankRecord(where, name);
  const [scores = '', psi] = upp.split('-');
  record.values.set('upp', scores);
  if (psi) record.values.set('psi', String(parseUpp(upp)?.[6]));
  if (age && age[1] !== '0') record.notes.push(line.slice(age.index).replace(/\s+/g, ' '));
  return record;
}

function parseExtras(json: string): Figures | undefined {
  try {
    return figuresSchema.parse(JSON.parse(json));
  } catch {
    return undefined;
  }
}

function addLine(record: SourceRecord, line: string, where: string): void {
  if (line.startsWith(EXTRAS)) {
    const data = parseExtras(line.slice(EXTRAS.length));
    if (!data) record.leftOut.push(`the "${EXTRAS}" line (${where} is damaged)`);
    for (const [key, value] of Object.entries(data ?? {})) record.values.set(key, String(value));
    record.name = record.values.get('name') ?? record.name;
    record.values.delete('name');
    return;
  }
  const found = parseSkills(line);
  record.skills.push(...(found?.skills ?? []));
  record.notes.push(...(found?.rest ?? [line.replace(/\s+/g, ' ')]));
}

export function readStatBlocks(text: string): Reading[] {
  const readings: Reading[] = [];
  for (const [index, raw] of text.split(/\r\n?|\n/).entries()) {
    const [line, where] = [raw.trim(), `line ${index + 1}`];
    const heading = parseHeading(line, where);
    const last = readings.at(-1);
    if (heading) checkCount(readings.push(heading));
    else if (last && 'name' in last && /[\p{L}\p{N}]/u.test(line)) addLine(last, line, where);
  }
  return readings;
}

function statBlockOf(play: WorkingCopy, character: Character): string {
  const strength = play.ruleset.psi ? normal(character, play.ruleset.psi) : 0;
  const psi = strength > 0 ? `-${formatDigit(strength)}` : '';
  const skills = play.keys.flatMap(({ name, label, level }) => {
    const value = character.figures[name];
    return level && value !== undefined && value !== false ? [`${label}-${level(play, value)}`] : [];
  });
  const lines = [`${character.name}\t${uppOf(character.figures, '.normal')}${psi}`, skills.join(', ')].filter(Boolean);

  // Reading the standard lines back shows exactly what they leave unsaid.
  const [readBack] = readStatBlocks(lines.join('\n'));
  const wanted = exportable(play, character);
  const record = readBack && 'name' in readBack ? readBack : undefined;
  const adopted = record && adopt(play, record);
  const got =
    adopted && 'layers' in adopted ? valuesOf(makeCharacter(play, '', ...adopted.layers), play.keys, false) : {};
  const differs = (key: string): boolean => wanted[key] !== got[key];
  const isScoreOff = (key: string): boolean =>
    differs(key) || differs(`${key}.normal`) || differs(key.replace('.normal', ''));
  const extras = {
    ...(record?.name !== character.name && { name: character.name }),
    ...Object.fromEntries(Object.entries(wanted).filter(([key]) => isScoreOff(key))),
  };
  // With no age on the first line, a UPP of letters alone would not be taken for one.
  if (!record) lines[0] += '\tAge 0';
  return [...lines, ...(Object.keys(extras).length > 0 ? [`${EXTRAS} ${JSON.stringify(extras)}`] : [])].join('\n');
}

export function statBlocksOf(play: WorkingCopy, characters: readonly Character[]): string {
  return `${characters.map((character) => statBlockOf(play, character)).join('\n\n')}\n`;
}
