import { clamp, roundUp, sum } from '../../basics/sums';
import { titleOf } from '../../basics/text';
import { action, LASTS, MASS, NEEDS, POINTS, RANGE, TARGET, type Act } from '../../rules/act';
import { allRunning, begin, beginTrance, knockOut, LASTING, type Process } from '../../rules/effects';
import { beginLasting, improvisedOutcome, OUTCOME_FIELDS, OWN_COST } from '../../rules/improvised';
import type { Action } from '../../rules/ruleset';
import { house, houseNumber, type RuleTable } from '../../rules/settings';
import { adjust, amountIn, figure, knows } from '../../state/character';
import { field, type Field } from '../../values/field';
import { formatMass, HOUR } from '../../values/quantities';
import { choice, whole } from '../../values/types';
import { channel, CHECK_FIELDS, type Channelling } from './channel';
import { ASSAULT_DAMAGE, BAND_NAMES, BODY_LASTS, INSPIRATION_LASTS, LIFT_STEP, LOADS, SUSPENSION } from './house';
import { DISCIPLINES } from './psi';
import { heal, SPILL, STAT, wound } from './wounds';

const HOURS = field('hours', whole(1));
const reachType = choice(['self', ...BAND_NAMES]);

interface Power extends Omit<Channelling, 'opponent'> {
  name: string;
  help: string;
  /** What the cost is for each of, and how many of them this use has. */
  per?: [unit: string, count: (act: Act) => number];
  fields?: Field[];
  begins?: Action['begins'];
  /** Changes the terms before the check. */
  terms?(act: Act): Partial<Channelling>;
  /** Without this, it does what the referee says and runs for any `lasts`. */
  works?(act: Act, effect: number): void;
}

const pointsOf = (act: Act): number => act.given(POINTS) ?? 1;
const byPoint = { per: ['point', pointsOf], fields: [POINTS] } satisfies Partial<Power>;

const fade: Process['due'] = (play, owner, { data, label }) => {
  // Wounds taken meanwhile come off the bonus first.
  const above = figure(owner, String(data.stat)) - amountIn(data, 'before');
  adjust(owner, String(data.stat), -clamp(above, 0, amountIn(data, 'points')));
  play.say(`${owner.name}'s ${label} ends.`);
};
export const ENHANCED: Process = { ...LASTING, name: 'enhanced', due: fade, stopped: fade };

function enhance(act: Act): void {
  const [stat, points] = [act.given(STAT) ?? 'str', pointsOf(act)];
  const before =
    figure(act.actor, stat) -
    sum(allRunning(act.actor, ENHANCED).map(({ data }) => (data.stat === stat ? amountIn(data, 'points') : 0)));
  adjust(act.actor, stat, points);
  begin(act.play, act.actor, ENHANCED, {
    name: 'enhance',
    label: `${stat.toUpperCase()} +${points}`,
    lasts: act.given(LASTS) ?? act.play.rule(BODY_LASTS),
    data: { stat, points, before },
  });
}

function strike(act: Act, damage: number): void {
  act.play.say(`${act.target?.name ?? 'The target'} takes ${damage}.`);
  if (act.target) wound(act, act.target, damage);
}

const shieldOf = (act: Act): Channelling['opponent'] =>
  act.target && knows(act.target, 'telepathy') ? act.target : undefined;

function assault(act: Act, effect: number): void {
  strike(act, effect * act.play.rule(ASSAULT_DAMAGE));
  if (act.target) knockOut(act.play, act.target, 'assault', act.given(LASTS));
}

function loaded(act: Act): Partial<Channelling> {
  const kilograms = act.given(MASS) ?? 0;
  if (kilograms === 0) return {};
  const found = LOADS.find(({ upTo }) => kilograms <= act.play.rule(upTo));
  if (!found) act.offTable(formatMass(kilograms));
  const load = found ?? LOADS.at(-1);
  return load ? { target: act.play.rule(load.target), cost: act.play.rule(load.cost) } : {};
}

