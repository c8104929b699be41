import { drop, keepWhile, running, type Process } from '../../rules/effects';
import type { Play } from '../../rules/play';
import { adjust, figure, normal, restore, type Character, type Status } from '../../state/character';
import { keepUntilRested } from '../shared/sleep';
import { BREATHER, DYING, SERIOUSLY_WOUNDED_DM, TREATMENT, WOUNDED_DM } from './house';

const lifebloodLost = (character: Character): number => normal(character, 'lifeblood') - figure(character, 'lifeblood');
const isMortal = (character: Character): boolean =>
  figure(character, 'lifeblood') === 0 && normal(character, 'lifeblood') > 0;

export const isSeriouslyWounded = (character: Character): boolean =>
  lifebloodLost(character) > normal(character, 'lifeblood') / 2;

export function woundDm(play: Play, character: Character): number {
  return isSeriouslyWounded(character)
    ? play.rule(SERIOUSLY_WOUNDED_DM)
    : lifebloodLost(character) > 0
      ? play.rule(WOUNDED_DM)
      : 0;
}

export function woundsOf(character: Character): string | undefined {
  return isMortal(character)
    ? 'Mortally wounded'
    : isSeriouslyWounded(character)
      ? 'Seriously wounded'
      : lifebloodLost(character) > 0
        ? 'Wounded'
        : undefined;
}

/** Off Stamina, and the rest off Lifeblood. Returns the overflow. Damage alone knocks nobody out. */
export function damage(victim: Character, points: number): number {
  const overflow = Math.max(0, points - figure(victim, 'stamina'));
  adjust(victim, 'stamina', -points);
  adjust(victim, 'lifeblood', -overflow);
  return overflow;
}

/** Strain is the same, but emptying Stamina with it knocks out. */
export function strain(victim: Character, points: number): number {
  const overflow = damage(victim, points);
  if (points > 0 && figure(victim, 'stamina') === 0) victim.memo.hasCollapsed = true;
  return overflow;
}

export function mend(patient: Character, points: number): void {
  restore(patient, 'stamina', points - restore(patient, 'lifeblood', points));
}

const CATCHING_BREATH: Process = {
  name: 'breather',
  stage: 'recovery',
  needsRest: true,
  coming: () => 'Stamina returns',
  due: (_, owner) => void restore(owner, 'stamina', Infinity),
};

const TREATED: Process = {
  name: 'treated',
  stage: 'recovery',
  coming: () => 'a point of Lifeblood returns',
  due: (_, owner) => void restore(owner, 'lifeblood', 1),
};

const BLEEDING_OUT: Process = {
  name: 'dying',
  stage: 'loss',
  coming: () => 'dies without treatment',
  due(play, owner) {
    owner.status = 'dead';
    play.say(`${owner.name} went untreated.`);
  },
};

export const BODY_PROCESSES = [CATCHING_BREATH, TREATED, BLEEDING_OUT];
export const restBroken = (character: Character): void => drop(character, running(character, CATCHING_BREATH));

export function keepBody(play: Play, character: Character): void {
  const { activity, status, memo } = character;
  if (memo.hasCollapsed && figure(character, 'stamina') > 0) memo.hasCollapsed = false;
  keepUntilRested(play, character, CATCHING_BREATH, {
    isWanted: figure(character, 'stamina') < normal(character, 'stamina'),
    isAtRest: status === 'unconscious' || ['rest', 'sleep', 'treat'].includes(activity),
    seconds: play.rule(BREATHER),
  });
  keepWhile(play, character, TREATED, activity === 'treat' && lifebloodLost(character) > 0, () => play.rule(TREATMENT));
  keepWhile(play, character, BLEEDING_OUT, isMortal(character) && activity !== 'treat', () => play.rule(DYING));
}

export function statusOf(character: Character): Status {
  return isMortal(character) || character.memo.hasCollapsed === true ? 'unconscious' : 'ok';
}
