import { sum } from '../../basics/sums';
import type { Act } from '../../rules/act';
import { feelWound } from '../../rules/activity';
import { drop, running } from '../../rules/effects';
import { adjust, figure, normal, restore } from '../../rules/figures';
import type { Key } from '../../rules/keys';
import type { Body } from '../../rules/ruleset';
import type { Editable } from '../../state/character';
import { dice } from '../../values/dice';
import { field } from '../../values/field';
import { choice } from '../../values/types';
import { naturalHealing } from '../shared/natural-healing';
import { woundAction } from '../shared/wound-action';
import { LOCATION_ROLLS, LOCATIONS, type Location } from './house';
import { HITS, LOST, PROTECTED, WOUND } from './keys';

export const AT = field('at', choice(LOCATIONS), { label: 'Location', once: true });

const lost: Partial<Record<Location, Key<number>>> = LOST;
export const BODY: Body = {
  pools: [HITS],
  locations: LOCATIONS.map((part) => ({ part, wound: WOUND[part], lost: lost[part] })),
};

export const spoken = (location: Location): string => location.replace('-', ' ');

/** `at` records a location that was rolled at the table. It is not a called shot. */
export function locate(act: Act): Location {
  const given = act.given(AT);
  if (given) return given;
  const roll = act.roll(dice(1, 20), 'Hit location');
  return LOCATIONS[LOCATION_ROLLS.findIndex((upTo) => roll <= act.play.rule(upTo))] ?? 'head';
}

export function wound(victim: Editable, points: number, location?: Location): void {
  feelWound(victim, points);
  adjust(victim, HITS, -points);
  if (location && points > 0) adjust(victim, WOUND[location], points);
}

/** The named location first, then the worst wounds. */
export function heal(patient: Editable, points: number, first?: Location): void {
  const isMended = restore(patient, HITS, points) > 0 && figure(patient, HITS) === normal(patient, HITS);
  if (isMended) drop(patient, running(patient, PROTECTED));
  const depth = (location: Location): number => figure(patient, WOUND[location]);
  const worstFirst = LOCATIONS.filter(depth).sort(
    (a, b) => Number(b === first) - Number(a === first) || depth(b) - depth(a),
  );
  // Hit points stop at 0 and wounds do not, so healing also closes any excess.
  const missing = Math.max(0, normal(patient, HITS) - figure(patient, HITS));
  let left = Math.max(points, sum(LOCATIONS.map(depth)) - missing);
  for (const location of worstFirst) {
    const closed = Math.min(left, depth(location));
    adjust(patient, WOUND[location], -closed);
    left -= closed;
  }
}

export const NATURAL_HEALING = naturalHealing(heal);

export const WOUND_ACTIONS = [
  woundAction('hurt', 'Damage that has passed armour.', [AT], (act, amount) => wound(act.actor, amount, act.given(AT))),
  woundAction('mend', 'Healing.', [AT], (act, amount) => heal(act.actor, amount, act.given(AT))),
];
