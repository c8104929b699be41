import { titleOf } from '../../basics/text';
import { begin, drop, keepWhile, noteRecent, owe, repeat, running, type Debt, type Process } from '../../rules/effects';
import { lowerForGood } from '../../rules/keys';
import type { Play } from '../../rules/play';
import { isSeated } from '../../rules/slots';
import { adjust, amountIn, figure, normal, type Character } from '../../state/character';
import { DAY } from '../../values/quantities';
import { DRUG_NAMES, drugNamed, DRUGS, isAsStrong, riskOf, type Drug } from './drug-table';
import { giveBack, unboosted } from './enhancement';
import { ceilingOf } from './recovery';
import { befalls, losePsi, owePick, rollSideEffect } from './side-effects';

const WITHDRAWN = ['str', 'end', 'dex', 'int'];
const HUMAN_MAXIMUM = 15;

export const addictionOf = (character: Character): Drug | undefined => drugNamed(character.figures.addicted);
const lost = (character: Character, stat: string): number => amountIn(character.memo, `withdrawn.${stat}`);
const hasLosses = (character: Character): boolean => ['psi', ...WITHDRAWN].some((stat) => lost(character, stat) > 0);

/** As deep as the drug is strong, stopping at PSI 0, and never less than a day. */
function depthOf(character: Character, drug: Drug): number {
  const natural = normal(character, 'psi');
  const gain = drug === 'special' ? figure(character, 'max-psi') - natural : DRUGS[drug].gain;
  return Math.max(1, Math.min(gain, natural));
}

/** A strong enough dose halts withdrawal and starts the 24 hours again. */
export function satisfy(play: Play, addict: Character): void {
  // A dose entered late must not undo a later one.
  if ((running(addict, CRAVING)?.due ?? 0) > play.now + DAY) return;
  for (const process of [CRAVING, WITHDRAWAL]) drop(addict, running(addict, process));
  addict.memo.isKicking = false;
  begin(play, addict, CRAVING, { lasts: DAY, data: { mode: '' } });
}

export function takeFromStock(character: Character, drug: Drug): void {
  if (figure(character, `doses.${drug}`) > 0) adjust(character, `doses.${drug}`, -1);
}

export function becomeAddicted(play: Play, character: Character, drug: Drug): void {
  const present = addictionOf(character);
  if (present && isAsStrong(present, drug)) return;
  character.figures.addicted = drug;
  character.memo.lastDaily = play.now;
  satisfy(play, character);
  play.say(`${character.name} is addicted to ${titleOf(drug)}.`);
}

const DAILY_DOSE: Debt = {
  name: 'daily-dose',
  settle(order, owner, data) {
    const drug = drugNamed(data.drug) ?? 'booster';
    const hasSideEffect = befalls(order, `${owner.name}'s side-effect roll`, amountIn(data, 'sideEffect'));
    // Only a stronger drug than the addict's own can change the addiction.
    if (data.isStronger && befalls(order, `${owner.name}'s addiction roll`, amountIn(data, 'addiction')))
      becomeAddicted(order.play, owner, drug);
    if (hasSideEffect) rollSideEffect(order, owner, drug, owePick);
    else order.play.say(`${owner.name} has no side effect.`);
  },
};

const CRAVING: Process = {
  name: 'craving',
  stage: 'expiry',
  coming: () => 'the daily dose is due',
  due(play, owner) {
    const needed = addictionOf(owner) ?? 'booster';
    const canDose = owner.activity !== 'trance' && !isSeated(play, owner);
    const drug = DRUG_NAMES.find((each) => canDose && isAsStrong(each, needed) && figure(owner, `doses.${each}`) > 0);
    if (!drug) {
      begin(play, owner, WITHDRAWAL, { lasts: DAY });
      return play.say(`${owner.name} has gone a day without ${titleOf(needed)}, and withdrawal begins.`);
    }
    takeFromStock(owner, drug);
    noteRecent(play, owner, drug);
    owner.memo.lastDaily = play.now;
    satisfy(play, owner);
    Object.assign(play.log.facts, { kind: 'dose', actor: owner.id, action: titleOf(drug) });
    play.say(`${owner.name} takes the daily dose of ${titleOf(drug)}.`);
    const { sideEffect, addiction } = riskOf(play, owner);
    owe(play, owner, DAILY_DOSE, `${owner.name}'s side-effect roll for ${titleOf(drug)}`, {
      drug,
      sideEffect,
      addiction,
      isStronger: drug !== needed,
    });
  },
};

