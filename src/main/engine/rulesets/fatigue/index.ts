import { titleOf } from '../../basics/text';
import { RANGE } from '../../rules/act';
import type { Order } from '../../rules/call';
import { CHARACTERISTIC_KEYS, INIT, key } from '../../rules/keys';
import type { Ruleset } from '../../rules/ruleset';
import type { RuleTable } from '../../rules/settings';
import { countAction } from '../../rules/slots';
import { adjust, figure, knows, normal, restore, type Character } from '../../state/character';
import { dice, TWO_D } from '../../values/dice';
import { flag } from '../../values/types';
import { CHARACTERISTICS } from '../../values/upp';
import { adoptLevels } from '../shared/adopt-levels';
import { edgesOf } from '../shared/bands';
import { countedActions, roundTracker } from '../shared/rounds';
import { woundAction } from '../shared/wound-action';
import { DECAY, DOSE, DRUG_DICE, endSpentDrugs, FALL } from './drugs';
import { ACTION } from './effort';
import { HOUSE_TABLES, INITIATIVE, RANGES, ROUND, STATS, WOUNDED } from './house';
import { keepRecovering, MENDING, POINTS_AN_HOUR, statusOf, STIRRING } from './recovery';
import { RULINGS } from './rulings';
import { SAMPLE, TEMPLATES } from './sample';
import { IMPROVISE, STAT, TALENT_ACTIONS, TALENT_TABLE, TALENTS } from './talents';

const PRINTED_TABLES: RuleTable[] = [
  {
    title: 'Characteristics at 0',
    origin: 'text',
    columns: ['How many', 'Result'],
    rows: [
      [1, 'Incapacitated'],
      [2, 'Unconscious'],
      [3, 'Dead'],
    ],
  },
  {
    title: 'Recovery',
    origin: 'text',
    columns: ['While', 'Points an hour, to each characteristic'],
    rows: [
      ['Asleep', POINTS_AN_HOUR.sleep],
      ['In treatment', POINTS_AN_HOUR.treat],
    ],
  },
  {
    title: 'Drugs',
    origin: 'text',
    columns: ['Drug', 'Points', 'Afterwards'],
    rows: Object.entries(DRUG_DICE).map(([drug, amount]) => [
      titleOf(drug),
      `${amount}D`,
      drug === 'special'
        ? 'A point an hour, down to 1. For each characteristic, a 2 on 2D costs a point for good.'
        : 'A point each two hours, down to normal.',
    ]),
  },
];

const WOUND_ACTIONS = [
  woundAction('hurt', 'A wound, off the characteristic named or else END.', [STAT], (act, amount) =>
    adjust(act.actor, act.given(STAT) ?? act.play.rule(WOUNDED), -amount),
  ),
  woundAction(
    'mend',
    'Healing, to the characteristic named or else END.',
    [STAT],
    (act, amount) => void restore(act.actor, act.given(STAT) ?? act.play.rule(WOUNDED), amount),
  ),
];

function rollPsion(order: Order, psion: Character): void {
  for (const stat of order.line.values.has('upp')
    ? []
    : CHARACTERISTICS.filter((each) => !order.line.values.has(each))) {
    psion.figures[stat] = psion.figures[`${stat}.normal`] = order.roll(TWO_D, stat.toUpperCase());
  }
  for (const which of ['First', 'Second']) {
    const open = TALENTS.filter((talent) => !knows(psion, talent));
    const talent = open[open.length > 1 ? order.roll(dice(1, open.length), `${which} talent`) - 1 : 0];
    if (talent) psion.figures[talent] = true;
  }
}

export const fatigue: Ruleset = {
  id: 'fatigue',
  name: 'Fatigue',
  summary: '2D under a characteristic, and psi is paid for with the characteristics themselves.',
  credit:
    '"Alternative Psionics for Traveller", by Greg Caires and Jeff Zeitlin, in Freelance Traveller, January/February 2023.',
  noun: 'character',
  tracker: roundTracker(ROUND, [ACTION], {
    initiative: ({ play }, character) => figure(character, play.rule(INITIATIVE)),
    initiativeIsFixed: true,
  }),
  keys: [
    ...CHARACTERISTIC_KEYS,
    ...TALENTS.map((talent) => key(talent, 'Talents', flag, { absent: false, level: () => 1 })),
    INIT,
    key('mending', 'Combat', flag, { label: 'Recovers naturally', initial: true, passing: true, rare: true }),
  ],
  columns: [{ label: 'UPP', key: 'upp', shape: 'upp' }],
  plotted: STATS,
  currency: 'fatigue',
  activities: ['awake', 'ordinary', 'sleep', 'treat', 'trance'],
  actions: [...TALENT_ACTIONS, DOSE, ...countedActions(ACTION), ...WOUND_ACTIONS],
  commands: [],
  improvise: IMPROVISE,
  spendAction: (act) => countAction(act, ACTION),
  range: { field: RANGE, bands: (play) => edgesOf(play, RANGES).slice(0, 8) },
  processes: [DECAY, FALL, MENDING, STIRRING],
  debts: [],
  tables: [TALENT_TABLE, ...HOUSE_TABLES, ...PRINTED_TABLES],
  rulings: RULINGS,
  refresh(play, character) {
    endSpentDrugs(character);
    keepRecovering(play, character);
  },
  statusOf,
  standing(_, character) {
    const changed = STATS.filter((stat) => figure(character, stat) !== normal(character, stat));
    const figures = changed
      .map((stat) => `${stat.toUpperCase()} ${figure(character, stat)} of ${normal(character, stat)}`)
      .join(', ');
    return [figures, character.figures.mending === false ? 'No natural recovery' : ''].filter(Boolean);
  },
  rollPsion,
  adopt: (_, outsider) => adoptLevels(outsider, TALENTS, () => true),
  templates: TEMPLATES,
  sample: SAMPLE,
};
