import type { Part } from '../../basics/sums';
import { count, titleOf } from '../../basics/text';
import { action, MASS, NEEDS, NEEDS_TARGET, RANGE, TARGET, type Act } from '../../rules/act';
import { begin, CONDITION } from '../../rules/effects';
import { beginLasting, improvisedOutcome, OUTCOME_FIELDS, OWN_COST, RANGED } from '../../rules/improvised';
import type { Action } from '../../rules/ruleset';
import type { RuleTable } from '../../rules/settings';
import { countAction } from '../../rules/slots';
import { secondsIn } from '../../rules/tracker';
import { figure, knows } from '../../state/character';
import { D6, parseDice, TWO_D } from '../../values/dice';
import { field, required, type Field } from '../../values/field';
import { formatDistance, MINUTE } from '../../values/quantities';
import { choice, flag, whole } from '../../values/types';
import { bandOf } from '../shared/bands';
import {
  ACTION,
  activate,
  aftermath,
  BLIND,
  CHECK_FIELDS,
  checkRange,
  declare,
  isPushed,
  payStrain,
  POWERS,
  pushed,
  ROLL_FIELDS,
  type Power,
} from './activate';
import { damage } from './body';
import { assault, duel, RESULT } from './clash';
import { heal } from './healing';
import { ARRIVAL_ERROR, CLOSE, DISTANCES, EXCEPTIONAL, FIRE_DAMAGE, MASSES, MEDIUM, PASSENGER } from './house';
import { COLLAPSE, isShielded, sustain } from './upkeep';

const SIGHT = field('sight', flag, { label: 'In line of sight, at any range', rare: true });
const INCOMING = field('incoming', whole(), { label: 'Incoming damage', once: true });

const KNOWN_MIND = 1000;
const PRINTED_TARGET = 8;

const massOf = (act: Act, kilograms: number): Part => ({ amount: bandOf(act, MASSES, kilograms) ?? 0, why: 'mass' });
const distanceOf = (act: Act): Part => ({
  amount: bandOf(act, DISTANCES, act.range / pushed(act, 'range')) ?? 0,
  why: 'distance',
});

function withinMindReach(act: Act): void {
  if (!act.flag(SIGHT)) checkRange(act, KNOWN_MIND);
}

function readThoughts(act: Act): void {
  withinMindReach(act);
  if (isShielded(act.target)) act.refuse('Shielded', `${act.target?.name} is shielded. Only an assault gets through.`);
  activate(act, { power: 'telepathy', strain: [{ amount: 2 }] });
}

function sendThoughts(act: Act): void {
  withinMindReach(act);
  const strain = [{ amount: 1 }];
  if (isShielded(act.target)) return activate(act, { power: 'telepathy', strain, target: PRINTED_TARGET });
  const cost = declare(act, strain);
  countAction(act, ACTION);
  act.play.log.outlook.odds = 1;
  act.conclude(true);
  aftermath(act, payStrain(act.actor, cost, isPushed(act)));
}

function shield(act: Act): void {
  if (figure(act.actor, 'telepathy') < 1) act.refuse('Needs level 1', 'A shield takes Telepathy 1 or more.');
  sustain(act);
}

function view(act: Act): void {
  activate(act, {
    power: 'clairvoyance',
    strain: [{ amount: 3 }],
    hasBane: act.flag(BLIND),
    then: ({ passed }) => passed && beginLasting(act, MINUTE * pushed(act, 'duration')),
  });
}

function lift(act: Act): void {
  checkRange(act, act.play.rule(MEDIUM));
  activate(act, { power: 'telekinesis', strain: [{ amount: 2 }, massOf(act, act.given(MASS) ?? 0)] });
}

