import type { Act } from '../../rules/act';
import { begin } from '../../rules/effects';
import { RANGE } from '../../rules/fields';
import { figure, restore } from '../../rules/figures';
import { defineProcess } from '../../rules/processes';
import { D6 } from '../../values/dice';
import { MINUTE } from '../../values/quantities';
import { activate, checkRange, isPushed, payStrain, pushed, type Terms } from './activate';
import { isSeriouslyWounded } from './body';
import { BURN_ROLL, overflowBurns } from './burn';
import { HAD_HEALING } from './effects';
import { EXCEPTIONAL, TOUCH } from './house';
import { LEVEL, LIFEBLOOD, STAMINA } from './keys';

const TRANCE_LASTS = 10 * MINUTE;

/** The healer pays at the end, and before the healing. One who drops to 0 healing themselves gains nothing. */
export const HEALING = defineProcess<{ cost: number; stamina: number; isPushed: boolean; isExceptional: boolean }>({
  name: 'healing',
  stage: 'loss',
  shown: 'effect',
  coming: () => 'the Healing Trance ends',
  due(play, healer, { data, other }) {
    const lifeblood = payStrain(healer, data.cost, data.isPushed);
    // A push has had its roll already.
    if (!data.isPushed && overflowBurns(play, lifeblood)) play.owe(healer, BURN_ROLL, {});
    const patient = other === undefined ? healer : play.peek(other) && play.edit(other);
    play.say(`${healer.name}'s Healing Trance ends.`);
    if (!patient || patient.status === 'dead' || (patient === healer && figure(healer, STAMINA) === 0)) return;
    if (data.isExceptional && isSeriouslyWounded(patient)) restore(patient, LIFEBLOOD, 1);
    restore(patient, STAMINA, data.stamina);
  },
});

export function heal(act: Act, terms: Terms): void {
  const { play, actor } = act;
  const patient = act.target ?? actor;
  checkRange(act, play.rule(TOUCH), act.given(RANGE) ?? 0);
  if (HAD_HEALING.inLastDay(play, patient) > 0)
    act.refuse('Once a day', `${patient.name} has had a Healing Trance in the last 24 hours.`);
  play.warn('The Strain and the healing both come when the ten minutes end.');
  activate(act, {
    ...terms,
    defer(cost, { passed, effect }) {
      const stamina = passed
        ? (act.roll(D6, 'Stamina healed, before the level') + figure(actor, LEVEL['healing-trance'])) *
          pushed(act, 'damage')
        : 0;
      if (passed) HAD_HEALING.note(play, patient);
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
