import { statField, type Act } from '../../rules/act';
import { adjust, figure, normal, restore, type Character, type Status } from '../../state/character';

const PHYSICAL = ['str', 'dex', 'end'] as const;
type Physical = (typeof PHYSICAL)[number];

export const STAT = statField(PHYSICAL);
export const SPILL = { ...STAT, label: 'After END, it comes off', once: true };

function takeFrom(victim: Character, stat: Physical, points: number): number {
  const taken = Math.min(points, figure(victim, stat));
  adjust(victim, stat, -taken);
  return points - taken;
}

/** Off END, then off the STR or DEX that the referee picks, then off the other. */
export function wound(act: Act, victim: Character, points: number): void {
  const left = takeFrom(victim, 'end', points);
  if (left === 0) return;
  const options = (['str', 'dex'] as const)
    .filter((stat) => figure(victim, stat) > 0)
    .map((stat): [Physical, string] => [stat, `${stat.toUpperCase()} ${figure(victim, stat)}`]);
  const matters = options.length > 1 && left < figure(victim, 'str') + figure(victim, 'dex');
  const picked = matters
    ? act.choose(SPILL, {
        prompt: `${victim.name}'s END is gone. Where do the other ${left} go?`,
        options,
        otherwise: 'str',
      })
    : 'str';
  const [first, second] = picked === 'dex' ? (['dex', 'str'] as const) : (['str', 'dex'] as const);
  takeFrom(victim, second, takeFrom(victim, first, left));
}

/** Wounds heal in the reverse of the order that they were taken, unless a characteristic is named. */
export function heal(patient: Character, points: number, first?: Physical): void {
  let left = points;
  for (const stat of first ? [first, ...PHYSICAL] : PHYSICAL) left -= restore(patient, stat, left);
}

export function statusOf(character: Character): Status {
  const zeroes = PHYSICAL.filter((stat) => figure(character, stat) <= 0).length;
  if (zeroes === 3 || normal(character, 'end') === 0) return 'dead';
  if (character.memo.isFeral === true && normal(character, 'int') === 0) return 'feral';
  return zeroes === 2 ? 'unconscious' : 'ok';
}