function deflect(act: Act): void {
  const { play, actor } = act;
  const incoming = act.need(INCOMING);
  activate(act, {
    power: 'telekinesis',
    strain: [{ amount: 3 }],
    target: PRINTED_TARGET,
    isReaction: true,
    then({ passed, effect }) {
      const left = effect >= play.rule(EXCEPTIONAL) ? 0 : passed ? Math.floor(incoming / 2) : incoming;
      const points = Math.max(0, left - figure(actor, 'armour'));
      play.say(`${actor.name} takes ${points} of ${incoming}.`);
      damage(actor, points);
    },
  });
}

function scan(act: Act): void {
  const then = ({ passed }: { passed: boolean }): unknown =>
    passed && beginLasting(act, act.roll(D6, 'Minutes') * MINUTE * pushed(act, 'duration'));
  activate(act, { power: 'awareness', strain: [{ amount: 3 }], then });
}

function burn(act: Act): void {
  const { play, target } = act;
  checkRange(act, play.rule(CLOSE));
  activate(act, {
    power: 'pyrokinesis',
    strain: [{ amount: 4 }],
    then({ passed }) {
      if (!passed) return;
      const points = act.roll(parseDice(play.rule(FIRE_DAMAGE)) ?? TWO_D, 'Damage') * pushed(act, 'damage');
      play.say(`${target?.name ?? 'The target'} takes ${points}.`);
      if (target) damage(target, Math.max(0, points));
    },
  });
}

