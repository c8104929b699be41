import { drop, repeat, running, type Process } from '../../rules/effects';
import type { Play } from '../../rules/play';
import { adjust, amountIn, figure, normal, type Character } from '../../state/character';
import { HOUR } from '../../values/quantities';
import { psiRecovery } from '../shared/psi-recovery';
import { CRASH, FIRST_POINT } from './house';

export const RECOVERY = psiRecovery({
  coming: 'a psi point returns',
  wait: (play) => (play.rule(FIRST_POINT) === '4h' ? 3 : 2) * HOUR,
  every: () => HOUR,
});

/** The hourly drain after a drug. `left` is what remains of the bonus. */
export const DRAIN: Process = {
  name: 'drain',
  stage: 'loss',
  shown: 'effect',
  coming: (effect) => `${effect.label} ${effect.data.isDraining ? 'drains a point' : 'starts to drain'}`,
  due(play, owner, effect) {
    const left = amountIn(effect.data, 'left');
    const isBonusOnly = play.rule(CRASH) === 'bonus-only';
    if (!isBonusOnly || left > 0) adjust(owner, 'psi', -1);
    effect.data = { left: Math.max(0, left - 1), isDraining: true };
    if (figure(owner, 'psi') === 0 || (isBonusOnly && left <= 1))
      play.say(`${owner.name}'s ${effect.label} has worn off.`);
    else repeat(play, owner, effect, HOUR);
  },
};

/** What the pool recovers to: natural PSI, less what withdrawal has taken. */
export function ceilingOf(character: Character): number {
  return Math.max(0, normal(character, 'psi') - amountIn(character.memo, 'withdrawn.psi'));
}

export function keepRecovering(play: Play, character: Character): void {
  const psi = figure(character, 'psi');
  if (psi === 0) drop(character, running(character, DRAIN));
  RECOVERY.keep(play, character, psi < ceilingOf(character) && !running(character, DRAIN));
}
