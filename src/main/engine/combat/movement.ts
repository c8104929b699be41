import { impossible } from '../basics/stop';
import { sum } from '../basics/sums';
import { action, type Act } from '../rules/act';
import { AIMING, drop, running } from '../rules/effects';
import { RANGE, TARGET } from '../rules/fields';
import { setValue, valueOf } from '../rules/figures';
import { character } from '../rules/names';
import type { Play } from '../rules/play';
import { knownRange, POS, rememberRange, tidy, TO } from '../rules/range';
import type { Action } from '../rules/ruleset';
import type { Character, Editable } from '../state/character';
import { field } from '../values/field';
import { formatDistance } from '../values/quantities';
import type { CombatRules } from './rules';

const TOWARD = { ...TARGET, label: 'Toward' };
export const FROM = field('from', character, { label: 'Away from', isLate: true });
const LENGTH = { ...RANGE, label: 'Distance' };

/** From the same place, away is the way that the mover's side lies, and failing that toward the start of the line. */
function awayFrom(play: Play, mover: Character, here: number, there: number): number {
  if (here !== there) return Math.sign(here - there);
  const friends = play.inPlay().filter(({ id, side }) => id !== mover.id && side === mover.side);
  return Math.sign(sum(friends.map((each) => (valueOf(each, POS) ?? here) - here))) || -1;
}

/** Returns how far they went, where that is known. */
function moveBy(act: Act, length: number, other: Editable, isAway: boolean): number | undefined {
  const { play, actor } = act;
  const [here, there] = [valueOf(actor, POS), valueOf(other, POS)];
  const gap = knownRange(play, actor, other)?.amount;
  if (gap === undefined) return undefined;
  const covered = isAway ? length : Math.min(length, gap);
  if (here === undefined || there === undefined)
    rememberRange(play, actor, other, tidy(gap + (isAway ? covered : -covered)));
  else setValue(actor, POS, tidy(here + covered * (isAway ? 1 : -1) * awayFrom(play, actor, here, there)));
  return covered;
}

function move(act: Act, rules: CombatRules): void {
  const { play, actor, target } = act;
  const [to, from, here] = [act.given(TO), act.given(FROM), valueOf(actor, POS)];
  if ([target, to, from].filter((way) => way !== undefined).length > 1)
    impossible('Move', 'One move goes one way: toward someone, from= someone, or to= a place.');
  if (to !== undefined) act.without(LENGTH, 'The place is given');
  rules.spend(act, 'move');
  drop(actor, running(actor, AIMING));

  const most = play.rule(rules.house.move);
  const asked = to !== undefined && here !== undefined ? tidy(Math.abs(to - here)) : act.given(LENGTH);
  if (asked !== undefined && asked > most)
    act.refuse('Move', `One move covers ${formatDistance(most)}, and this is ${formatDistance(asked)}.`);
  const other = from === undefined ? target : play.edit(from);
  if (other === actor) impossible('Move', `${actor.name} must move toward or from someone else.`);
  if (to !== undefined) setValue(actor, POS, to);
  const covered = (other && moveBy(act, asked ?? most, other, from !== undefined)) ?? asked;
  const how = covered === undefined ? `up to ${formatDistance(most)}` : formatDistance(covered);
  play.say(
    `${actor.name} moves ${how}${other ? ` ${from === undefined ? 'toward' : 'away from'} ${other.name}` : ''}.`,
  );
}

export function moveAction(rules: CombatRules): Action {
  return action({
    name: 'move',
    help: 'Toward someone, away from someone, or to a place on the range line. With none of these, it only spends the action.',
    group: 'Actions',
    kind: 'action',
    travels: true,
    fields: [TOWARD, FROM, LENGTH, TO],
    run: (act) => move(act, rules),
  });
}