function overheat(act: Act): void {
  const { play, actor, target } = act;
  checkRange(act, play.rule(CLOSE));
  activate(act, {
    power: 'pyrokinesis',
    strain: [{ amount: 4 }],
    target: PRINTED_TARGET,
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

function teleport(act: Act): void {
  const { play } = act;
  const load = act.given(MASS) ?? (act.target ? play.rule(PASSENGER) : 0);
  activate(act, {
    power: 'teleportation',
    strain: [{ amount: 5 }, distanceOf(act), ...(load > 0 ? [massOf(act, load)] : [])],
    hasBane: act.flag(BLIND),
    then({ passed, effect }) {
      const error = ((act.range * play.rule(ARRIVAL_ERROR)) / 100) * -effect * (act.flag(BLIND) ? 2 : 1);
      if (!passed) play.say(`The jump lands ${formatDistance(Math.round(error * 10) / 10)} off.`);
    },
  });
}

interface SubUse {
  name: string;
  power: Power;
  strain: string;
  help: string;
  fields: Field[];
  run: Action['run'];
  onSelf?: boolean;
}

const ON_A_MIND = [TARGET, RANGE, SIGHT, ...CHECK_FIELDS];

const USES: SubUse[] = [
  {
    name: 'read-thoughts',
    power: 'telepathy',
    strain: '2',
    help: 'Surface thoughts, feelings and lies.',
    fields: ON_A_MIND,
    run: readThoughts,
  },
  {
    name: 'send-thoughts',
    power: 'telepathy',
    strain: '1',
    help: 'A message, with no roll unless the mind is shielded.',
    fields: ON_A_MIND,
    run: sendThoughts,
  },
  {
    name: 'shield',
    power: 'telepathy',
    strain: '1 a minute',
    help: 'Stops reading, and puts Bane on an assault. `stop` ends it.',
    fields: [COLLAPSE],
    run: shield,
  },
  {
    name: 'assault',
    power: 'telepathy',
    strain: '2',
    help: 'Opposed Telepathy. The winner takes a secret, inflicts Strain, or stuns.',
    fields: [NEEDS_TARGET, RESULT, ...ON_A_MIND.slice(1)],
    run: (act) => (withinMindReach(act), assault(act)),
  },
  {
    name: 'duel',
    power: 'telepathy',
    strain: '1 each, a round',
    help: 'One round of a duel, to three wins.',
    fields: [NEEDS_TARGET, ...ROLL_FIELDS],
    run: duel,
  },
  {
    name: 'view',
    power: 'clairvoyance',
    strain: '3',
    help: 'A minute of seeing a far place, or its recent past.',
    fields: [BLIND, ...CHECK_FIELDS],
    run: view,
  },
  {
    name: 'lift',
    power: 'telekinesis',
    strain: '2 + mass',
    help: 'Moves an object within Medium range.',
    fields: [MASS, RANGE, ...CHECK_FIELDS],
    run: lift,
  },
  {
    name: 'deflect',
    power: 'telekinesis',
    strain: '3',
    help: 'A reaction that halves a shot, or stops it on an Exceptional Success.',
    fields: [required(INCOMING, 0), ...CHECK_FIELDS],
    run: deflect,
  },
  {
    name: 'watch',
    power: 'awareness',
    strain: '1 a minute',
    help: 'No surprise, and a sense of weapons, life and psi within Short range. `stop` ends it.',
    fields: [COLLAPSE],
    run: sustain,
  },
  {
    name: 'scan',
    power: 'awareness',
    strain: '3',
    help: 'For 1D6 minutes: DM+2 to Recon and Sensors, the cloaked within Medium range, and moods within Short.',
    fields: CHECK_FIELDS,
    run: scan,
  },
  {
    name: 'burn',
    power: 'pyrokinesis',
    strain: '4',
    help: 'Sets a Close target alight.',
    fields: [TARGET, RANGE, ...CHECK_FIELDS],
    run: burn,
  },
  {
    name: 'overheat',
    power: 'pyrokinesis',
    strain: '4',
    help: 'Jams a Close weapon for 1D6 rounds.',
    fields: [TARGET, RANGE, ...CHECK_FIELDS],
    run: overheat,
  },
  {
    name: 'heal',
    power: 'healing-trance',
    strain: '3, or 6 on oneself',
    help: 'Ten minutes of touch restore 1D6 + level of Stamina, once a day.',
    fields: [TARGET, ...CHECK_FIELDS],
    run: heal,
  },
  {
    name: 'teleport',
    power: 'teleportation',
    strain: '5 + distance + mass',
    help: 'A jump, alone or with one willing passenger.',
    fields: [TARGET, RANGE, MASS, BLIND, ...CHECK_FIELDS],
    run: teleport,
    onSelf: true,
  },
];

export const POWER_ACTIONS = USES.map(({ name, power, help, fields, run, onSelf }) =>
  action({ name, help, fields, run, onSelf, group: titleOf(power), knownBy: (character) => knows(character, power) }),
);

export const POWER_TABLE: RuleTable = {
  title: 'Powers',
  origin: 'text',
  note: "A check is 2D6 + PSI DM + level. A latent pays double. The assault's Strain is a ruling.",
  columns: ['Action', 'Power', 'Strain'],
  rows: USES.map(({ name, power, strain }) => [titleOf(name), titleOf(power), strain]),
};

export const POWER = field('skill', choice(POWERS), { label: 'Power' });
const OWN_POWER = { ...POWER, required: true, stored: true };
const OWN_TARGET = { ...NEEDS, label: 'Target number', rare: false, stored: true };

export const IMPROVISE = action({
  name: 'improvise',
  help: 'Any other use of a power.',
  group: 'Other',
  fields: [TARGET, OWN_POWER, OWN_COST, OWN_TARGET, RANGE, RANGED, ...OUTCOME_FIELDS, ...CHECK_FIELDS],
  run(act) {
    const power = act.stored(OWN_POWER) ?? 'telepathy';
    if (!knows(act.actor, power)) act.refuse('Not known', `${act.actor.name} does not have ${titleOf(power)}.`);
    const strain = [{ amount: act.stored(OWN_COST) ?? 0 }, ...(act.stored(RANGED) ? [distanceOf(act)] : [])];
    activate(act, {
      power,
      strain,
      target: act.stored(OWN_TARGET),
      then: ({ passed }) =>
        passed && improvisedOutcome(act, { diceTimes: pushed(act, 'damage'), lastsTimes: pushed(act, 'duration') }),
    });
  },
});
