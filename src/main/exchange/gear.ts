import type { Play } from '../engine/rules/play';
import type { Figures } from '../engine/state/character';
import { itemsOf, type SourceRecord, type SourceWeapon } from './record';
import { armouryNameOf } from './weapons';

// Weapons and armour as a stat block or a cell writes them: "Autopistol (3D-3), Cloth (+8)".

const DICE = /\b(\d{1,2})\s?d(\d{1,2})?(?:\s?([-+])\s?(\d{1,2})(?![\d.]|\s?k?m\b))?(?![\p{L}\d])/iu;
const RANGE = /\b(\d[\d,]{0,5}(?:\.\d+)?)\s?(k?m)\b|\brange:?\s*(\d+)\b/i;
const COUNTS = {
  mag: /\bmag(?:azine)?:?\s*(\d+)|\b(\d+)\s*(?:rounds|rds|shots)\b/i,
  auto: /\bauto:?\s*(\d)\b/i,
  blast: /\bblast:?\s*(\d+)(?:\s?m\b)?/i,
};
const ARMOUR = /armou?r|\b(cloth|mesh|jack|flak|vest|reflec|ablat|suit|battle ?dress|carapace|protection)\b/i;
const POINTS =
  /(?:[(+]|\b(?:protection|armou?r|AR|AV)\b:?)\s*\+?(\d{1,2})(?=\s*(?:[),;/]|$))|^(\d{1,2})(?=\s*(?:\(|$))/i;

/** What the name and the details leave unsaid of a weapon's kind. */
function kindOf(text: string, hasRange: boolean): Figures {
  const isMelee =
    !hasRange &&
    /melee|blade|sword|knife|dagger|axe|club|staff|spear|baton|stunstick|claw|bite|rapier|mace|cudgel/i.test(text);
  return {
    ...(isMelee && { melee: 'yes' }),
    ...(/laser|plasma|fusion|energy|blaster/i.test(text) && { energy: 'yes' }),
  };
}

export function parseWeapon(item: string): SourceWeapon {
  const text = item.replace(/\s+/g, ' ');
  const plain = text.replace(/[‐-―−]/g, '-').replace(/^(an?|\d+ ?x|\d) (?=\p{L}{2})/iu, '');
  const start = Math.min(...[/[(:]/, DICE, RANGE, / x ?\d+$/].map((each) => each.exec(plain)?.index ?? plain.length));
  const details = plain.slice(start);
  const [dice, amount, sides = '6', sign = '', plus = ''] = DICE.exec(details) ?? [];
  const [range, far, unit = 'm', bare] = RANGE.exec(details.replace(COUNTS.blast, '')) ?? [];
  const counts = Object.entries(COUNTS).flatMap(([name, pattern]) => {
    const number = pattern.exec(details)?.slice(1).find(Boolean);
    return number && Number(number) > 0 ? [[name, name === 'blast' ? `${number}m` : number]] : [];
  });
  const figures = {
    ...(dice && { dice: `${amount}d${sides}${sign}${plus}` }),
    ...(range && { range: `${(far ?? bare)?.replaceAll(',', '')}${unit}` }),
    ...(Object.fromEntries(counts) as Figures),
    ...kindOf(plain, range !== undefined),
  };
  return { label: plain.slice(0, start).replace(/[\s-]+$/, ''), text, figures, sides: 6 };
}

/** A list says what it holds, or else is any equipment. */
export type Gear = 'weapons' | 'armour' | 'equipment';

/** Puts weapons and armour on the record, and returns the other items. The name of the armour is one of those. */
export function takeGear(play: Play, record: SourceRecord, list: string, kind: Gear): string[] {
  // In a table, armour's points may be followed by another cell.
  const parted = kind === 'armour' ? list.replace(/(?<=\d)\t(?=\p{L})/gu, ', ') : list;
  return itemsOf(parted).filter((item) => {
    if (item.length > 200) return true;
    const weapon = parseWeapon(item);
    const isArmour = kind === 'armour' || ARMOUR.test(weapon.label);
    const isWeapon = kind === 'weapons' || 'dice' in weapon.figures || armouryNameOf(play, weapon.label) !== undefined;
    const points = isArmour || /\(\+\d+\)/.test(item) ? POINTS.exec(item)?.slice(1).find(Boolean) : undefined;
    if (isWeapon && !(isArmour && points)) return void record.weapons.push(weapon);
    if (points) record.armour = Math.max(record.armour ?? 0, Number(points));
    return !points || /\p{L}/u.test(item);
  });
}
