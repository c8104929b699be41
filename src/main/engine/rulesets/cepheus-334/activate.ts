import { totalOf, type Part } from '../../basics/sums';
import { listOf } from '../../basics/text';
import type { Act } from '../../rules/act';
import { running } from '../../rules/effects';
import { DM, LASTS, NEEDS } from '../../rules/fields';
import { adjust, figure, isSet } from '../../rules/figures';
import { OUTCOME_DICE } from '../../rules/improvised';
import type { Play } from '../../rules/play';
import { knownRange } from '../../rules/range';
import { countAction } from '../../rules/slots';
import type { Slot } from '../../rules/tracker';
import type { Character, Editable } from '../../state/character';
import { dice, TWO_D, type Dice } from '../../values/dice';
import { field, type Field } from '../../values/field';
import { formatDistance } from '../../values/quantities';
import { choice, flag } from '../../values/types';
import { characteristicDm } from '../../values/upp';
import { throwFor, type Throw } from '../shared/two-dice';
import { fightDms } from '../shared/two-dice-combat';
import { restBroken, strain, woundDm } from './body';
import { breakAbstinence, overflowBurns, riskBurn } from './burn';
import { EXHAUSTED, SCANNING, WATCH } from './effects';
import { ACTIONS, MEDIUM, SHORT, USUAL_TARGET } from './house';
import { DETECTOR, LEVEL, LIFEBLOOD, PSI, STAMINA, type Power } from './keys';

export const ACTION: Slot = { name: 'action', label: 'Actions', allowance: (play) => play.rule(ACTIONS) };
const EXHAUSTED_DM = -2;
const HIGHEST_LATENT = 5;

const PUSH = field('push', choice(['no', 'yes', 'range', 'duration', 'damage']), {
  label: 'Push, doubling its',
});
export const BLIND = field('blind', flag, { label: 'Never seen nor visited' });
const BOON = field('boon', flag, { rare: true });
const BANE = field('bane', flag, { rare: true });

export const ROLL_FIELDS: Field[] = [DM, BOON, BANE];
export const CHECK_FIELDS: Field[] = [PUSH, ...ROLL_FIELDS];

export const isPushed = (act: Act): boolean => (act.given(PUSH) ?? 'no') !== 'no';
type Doubled = 'range' | 'duration' | 'damage';
const HAS_DAMAGE = ['assault', 'burn', 'heal'];
const HAS_DURATION = ['view', 'scan', 'overheat'];

/** A push that names nothing doubles the damage if there is any, else the duration, else the range. */
function usuallyDoubled(act: Act): Doubled {
  const { name } = act.action;
  if (HAS_DAMAGE.includes(name) || act.stored(OUTCOME_DICE)) return 'damage';
  return HAS_DURATION.includes(name) || act.stored(LASTS) ? 'duration' : 'range';
}

/** 2 if the push is for this, else 1. */
export function pushed(act: Act, what: Doubled): number {
  const push = act.given(PUSH);
  return (push === 'yes' ? usuallyDoubled(act) : push) === what ? 2 : 1;
}

export const isLatent = (psion: Character): boolean => figure(psion, PSI) <= HIGHEST_LATENT;

/** A latent pays double, and that comes last. */
export function withLatency(psion: Character, parts: readonly Part[]): Part[] {
  return isLatent(psion) ? [...parts, { amount: totalOf(parts), why: 'latent' }] : [...parts];
}

export function checkRange(act: Act, reach: number): void {
  const { range } = act;
  const most = reach * pushed(act, 'range');
  if (range > most)
    act.refuse(
      'Out of range',
      `${act.action.label} reaches ${formatDistance(most)}, and this is ${formatDistance(range)}.`,
    );
}

export function dmsOf(play: Play, psion: Character, power: Power): Part[] {
  return [
    { amount: characteristicDm(figure(psion, PSI)), why: 'PSI' },
    { amount: figure(psion, LEVEL[power]), why: 'level' },
    ...conditionDms(play, psion),
  ];
}

