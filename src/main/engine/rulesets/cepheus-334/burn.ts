import type { Order } from '../../rules/call';
import { drop, keepWhile, running, type Debt, type Process } from '../../rules/effects';
import type { Play } from '../../rules/play';
import { adjust, figure, restore, type Character } from '../../state/character';
import { DAY } from '../../values/quantities';
import { characteristicDm } from '../../values/upp';
import { throwFor } from '../shared/two-dice';
import { BURN_ON } from './house';

const BURN_TARGET = 8;
const MONTH = 30 * DAY;

export function riskBurn(order: Order, psion: Character): void {
  const { play } = order;
  const { passed, account } = throwFor(order, 'The Burn', BURN_TARGET, [
    { amount: characteristicDm(figure(psion, 'end')), why: 'END' },
  ]);
  play.say(`${psion.name} ${passed ? 'escapes' : 'suffers'} the Burn: ${account}.`);
  if (passed || figure(psion, 'psi') === 0) return;
  adjust(psion, 'psi', -1);
  adjust(psion, 'burn', 1);
  play.permanent(`${psion.name}: PSI falls to ${figure(psion, 'psi')} (the Burn).`);
}

/** Whether Strain that spilled this much into Lifeblood, without a push, calls for the roll. */
export const overflowBurns = (play: Play, lifeblood: number): boolean =>
  lifeblood > 0 && play.rule(BURN_ON) === 'any-lifeblood';

export const BURN_ROLL: Debt = { name: 'burn', settle: riskBurn };

export function mendBurn(psion: Character, points: number): void {
  restore(psion, 'psi', Math.min(points, figure(psion, 'burn')));
  adjust(psion, 'burn', -points);
}

export const ABSTINENCE: Process = {
  name: 'abstinence',
  stage: 'recovery',
  coming: () => 'a month without psi mends a point of Burn',
  due(play, owner) {
    mendBurn(owner, 1);
    play.say(`${owner.name} has gone a month without psi.`);
  },
};

/** Any use at all, a shield's upkeep included, starts the month again. */
export function breakAbstinence(psion: Character): void {
  drop(psion, running(psion, ABSTINENCE));
}

export function keepAbstaining(play: Play, psion: Character): void {
  keepWhile(play, psion, ABSTINENCE, figure(psion, 'burn') > 0, () => MONTH);
}
