import { listOf, signed, titleOf } from '../../basics/text';
import { RANGE } from '../../rules/act';
import { CHARACTERISTIC_KEYS, INIT, key, score, skill, type Key } from '../../rules/keys';
import type { Play } from '../../rules/play';
import type { Ruleset } from '../../rules/ruleset';
import type { RuleTable } from '../../rules/settings';
import { countAction } from '../../rules/slots';
import type { Tracker } from '../../rules/tracker';
import { figure, normal, type Character } from '../../state/character';
import { choice, label, whole } from '../../values/types';
import { adoptLevels } from '../shared/adopt-levels';
import { edgesOf } from '../shared/bands';
import { restartIfLowered } from '../shared/psi-recovery';
import { countedActions, rollInitiative, roundTracker } from '../shared/rounds';
import { woundAction } from '../shared/wound-action';
import { MINOR, SIGNIFICANT } from './channel';
import { BANDS, HOUSE_TABLES, ROUND } from './house';
import { ENHANCED, IMPROVISE, POWER_ACTIONS, POWER_TABLE } from './powers';
import { derivePsi, DISCIPLINES, dmOf, RECOVERY } from './psi';
import { RULINGS } from './rulings';
import { SAMPLE, TEMPLATES } from './sample';
import { FREE_POINTS, primaryOf, prospectsOf, rollPsion, SCHOOLING_ACTIONS, SCHOOLS } from './schooling';
import { NATURAL_MAXIMUM, TORCH_ROWS } from './torch';
import { heal, SPILL, STAT, statusOf, wound } from './wounds';

const KEYS: Key[] = [
  ...CHARACTERISTIC_KEYS,
  key('base-psi', 'PSI', whole(-99, 99), {
    label: 'Base PSI',
    changed: (_, character) => void (character.memo.isGifted = figure(character, 'base-psi') > 0),
  }),
  score('psi', 'PSI', {
    label: 'PSI',
    absent: 0,
    changed: restartIfLowered,
  }),
  key('bought-psi', 'PSI', whole(), { label: 'PSI bought with XP', absent: 0, quiet: true, rare: true }),
  key('xp', 'PSI', whole(), { label: 'XP', absent: 0, rare: true }),
  key('points', 'PSI', whole(), { label: 'Point-buy left', absent: FREE_POINTS, rare: true }),
  key('primary', 'PSI', choice(DISCIPLINES), { absent: 'none', rare: true }),
  key('career', 'PSI', label, { label: 'Psion career', rare: true }),
  ...['int', 'end'].map((stat) =>
    key(`${stat}.max`, 'PSI', whole(0, 99), {
      label: `Highest ${stat.toUpperCase()}`,
      absent: NATURAL_MAXIMUM,
      rare: true,
    }),
  ),
  ...DISCIPLINES.map((discipline) => ({ ...skill(discipline, 9), group: 'Disciplines' })),
  INIT,
];

const PRINTED_TABLES: RuleTable[] = [
  {
    title: 'Institute testing',
    origin: 'text',
    note: 'Eight rolls are safe. The first discipline comes at level 1 and gives the title.',
    columns: ['Discipline', '2D', 'Title', 'One easier for'],
    rows: DISCIPLINES.map((each) => [
      titleOf(each),
      `${SCHOOLS[each].target}+`,
      SCHOOLS[each].title,
      listOf(
        SCHOOLS[each].easedBy.map((primary) => SCHOOLS[primary].title),
        'or',
      ),
    ]),
  },
  {
    title: 'Torching',
    origin: 'text',
    note: 'The overdraft is taken off the roll. END 0 kills, and INT 0 makes a feral.',
    columns: ['Result', 'Harm'],
    rows: [
      ...TORCH_ROWS.map(({ rolls, loses }) => [
        rolls,
        `${listOf(loses.map((stat) => stat.toUpperCase()))} −1 for good`,
      ]),
      ['4 or more', 'A point of ordinary damage'],
    ],
  },
];

const initiative: Tracker['initiative'] = (order, character) => {
  const dm = Math.max(...['dex', 'int'].map((stat) => dmOf(order.play, figure(character, stat))));
  return rollInitiative(order, character, dm);
};

function standing(play: Play, character: Character): string[] {
  const psi = normal(character, 'psi');
  const primary = primaryOf(character);
  const scars = ['int', 'end'].filter(
    (stat) => `${stat}.max` in character.figures && figure(character, `${stat}.max`) < NATURAL_MAXIMUM,
  );
  return [
    psi > 0 &&
      `${primary ? `${SCHOOLS[primary].title}. ` : ''}PSI ${figure(character, 'psi')} of ${psi}, DM${signed(dmOf(play, figure(character, 'psi')))}`,
    psi > NATURAL_MAXIMUM && `PSI is above the usual maximum of ${NATURAL_MAXIMUM}`,
    scars.length > 0 &&
      `Torched: ${scars.map((stat) => `${stat.toUpperCase()} at most ${figure(character, `${stat}.max`)}`).join(', ')}`,
  ].filter((line) => typeof line === 'string');
}

export const reach: Ruleset = {
  id: 'reach',
  name: 'The Reach',
  summary: '2D and DMs. Points can buy a failed check, and overdrawing them torches the psion.',
  credit: 'The psionics rules of the Reach, a fan setting for Mongoose Traveller, second edition.',
  noun: 'character',
  tracker: roundTracker(ROUND, [SIGNIFICANT, MINOR], { initiative, initiativeIsFixed: false }),
  keys: KEYS,
  columns: [
    { label: 'UPP', key: 'upp', shape: 'upp' },
    { label: 'PSI', key: 'psi', shape: 'power' },
  ],
  plotted: ['psi', 'end', 'str', 'dex', 'int'],
  currency: 'PSI',
  activities: ['awake', 'ordinary', 'trance'],
  actions: [
    ...POWER_ACTIONS,
    ...countedActions(SIGNIFICANT, MINOR),
    woundAction('hurt', 'Damage past armour: off END, then STR or DEX.', [SPILL], (act, amount) =>
      wound(act, act.actor, amount),
    ),
    woundAction('mend', 'Healing: to the characteristic named, then STR, DEX and END.', [STAT], (act, amount) =>
      heal(act.actor, amount, act.given(STAT)),
    ),
    ...SCHOOLING_ACTIONS,
  ],
  commands: [],
  improvise: IMPROVISE,
  spendAction: (act) => countAction(act, SIGNIFICANT),
  range: { field: RANGE, bands: (play) => edgesOf(play, BANDS).slice(0, 8) },
  processes: [RECOVERY.process, ENHANCED],
  debts: [],
  tables: [POWER_TABLE, ...PRINTED_TABLES, ...HOUSE_TABLES],
  rulings: RULINGS,
  refresh(play, character) {
    derivePsi(play, character);
    RECOVERY.keep(play, character, figure(character, 'psi') < normal(character, 'psi'));
  },
  statusOf,
  standing,
  prospects: prospectsOf,
  rollPsion,
  adopt: (_, outsider) => adoptLevels(outsider, DISCIPLINES),
  templates: TEMPLATES,
  sample: SAMPLE,
};