const WITHDRAWAL: Process = {
  name: 'withdrawal',
  stage: 'loss',
  shown: 'effect',
  coming: () => 'withdrawal deepens',
  due(play, owner, effect) {
    // A relapse goes on from whatever has not yet come back.
    effect.data.days ??= lost(owner, 'psi');
    const depth = depthOf(owner, addictionOf(owner) ?? 'booster');
    if (lost(owner, 'psi') < Math.min(depth, normal(owner, 'psi'))) {
      owner.memo['withdrawn.psi'] = lost(owner, 'psi') + 1;
      adjust(owner, 'psi', -1);
    }
    for (const stat of WITHDRAWN.filter((each) => unboosted(owner, each) > 1)) {
      owner.memo[`withdrawn.${stat}`] = lost(owner, stat) + 1;
      adjust(owner, stat, -1);
    }
    effect.data.days = amountIn(effect.data, 'days') + 1;
    play.say(`${owner.name}: day ${effect.data.days} of withdrawal.`);
    if (effect.data.days < depth) repeat(play, owner, effect, DAY);
    else owner.memo.isKicking = true;
  },
};

const LASTING_HARM: Debt = {
  name: 'lasting-harm',
  settle(order, owner, data) {
    const { play } = order;
    const chance = amountIn(data, 'chance');
    const [losesInt, losesPsi] = ['INT', 'PSI'].map((stat) =>
      befalls(order, `${owner.name}'s lasting loss of ${stat}`, chance),
    );
    if (losesInt) {
      lowerForGood(play, owner, 'int', 'addiction');
      owner.figures['int.max'] = Number(owner.figures['int.max'] ?? HUMAN_MAXIMUM) - 1;
    }
    if (losesPsi) {
      losePsi(play, owner, 'addiction');
      adjust(owner, 'max-psi', -1);
    }
    play.say(`The addiction leaves ${owner.name} ${losesInt || losesPsi ? 'with a lasting loss' : 'unharmed'}.`);
  },
};

/** Losses come back a point a day. If withdrawal ran its course, the addiction breaks with the last. */
const REBOUND: Process = {
  name: 'rebound',
  stage: 'recovery',
  coming: () => 'a day of withdrawal is made good',
  due(play, owner) {
    for (const stat of ['psi', ...WITHDRAWN].filter((each) => lost(owner, each) > 0)) {
      owner.memo[`withdrawn.${stat}`] = lost(owner, stat) - 1;
      if (stat !== 'psi') giveBack(owner, stat);
      else if (figure(owner, 'psi') < ceilingOf(owner)) adjust(owner, 'psi', 1);
    }
    const drug = addictionOf(owner);
    if (hasLosses(owner) || !owner.memo.isKicking || !drug) return;
    owner.figures.addicted = 'no';
    play.say(`${owner.name} is free of ${titleOf(drug)}.`);
    owe(play, owner, LASTING_HARM, `${owner.name}'s two rolls for lasting loss, INT then PSI`, {
      chance: DRUGS[drug].sideEffect,
    });
  },
};

export function keepAddiction(play: Play, character: Character): void {
  const isAddicted = addictionOf(character) !== undefined;
  if (!isAddicted) drop(character, running(character, WITHDRAWAL));
  if (!isAddicted && character.memo.isKicking) character.memo.isKicking = false;
  const withdrawal = running(character, WITHDRAWAL);
  const isFalling = withdrawal?.data.days !== undefined;
  const isKicking = character.memo.isKicking === true;
  keepWhile(play, character, CRAVING, isAddicted && !withdrawal && !isKicking, () => DAY);
  keepWhile(play, character, REBOUND, !isFalling && (isKicking || hasLosses(character)), () => DAY);
}

export const ADDICTION_PROCESSES = [CRAVING, WITHDRAWAL, REBOUND];
export const ADDICTION_DEBTS = [DAILY_DOSE, LASTING_HARM];