function power(
  discipline: Power['discipline'],
  name: string,
  target: number,
  reach: Power['reach'],
  cost: number,
  help: string,
  more: Partial<Power> = {},
): Power {
  return { discipline, name, target, reach, cost, help, ...more };
}

const onMind: Partial<Power> = {
  fields: [TARGET],
  terms(act) {
    if (shieldOf(act)) act.play.warn(`${act.target?.name} is a telepath, and shielded unless they choose otherwise.`);
    return {};
  },
};

const POWERS = [
  power('biopsionics', 'biostasis', 4, 'personal', 1, 'Holds a dying body as it is.', { fields: [TARGET] }),
  power('precognition', 'oracle', 6, 'self', 1, 'A glimpse of what is to come. More points see more.', byPoint),
  power('telekinesis', 'lift', 8, 'short', 1, 'Moves an object.', {
    fields: [MASS],
    per: ['step of mass', (act) => Math.max(1, roundUp((act.given(MASS) ?? 0) / (act.play.rule(LIFT_STEP) || 1)))],
  }),
  power('telekinesis', 'flight', 10, 'self', 5, 'The psion flies.'),
  power('telekinesis', 'punch', 8, 'short', 1, 'A blow that does its Effect in damage.', {
    fields: [TARGET, { ...SPILL, rare: true }],
    works: strike,
  }),
  power('telekinesis', 'microkinesis', 10, 'close', 3, 'Work on the very small.'),
  power('telekinesis', 'pyrokinesis', 6, 'short', 3, 'Heats a target or sets it alight.', { fields: [TARGET] }),
  power('telepathy', 'life-detection', 4, 'distant', 1, 'Finds living minds.'),
  power('telepathy', 'mind-link', 4, 'distant', 1, 'Joins willing minds.', { fields: [TARGET] }),
  power('telepathy', 'telempathy', 6, 'long', 1, 'Reads or sends emotion.', onMind),
  power('telepathy', 'read-thoughts', 8, 'long', 2, 'Hears surface thoughts.', onMind),
  power('telepathy', 'send-thoughts', 10, 'distant', 2, "Speaks inside someone's head.", onMind),
  power('telepathy', 'suggestion', 12, 'short', 3, 'Plants an idea.', onMind),
  power('telepathy', 'probe', 12, 'close', 4, 'Digs for what someone knows.', onMind),
  power(
    'telepathy',
    'assault',
    14,
    'short',
    8,
    'Knocks a mind out and wounds it by its Effect. Against a telepath it is an opposed check.',
    {
      fields: [TARGET, { ...SPILL, rare: true }],
      terms: (act) => ({ opponent: shieldOf(act) }),
      works: assault,
    },
  ),
  power('awareness', 'suspend', 8, 'self', 3, 'A trance like cold sleep. `wake` ends it.', {
    begins: 'trance',
    works: ({ play, actor }) => beginTrance(play, actor, play.rule(SUSPENSION)),
  }),
  power('awareness', 'enhance', 8, 'self', 1, 'Raises STR, or the characteristic named.', {
    ...byPoint,
    fields: [POINTS, STAT],
    works: enhance,
  }),
  power('awareness', 'fortitude', 10, 'self', 1, 'A point of protection for each point spent.', {
    ...byPoint,
    works: (act) =>
      void begin(act.play, act.actor, LASTING, {
        name: 'fortitude',
        label: `Fortitude ${pointsOf(act)}`,
        lasts: act.given(LASTS) ?? act.play.rule(BODY_LASTS),
      }),
  }),
  power(
    'awareness',
    'inspiration',
    8,
    'self',
    1,
    'A DM to one check soon. The next power takes it; for any other check, `stop` it.',
    { works: (act) => beginLasting(act, act.play.rule(INSPIRATION_LASTS)) },
  ),
  power('awareness', 'inner-flare', 12, 'self', 3, "A surge of the body's own energy."),
  power('awareness', 'regenerate', 10, 'self', 1, "Heals the psion's own wounds.", {
    ...byPoint,
    fields: [POINTS, STAT],
    works: (act) => heal(act.actor, pointsOf(act), act.given(STAT)),
  }),
  power('clairvoyance', 'sense', 6, 'very-distant', 1, 'The outline of a far place.'),
  power('clairvoyance', 'tactical-awareness', 8, 'long', 2, 'Knows where the foes are.'),
  power('clairvoyance', 'clairvoyance', 8, 'very-distant', 1, 'Sight of a far place.'),
  power('clairvoyance', 'clairaudience', 8, 'very-distant', 1, 'Hearing in a far place.'),
  power('clairvoyance', 'clairsentience', 10, 'very-distant', 1, 'Sight and hearing at once.'),
  power('metapsionics', 'detect', 6, 'short', 1, 'Senses psi at work.', {
    fields: [HOURS],
    per: ['hour', (act) => act.given(HOURS) ?? 1],
    works: (act) => beginLasting(act, (act.given(HOURS) ?? 1) * HOUR),
  }),
  power('teleportation', 'teleport', 8, 'distant', 2, 'A jump. A heavy load makes it harder and dearer.', {
    fields: [MASS],
    terms: loaded,
  }),
].map((each) => ({
  ...each,
  settings: {
    target: houseNumber(`${each.name}.target`, each.target),
    reach: house(`${each.name}.reach`, each.reach, reachType),
    cost: houseNumber(`${each.name}.cost`, each.cost),
  },
}));

