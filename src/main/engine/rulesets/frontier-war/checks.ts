import { clamp, nonZero, sum } from '../../basics/sums';
import { signed } from '../../basics/text';
import { DM, NEEDS, type Act } from '../../rules/act';
import { figure, type Character } from '../../state/character';
import { dice, type Dice } from '../../values/dice';
import { chanceOfBeating } from '../shared/two-dice';
import { binomial, judged } from './casualties';
import { poolOf } from './fire';
import { SUCCESS } from './house';
import { sidesOfDie } from './units';

const qualityDie = (unit: Character): Dice => dice(1, sidesOfDie(unit, 'quality'));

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
  const { facts, outlook } = play.log;
  const needs = (facts.needs = act.overridden(NEEDS, play.rule(SUCCESS)));
  const dm = ownBonus + (act.given(DM) ?? 0);
  outlook.needs = `${needs}+ and the higher roll`;
  outlook.odds = chanceOfBeating(qualityDie(actor), qualityDie(opponent), dm - otherBonus, needs - dm);
  if (dm || otherBonus) facts.needsWorking = `${actor.name} ${signed(dm)}, ${opponent.name} ${signed(otherBonus)}`;
  const own = act.roll(qualityDie(actor), `${actor.name}'s bare die`) + dm;
  const other = act.roll(qualityDie(opponent), `${opponent.name}'s bare die`) + otherBonus;
  const passed = own >= needs && own > other;
  act.conclude(passed, `${own} against ${other}`);
  return passed;
}

export function moraleCheck(act: Act): void {
  const { play, actor } = act;
  const { outlook } = play.log;
  const counts = act.overridden(NEEDS, play.rule(SUCCESS));
  const { amount, sides } = poolOf(
    actor,
    'morale',
    nonZero([{ amount: figure(actor, 'figures') }, { amount: act.given(DM) ?? 0 }]),
  );
  const least = Math.floor(amount / 2) + 1;
  outlook.needs = `${least} of ${amount} at ${counts}+`;
  outlook.odds = sum(binomial(amount, clamp((sides - counts + 1) / sides, 0, 1)).slice(least));
  const faces = act.pool(dice(amount, sides), 'Morale');
  outlook.pools = [{ label: 'Morale', faces: judged(faces, counts) }];
  const steady = faces.filter((face) => face >= counts).length;
  act.conclude(steady >= least, `${steady} of ${amount} count`);
  actor.figures.owes = 'nothing';
  if (steady < least) actor.figures.shaken = true;
}