/** What counts against every task. */
export function conditionDms(play: Play, character: Character): Part[] {
  return [
    { amount: woundDm(play, character), why: 'wounds' },
    { amount: running(character, EXHAUSTED) ? EXHAUSTED_DM : 0, why: 'exhausted' },
    ...fightDms(play, character),
  ];
}

/** A Boon and a Bane cancel. */
export function rollOf(act: Act, power: Power, hasBane = false): { dms: Part[]; dice: Dice } {
  const luck = Number(act.flag(BOON)) - Number(act.flag(BANE) || hasBane);
  const dms = [...dmsOf(act.play, act.actor, power), { amount: act.given(DM) ?? 0, why: 'yours' }];
  return { dms, dice: luck === 0 ? TWO_D : { ...dice(3, 6), keep: luck > 0 ? 'best' : 'worst' } };
}

function warnOfWatchers({ play, actor }: Act): void {
  const others = play.inPlay().filter(({ id, status }) => id !== actor.id && status !== 'dead');
  const warnOf = (noticing: Character[], reach: number, sentence: (names: string) => string): void => {
    const gaps = noticing.map((other) => ({ name: other.name, gap: knownRange(play, actor, other)?.amount }));
    const near = gaps.filter(({ gap = 0 }) => gap <= reach);
    const within = near.some(({ gap }) => gap === undefined) ? ` within ${formatDistance(reach)}` : '';
    if (near.length > 0) play.warn(`${sentence(listOf(near.map(({ name }) => name)))}${within}.`);
  };
  const watching = others.filter(({ effects }) => effects.some(({ name }) => name === WATCH || name === SCANNING.name));
  const carrying = others.filter((other) => isSet(other, DETECTOR));
  warnOf(watching, play.rule(SHORT), (names) => `${names} will sense this`);
  warnOf(carrying, play.rule(MEDIUM), (names) => `A detector carried by ${names} will pick this up`);
}

/** What every use begins with: the price, and who may notice. */
export function declare(act: Act, parts: readonly Part[]): number {
  const { actor } = act;
  if (figure(actor, PSI) === 0) act.refuse('No PSI', `${actor.name} has PSI 0, and can use no power.`);
  warnOfWatchers(act);
  breakAbstinence(actor);
  return act.price(withLatency(actor, parts), isPushed(act) ? LIFEBLOOD : STAMINA);
}

/** Returns the Lifeblood that it took. */
export function payStrain(psion: Editable, cost: number, isPush = false): number {
  breakAbstinence(psion);
  restBroken(psion);
  if (!isPush) return strain(psion, cost);
  adjust(psion, LIFEBLOOD, -cost);
  return cost;
}

/** The Burn is rolled last, after the power's own dice. */
export function aftermath(act: Act, lifeblood: number): void {
  if (isPushed(act) || overflowBurns(act.play, lifeblood)) riskBurn(act, act.actor);
}

/** What a power's paragraph says that this use costs and needs. */
export interface Terms {
  power: Power;
  strain: Part[];
  target?: number;
}

export interface Use extends Terms {
  hasBane?: boolean;
  isReaction?: boolean;
  /** Takes the cost, where it is not paid at once. */
  defer?(cost: number, result: Throw): void;
  /** What comes of the check, pass or fail. */
  then?(result: Throw): void;
}

/** The DMs are those from before payment, and the Strain is paid pass or fail. */
export function activate(act: Act, { power, strain: parts, hasBane, target, isReaction, defer, then }: Use): void {
  const { play, actor } = act;
  const cost = declare(act, parts);
  const { dms, dice: rolled } = rollOf(act, power, hasBane);
  if (!isReaction) countAction(act, ACTION);
  if (isPushed(act)) play.warn('A push is paid in Lifeblood, and risks the Burn.');
  const lifeblood = defer ? 0 : payStrain(actor, cost, isPushed(act));
  const result = throwFor(act, act.action.label, act.overridden(NEEDS, target ?? play.rule(USUAL_TARGET)), dms, rolled);
  act.conclude(result.passed, `${result.account}, Effect ${result.effect}${isPushed(act) ? ', pushed' : ''}`);
  defer?.(cost, result);
  then?.(result);
  aftermath(act, lifeblood);
}
