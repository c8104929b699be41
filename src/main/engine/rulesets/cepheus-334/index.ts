import { signed } from '../../basics/text';
import { RANGE } from '../../rules/act';
import { CHARACTERISTIC_KEYS, followScore, INIT, key, score, skill, type Key } from '../../rules/keys';
import type { Play } from '../../rules/play';
import type { Ruleset } from '../../rules/ruleset';
import type { RuleTable } from '../../rules/settings';
import { countAction } from '../../rules/slots';
import type { Tracker } from '../../rules/tracker';
import { figure, normal, type Character } from '../../state/character';
import { formatCredits } from '../../values/quantities';
import { flag, whole } from '../../values/types';
import { characteristicDm } from '../../values/upp';
import { adoptLevels } from '../shared/adopt-levels';
import { countedActions, rollInitiative, roundTracker } from '../shared/rounds';
import { woundAction } from '../shared/wound-action';
import { ACTION, isLatent, POWERS } from './activate';
import { BODY_PROCESSES, damage, keepBody, mend, statusOf, woundDm, woundsOf } from './body';
import { ABSTINENCE, BURN_ROLL, keepAbstaining } from './burn';
import { DUELLING, STUNNED } from './clash';
import { HEALING } from './healing';
import { CLOSE, HOUSE_TABLES, LIFEBLOOD_TIMES, MEDIUM, ROUND } from './house';
import { IMPROVISE, POWER_ACTIONS, POWER_TABLE } from './powers';
import { RULINGS } from './rulings';
import { SAMPLE, TEMPLATES } from './sample';
import { FEES, gradeOf, LEARNING, prospectsOf, rollPsion, SCHOOLING_ACTIONS } from './schooling';
import { endIfFallen, LAST_GASP, SUSTAINED } from './upkeep';

const KEYS: Key[] = [
  ...CHARACTERISTIC_KEYS,
  score('psi', 'PSI', { label: 'PSI', absent: 0 }),
  key('burn', 'PSI', whole(0, 99), { label: 'Lost to the Burn', absent: 0, quiet: true, passing: true, rare: true }),
  key('known', 'PSI', flag, { label: 'A known psionic', absent: false, rare: true }),
  key('detector', 'PSI', flag, { label: 'Carries a detector', absent: false, rare: true }),
  ...POWERS.map((power) => ({ ...skill(power, 6), group: 'Powers' })),
  score('stamina', 'Combat'),
  score('lifeblood', 'Combat'),
  key('armour', 'Combat', whole(), { absent: 0 }),
  ...['athletics', 'tactics'].map((name) => ({ ...skill(name, 9), group: 'Combat', rare: true })),
  INIT,
];

const PRINTED_TABLES: RuleTable[] = [
  {
    title: 'PSI',
    origin: 'text',
    note: 'A psionic may know PSI DM + 3 powers, and always at least one.',
    columns: ['Score', 'Grade'],
    rows: [
      [0, 'No potential'],
      ['1 to 5', 'Latent: all Strain is doubled'],
      ['6 or more', 'Active'],
      ['12 or more', 'Strong'],
    ],
  },
  {
    title: 'Fees',
    origin: 'text',
    columns: ['What', 'Takes', 'Fee'],
    rows: [
      ['Testing', 'Four weeks', formatCredits(FEES.test)],
      ['A power', 'Four weeks', formatCredits(FEES.power)],
      ['Therapy, for a point of Burn', '–', formatCredits(FEES.therapy)],
    ],
  },
  {
    title: 'Risks',
    origin: 'text',
    columns: ['What', 'Figures'],
    rows: [
      ['The Burn', 'After a push, END 8+ or lose 1 PSI'],
      ['Losing a duel', '2D6 damage, and DM−2 for an hour'],
      ['A detector', 'TL 12, Cr50,000, Medium range'],
      ['Being known', 'DM−2 to Broker, Admin and Advocate'],
    ],
  },
];

const initiative: Tracker['initiative'] = (order, character) => {
  const dm = figure(character, 'tactics') + characteristicDm(figure(character, 'int'));
  return rollInitiative(order, character, dm);
};

function standing(play: Play, character: Character): string[] {
  const psi = figure(character, 'psi');
  const wounds = woundsOf(character);
  return [
    normal(character, 'psi') > 0 &&
      `${gradeOf(character)}, PSI ${psi}, DM${signed(characteristicDm(psi))}${isLatent(character) ? ', double Strain' : ''}`,
    figure(character, 'burn') > 0 && `${figure(character, 'burn')} PSI lost to the Burn`,
    wounds && `${wounds}, DM${signed(woundDm(play, character))}`,
    character.figures.known === true && 'Known psionic: DM−2 to Broker, Admin and Advocate, and watched by the law',
    character.figures.detector === true && 'Carries a psi detector',
  ].filter((line) => typeof line === 'string');
}

export const cepheus334: Ruleset = {
  id: 'cepheus-334',
  name: '334 Cepheus',
  summary: 'Powers are skills, paid for in Strain. Pushing one costs Lifeblood and risks the Burn.',
  credit: '334 Cepheus, part 6: Psionics.',
  noun: 'character',
  tracker: roundTracker(ROUND, [ACTION], { initiative, initiativeIsFixed: false }),
  keys: KEYS,
  columns: [
    { label: 'Stamina', key: 'stamina', shape: 'health' },
    { label: 'Lifeblood', key: 'lifeblood', shape: 'health' },
    { label: 'PSI', key: 'psi', shape: 'power' },
  ],
  plotted: ['stamina', 'lifeblood', 'psi'],
  currency: 'Strain',
  activities: ['awake', 'ordinary', 'rest', 'sleep', 'treat', 'training'],
  actions: [
    ...POWER_ACTIONS,
    ...countedActions(ACTION),
    woundAction(
      'hurt',
      'Damage past armour: off Stamina, then Lifeblood.',
      [],
      (act, amount) => void damage(act.actor, amount),
    ),
    woundAction('mend', 'Healing: to Lifeblood, then Stamina.', [], (act, amount) => mend(act.actor, amount)),
    ...SCHOOLING_ACTIONS,
  ],
  commands: [],
  improvise: IMPROVISE,
  spendAction: (act) => countAction(act, ACTION),
  range: { field: RANGE, bands: (play) => [play.rule(CLOSE), 10, play.rule(MEDIUM), 100, 1e3, 1e4, 1e5] },
  processes: [...BODY_PROCESSES, ABSTINENCE, SUSTAINED, HEALING, STUNNED, DUELLING, LEARNING],
  debts: [LAST_GASP, BURN_ROLL],
  tables: [POWER_TABLE, ...PRINTED_TABLES, ...HOUSE_TABLES],
  rulings: RULINGS,
  refresh(play, character) {
    followScore(character, 'stamina', normal(character, 'end') + figure(character, 'athletics'));
    followScore(character, 'lifeblood', normal(character, 'stamina') * play.rule(LIFEBLOOD_TIMES));
    keepBody(play, character);
    keepAbstaining(play, character);
    endIfFallen(character);
  },
  statusOf,
  standing,
  tags: (character) => [woundsOf(character) ?? []].flat(),
  stranger: { psi: 7, telepathy: 0 },
  prospects: prospectsOf,
  rollPsion,
  adopt(_, outsider) {
    const adoption = adoptLevels(outsider, [...POWERS, 'athletics', 'tactics'], (level) => Math.min(6, level));
    const { armour = 0 } = outsider;
    if (armour > 0) adoption.converted.set('Armour', String((adoption.figures.armour = Math.round(armour))));
    return adoption;
  },
  templates: TEMPLATES,
  sample: SAMPLE,
};
