import { oneEach } from '../../basics/records';
import { sum } from '../../basics/sums';
import { occurrence } from '../../rules/memos';
import type { Play } from '../../rules/play';
import type { Character } from '../../state/character';

/** Weakest first. */
export const DRUG_NAMES = ['booster', 'double', 'special'] as const;
export type Drug = (typeof DRUG_NAMES)[number];

interface DrugRow {
  /** At full power, and short of it. Special goes to the racial maximum. */
  gain: number;
  lesserGain: number;
  sideEffect: number;
  addiction: number;
  sideEffectDm: number;
}

export const DRUGS: Record<Drug, DrugRow> = {
  booster: { gain: 3, lesserGain: 2, sideEffect: 2, addiction: 1, sideEffectDm: 0 },
  double: { gain: 6, lesserGain: 4, sideEffect: 5, addiction: 2, sideEffectDm: 1 },
  special: { gain: Infinity, lesserGain: Infinity, sideEffect: 10, addiction: 5, sideEffectDm: 2 },
};

export const DOSE_TAKEN = oneEach(DRUG_NAMES, occurrence);

export function isAsStrong(drug: Drug, other: Drug): boolean {
  return DRUG_NAMES.indexOf(drug) >= DRUG_NAMES.indexOf(other);
}

/** The percentages of every dose in the last 24 hours, added up. */
export function riskOf(play: Play, character: Character): { doses: number; sideEffect: number; addiction: number } {
  const rows = DRUG_NAMES.flatMap((drug) =>
    Array<DrugRow>(DOSE_TAKEN[drug].inLastDay(play, character)).fill(DRUGS[drug]),
  );
  return {
    doses: rows.length,
    sideEffect: sum(rows.map((row) => row.sideEffect)),
    addiction: sum(rows.map((row) => row.addiction)),
  };
}
