import type { Play } from '../../rules/play';
import { figure, knows, normal, type Character } from '../../state/character';
import { characteristicDm } from '../../values/upp';
import { psiRecovery } from '../shared/psi-recovery';
import { EMPTY_DM, RECOVERY_RATE, RECOVERY_WAIT } from './house';

/** In the order of the testing table. */
export const DISCIPLINES = [
  'biopsionics',
  'precognition',
  'telekinesis',
  'telepathy',
  'awareness',
  'clairvoyance',
  'metapsionics',
  'teleportation',
] as const;
export type Discipline = (typeof DISCIPLINES)[number];

export function dmOf(play: Play, score: number): number {
  return score <= 0 ? play.rule(EMPTY_DM) : characteristicDm(score);
}

export function disciplinesOf(character: Character): Discipline[] {
  return DISCIPLINES.filter((discipline) => knows(character, discipline));
}

/** Only lasting figures count, and only the single best discipline. */
function adjustmentsOf(play: Play, character: Character): number {
  const best = Math.max(0, ...disciplinesOf(character).map((discipline) => figure(character, discipline)));
  return (
    figure(character, 'bought-psi') + dmOf(play, normal(character, 'int')) + dmOf(play, normal(character, 'end')) + best
  );
}

/** PSI is derived from its base. A finished figure from a sheet sets the base, so that later changes still move it. */
export function derivePsi(play: Play, character: Character): void {
  const { figures, memo } = character;
  const before = figures['psi.normal'];
  if (before !== undefined && before !== memo.psi) {
    memo.isGifted = normal(character, 'psi') > 0;
    figures['base-psi'] = memo.isGifted ? normal(character, 'psi') - adjustmentsOf(play, character) : 0;
  }
  if (!('base-psi' in figures)) return;
  const psi = memo.isGifted ? Math.max(1, figure(character, 'base-psi') + adjustmentsOf(play, character)) : 0;
  // A rise does not refill the pool, and a fall cannot leave it standing higher.
  if (before === undefined) figures.psi = psi;
  else if (psi < Number(before)) figures.psi = Math.min(figure(character, 'psi'), psi);
  figures['psi.normal'] = memo.psi = psi;
}

export const RECOVERY = psiRecovery({
  coming: 'a PSI point returns',
  wait: (play) => play.rule(RECOVERY_WAIT),
  every: (play) => play.rule(RECOVERY_RATE),
});