export const POWER_ACTIONS = POWERS.map(
  ({ name, discipline, help, reach, per, fields = [], begins, terms, works, settings }) =>
    action({
      name,
      help,
      begins,
      group: titleOf(discipline),
      fields: [...fields, ...(reach === 'self' ? [] : [RANGE]), { ...LASTS, rare: true }, ...CHECK_FIELDS],
      knownBy: (character) => knows(character, discipline),
      run(act) {
        const { play } = act;
        const cost = play.rule(settings.cost) * (per?.[1](act) ?? 1);
        const effect = channel(act, {
          discipline,
          cost,
          target: play.rule(settings.target),
          reach: play.rule(settings.reach),
          ...terms?.(act),
        });
        if (effect === undefined) return;
        if (works) works(act, effect);
        else if (act.given(LASTS)) beginLasting(act, act.given(LASTS));
      },
    }),
);

export const POWER_TABLE: RuleTable = {
  title: 'Powers',
  origin: 'house',
  note: "The setting's power lists are in books and pages that could be read only in part. Add what is missing as your own powers.",
  columns: ['Power', 'Discipline', 'Target', 'Reach', 'Cost', 'For each'],
  rows: POWERS.map(({ name, discipline, settings, per }) => [
    titleOf(name),
    titleOf(discipline),
    settings.target,
    settings.reach,
    settings.cost,
    per?.[0] ?? 'use',
  ]),
};

const OWN_DISCIPLINE = field('skill', choice(DISCIPLINES), { label: 'Discipline', required: true, stored: true });
const OWN_TARGET = { ...NEEDS, label: 'Target number', rare: false, stored: true };
const OWN_REACH = field('reach', reachType, { label: 'Reach, past which it costs more', stored: true });

export const IMPROVISE = action({
  name: 'improvise',
  help: 'A creative use of a discipline, at 8+ unless you say otherwise.',
  group: 'Other',
  fields: [TARGET, OWN_DISCIPLINE, OWN_COST, OWN_TARGET, RANGE, OWN_REACH, ...OUTCOME_FIELDS, ...CHECK_FIELDS],
  run(act) {
    const discipline = act.stored(OWN_DISCIPLINE) ?? 'telepathy';
    if (!knows(act.actor, discipline))
      act.refuse('Not known', `${act.actor.name} does not have ${titleOf(discipline)}.`);
    const terms = {
      discipline,
      cost: act.stored(OWN_COST) ?? 0,
      target: act.stored(OWN_TARGET) ?? 8,
      reach: act.stored(OWN_REACH) ?? 'self',
    };
    if (channel(act, terms) !== undefined) improvisedOutcome(act);
  },
});
