import { clamp } from '../../basics/sums';
import { titleOf } from '../../basics/text';
import { CHARACTERISTIC_KEYS, INIT, key, score, skill, type Key } from '../../rules/keys';
import { choice, flag, whole } from '../../values/types';
import { restartIfLowered } from '../shared/psi-recovery';
import { DRUG_NAMES } from './drug-table';
import { LIMBS, LOCATIONS, SKILL_BASE, SKILL_STEP } from './house';

export const SKILLS = [
  'telepathy',
  'clairvoyance',
  'energy-control',
  'telekinesis',
  'awareness',
  'teleportation',
  'special',
] as const;
export type Skill = (typeof SKILLS)[number];

const levelOf: Key['level'] = (play, percent) =>
  clamp(Math.round((Number(percent) - play.rule(SKILL_BASE)) / (play.rule(SKILL_STEP) || 1)), 0, 9);

const INJURY = { absent: 0, quiet: true, passing: true, rare: true };

export const KEYS: readonly Key[] = [
  ...CHARACTERISTIC_KEYS,
  score('psi', 'Psi', {
    absent: 0,
    changed: restartIfLowered,
  }),
  key('max-psi', 'Psi', whole(0, 99), { label: 'Racial maximum', rare: true }),
  key('int.max', 'Psi', whole(0, 99), { label: 'Highest INT', absent: 15, rare: true }),
  ...SKILLS.map((name) => ({ ...skill(name, 999), level: levelOf })),
  score('hp', 'Combat', { label: 'Hits' }),
  score('ap', 'Combat', { label: 'AP', quiet: true }),
  key('av', 'Combat', whole(0, 99), { label: 'AV' }),
  INIT,
  key('addicted', 'Drugs', choice(['no', ...DRUG_NAMES]), { absent: 'no', rare: true }),
  ...DRUG_NAMES.map((drug) =>
    key(`doses.${drug}`, 'Drugs', whole(), { label: `Doses of ${titleOf(drug)}`, absent: 0, rare: true }),
  ),
  key('bill', 'Psi', whole(0, 1e9), { label: 'Institute bill, Cr', absent: 0, quiet: true, passing: true, rare: true }),
  key('infected', 'Wounds', flag, { absent: false, passing: true, rare: true }),
  ...LOCATIONS.map((location) =>
    key(`wound.${location}`, 'Wounds', whole(), { label: `${titleOf(location)} wound`, ...INJURY }),
  ),
  ...LIMBS.map((location) =>
    key(`lost.${location}`, 'Lost limbs', whole(), { label: `${titleOf(location)} lost`, ...INJURY, quiet: false }),
  ),
];
