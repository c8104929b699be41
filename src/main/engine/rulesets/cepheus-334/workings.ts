import { count } from '../../basics/text';
import type { Act } from '../../rules/act';
import { begin, CONDITION } from '../../rules/effects';
import { figure } from '../../rules/figures';
import { beginLasting } from '../../rules/improvised';
import { countAction } from '../../rules/slots';
import { secondsIn } from '../../rules/tracker';
import { D6, parseDice, TWO_D } from '../../values/dice';
import { field } from '../../values/field';
import { formatDistance, MINUTE } from '../../values/quantities';
import { whole } from '../../values/types';
import { ACTION, activate, aftermath, BLIND, declare, isPushed, payStrain, pushed, type Terms } from './activate';
import { damage } from './body';
import { SCANNING, VIEWING } from './effects';
import { ARRIVAL_ERROR, EXCEPTIONAL, FIRE_DAMAGE } from './house';
import { ARMOUR, LEVEL } from './keys';
import { isShielded, sustain } from './upkeep';

// What each power does once its terms are known.
export const INCOMING = field('incoming', whole(), { label: 'Incoming damage', once: true });

export function readThoughts(act: Act, terms: Terms): void {
  if (isShielded(act.target)) act.refuse('Shielded', `${act.target?.name} is shielded. Only an assault gets through.`);
  activate(act, terms);
}

export function sendThoughts(act: Act, terms: Terms): void {
  if (isShielded(act.target)) return activate(act, terms);
  const cost = declare(act, terms.strain);
  countAction(act, ACTION);
  act.certain();
  aftermath(act, payStrain(act.actor, cost, isPushed(act)));
}

export function shield(act: Act): void {
  if (figure(act.actor, LEVEL.telepathy) < 1) act.refuse('Needs level 1', 'A shield takes Telepathy 1 or more.');
  sustain(act);
}

export function view(act: Act, terms: Terms): void {
  activate(act, {
    ...terms,
    hasBane: act.flag(BLIND),
    then: ({ passed }) => passed && beginLasting(act, MINUTE * pushed(act, 'duration'), { handle: VIEWING }),
  });
}

export function deflect(act: Act, terms: Terms): void {
  const { play, actor } = act;
  const incoming = act.need(INCOMING);
  activate(act, {
    ...terms,
    isReaction: true,
    then({ passed, effect }) {
      const left = effect >= play.rule(EXCEPTIONAL) ? 0 : passed ? Math.floor(incoming / 2) : incoming;
      const points = Math.max(0, left - figure(actor, ARMOUR));
      play.say(`${actor.name} takes ${points} of ${incoming}.`);
      damage(actor, points);
    },
  });
}

export function scan(act: Act, terms: Terms): void {
  const then = ({ passed }: { passed: boolean }): unknown =>
    passed && beginLasting(act, act.roll(D6, 'Minutes') * MINUTE * pushed(act, 'duration'), { handle: SCANNING });
  activate(act, { ...terms, then });
}

export function burn(act: Act, terms: Terms): void {
  const { play, target } = act;
  activate(act, {
    ...terms,
    then({ passed }) {
      if (!passed) return;
      const points = act.roll(parseDice(play.rule(FIRE_DAMAGE)) ?? TWO_D, 'Damage') * pushed(act, 'damage');
      play.say(`${target?.name ?? 'The target'} takes ${points}.`);
      if (target) damage(target, Math.max(0, points));
    },
  });
}

export function overheat(act: Act, terms: Terms): void {
  const { play, actor, target } = act;
  activate(act, {
    ...terms,
    then({ passed }) {
      if (!passed) return;
      const rounds = act.roll(D6, 'Rounds') * pushed(act, 'duration');
      play.say(`The weapon is useless for ${count(rounds, 'round')}.`);
      const lasts = rounds * secondsIn(play, 'round');
      if (target) begin(play, target, CONDITION, { name: 'overheat', label: 'Weapon jammed', lasts, other: actor.id });
      else beginLasting(act, lasts);
    },
  });
}

export function teleport(act: Act, terms: Terms): void {
  const { play } = act;
  activate(act, {
    ...terms,
    hasBane: act.flag(BLIND),
    then({ passed, effect }) {
      const error = ((act.range * play.rule(ARRIVAL_ERROR)) / 100) * -effect * (act.flag(BLIND) ? 2 : 1);
      if (!passed) play.say(`The jump lands ${formatDistance(Math.round(error * 10) / 10)} off.`);
    },
  });
}
