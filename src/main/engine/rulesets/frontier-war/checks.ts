import { clamp, nonZero, sum } from '../../basics/sums';
import { signed } from '../../basics/text';
import type { Act } from '../../rules/act';
import { DM, NEEDS } from '../../rules/fields';
import { figure, setValue } from '../../rules/figures';
import { takePart } from '../../rules/parties';
import type { Character } from '../../state/character';
import { dice, type Dice } from '../../values/dice';
import { chanceOfBeating } from '../shared/two-dice';
import { binomial, judged } from './casualties';
import { poolOf } from './fire';
import { SUCCESS } from './house';
import { FIGURES, MORALE, OWES, QUALITY, SHAKEN } from './keys';
import { sidesOfDie } from './units';

const qualityDie = (unit: Character): Dice => dice(1, sidesOfDie(unit, QUALITY));

export function qualityCheck(act: Act, usual = act.play.rule(SUCCESS)): boolean {
  const needs = act.overridden(NEEDS, usual);
  const dm = act.given(DM) ?? 0;
  const { roll, passed } = act.check({
    purpose: act.action.label,
    dice: qualityDie(act.actor),
    passes: (face) => face + dm >= needs,
    better: 'high',
    needs,
    wording: `${needs - dm}+`,
  });
  act.conclude(passed, `${roll}${dm ? signed(dm) : ''} against ${needs}`);
  return passed;
}

/** The acting unit rolls first. It must count and be the higher, modifiers included. */
export function opposedCheck(act: Act, opponent: Character, [ownBonus, otherBonus] = [0, 0]): boolean {
  const { play, actor } = act;
  takePart(act, opponent, 'oppose it');
  const needs = act.overridden(NEEDS, play.rule(SUCCESS));
  const dm = ownBonus + (act.given(DM) ?? 0);
  act.contest({
    needs,
    wording: `${needs}+ and the higher roll`,
    odds: chanceOfBeating(qualityDie(actor), qualityDie(opponent), dm - otherBonus, needs - dm),
    working: dm || otherBonus ? `${actor.name} ${signed(dm)}, ${opponent.name} ${signed(otherBonus)}` : undefined,
  });
  const own = act.roll(qualityDie(actor), 'bare die', actor) + dm;
  const other = act.roll(qualityDie(opponent), 'bare die', opponent) + otherBonus;
  const passed = own >= needs && own > other;
  act.conclude(passed, `${own} against ${other}`);
  return passed;
}

export function moraleCheck(act: Act): void {
  const { play, actor } = act;
  const counts = act.overridden(NEEDS, play.rule(SUCCESS));
  const { amount, sides } = poolOf(
    actor,
    MORALE,
    nonZero([{ amount: figure(actor, FIGURES) }, { amount: act.given(DM) ?? 0 }]),
  );
  const least = Math.floor(amount / 2) + 1;
  act.show({ needs: `${least} of ${amount} at ${counts}+` });
  act.show({ odds: sum(binomial(amount, clamp((sides - counts + 1) / sides, 0, 1)).slice(least)) });
  const faces = act.pool(dice(amount, sides), 'Morale');
  act.show({ pools: [{ label: 'Morale', faces: judged(faces, counts) }] });
  const steady = faces.filter((face) => face >= counts).length;
  act.conclude(steady >= least, `${steady} of ${amount} count`);
  setValue(actor, OWES, 'nothing');
  if (steady < least) setValue(actor, SHAKEN, true);
}
