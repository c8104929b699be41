import { RANGE, type Act } from '../../rules/act';
import { begin, inLastDay, noteRecent, owe, type Process } from '../../rules/effects';
import { amountIn, figure, restore } from '../../state/character';
import { D6 } from '../../values/dice';
import { MINUTE } from '../../values/quantities';
import { activate, checkRange, isPushed, payStrain, pushed } from './activate';
import { isSeriouslyWounded } from './body';
import { BURN_ROLL, overflowBurns } from './burn';
import { EXCEPTIONAL, TOUCH } from './house';

const STRAIN = 3;
const TRANCE_LASTS = 10 * MINUTE;

/** The healer pays at the end, and before the healing. One who drops to 0 healing themselves gains nothing. */
export const HEALING: Process = {
  name: 'healing',
  stage: 'loss',
  shown: 'effect',
  coming: () => 'the Healing Trance ends',
  due(play, healer, { data, other }) {
    const lifeblood = payStrain(healer, amountIn(data, 'cost'), data.isPushed === true);
    // A push has had its roll already.
    if (!data.isPushed && overflowBurns(play, lifeblood)) owe(play, healer, BURN_ROLL, `${healer.name}'s Burn roll`);
    const patient = other === undefined ? healer : play.peek(other) && play.character(other);
    play.say(`${healer.name}'s Healing Trance ends.`);
    if (!patient || patient.status === 'dead' || (patient === healer && figure(healer, 'stamina') === 0)) return;
    if (data.isExceptional && isSeriouslyWounded(patient)) restore(patient, 'lifeblood', 1);
    restore(patient, 'stamina', amountIn(data, 'stamina'));
  },
};

export function heal(act: Act): void {
  const { play, actor } = act;
  const patient = act.target ?? actor;
  checkRange(act, play.rule(TOUCH), act.given(RANGE) ?? 0);
  if (inLastDay(play, patient).some(({ what }) => what === 'healed'))
    act.refuse('Once a day', `${patient.name} has had a Healing Trance in the last 24 hours.`);
  play.warn('The Strain and the healing both come when the ten minutes end.');
  activate(act, {
    power: 'healing-trance',
    strain: [{ amount: STRAIN }, ...(patient === actor ? [{ amount: STRAIN, why: 'on oneself' }] : [])],
    defer(cost, { passed, effect }) {
      const stamina = passed
        ? (act.roll(D6, 'Stamina healed, before the level') + figure(actor, 'healing-trance')) * pushed(act, 'damage')
        : 0;
      if (passed) noteRecent(play, patient, 'healed');
      const data = { cost, stamina, isPushed: isPushed(act), isExceptional: effect >= play.rule(EXCEPTIONAL) };
      begin(play, actor, HEALING, {
        name: 'heal',
        label: 'Healing Trance',
        lasts: TRANCE_LASTS,
        other: patient === actor ? undefined : patient.id,
        data,
      });
    },
  });
}
