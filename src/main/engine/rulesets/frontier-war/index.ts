import { totalOf } from '../../basics/sums';
import { capitalise } from '../../basics/text';
import { running } from '../../rules/effects';
import { key, score, type Key } from '../../rules/keys';
import { character } from '../../rules/names';
import type { Play } from '../../rules/play';
import type { Ruleset } from '../../rules/ruleset';
import type { RuleTable } from '../../rules/settings';
import type { Tracker } from '../../rules/tracker';
import { figure, normal, type Character } from '../../state/character';
import { choice, flag, whole, type ValueType } from '../../values/types';
import { ACTIONS, IMPROVISE } from './actions';
import { INCHES } from './fire';
import { DIE_SIZES, HOUSE_TABLES, TURN } from './house';
import { INITIATIVE, initiativeDice, livingOf } from './initiative';
import { RULINGS } from './rulings';
import { SAMPLE, TEMPLATES } from './sample';
import { ACTION, activate, hasHelmets, IMPARTED, KINDS, refresh, takeBackMorale } from './units';

/** It is typed as a name and read as one, and kept as an id so that a rename cannot break it. */
const host: ValueType<string> = {
  ...character,
  options: (campaign) => ['none', ...(character.options?.(campaign) ?? [])],
  parse: (text, campaign) => (text.toLowerCase() === 'none' ? '' : character.parse(text, campaign)),
  format: (value, campaign) => (/^\d+$/.test(value) ? character.format(value, campaign) : value),
};

const KEYS: Key[] = [
  key('kind', 'Unit', choice(KINDS), { initial: 'squad' }),
  score('figures', 'Unit'),
  key('quality', 'Unit', choice(DIE_SIZES)),
  key('morale', 'Unit', choice(DIE_SIZES), {
    unborrowed: (unit) => running(unit, IMPARTED)?.data.own,
    changed(_, unit) {
      // While it is borrowing a leader's morale, this is the unit's own.
      const link = running(unit, IMPARTED);
      if (link) link.data.own = String(unit.figures.morale);
    },
  }),
  key('weapons', 'Unit', whole(0, 20), { label: 'Weapons dice', absent: 0 }),
  key('armour', 'Unit', whole(0, 20), { label: 'Armour dice', absent: 0 }),
  key('tl', 'Unit', whole(0, 30), { label: 'Tech level' }),
  key('helmet', 'Unit', flag, {
    label: 'Psi-shield helmets',
    rare: true,
    read: hasHelmets,
    isDerived: (unit) => !('helmet' in unit.figures),
  }),
  key('attached', 'Unit', host, {
    label: 'Attached to',
    absent: 'none',
    passing: true,
    read: ({ figures }) => figures.attached || undefined,
    write(_, unit, id) {
      unit.memo.host = id === unit.id ? '' : String(id);
    },
  }),
  key('rank', 'Psionics', choice(['squad', 'platoon', 'company']), { rare: true }),
  key('telepath', 'Psionics', flag, { absent: false, rare: true }),
  key('stealth', 'Psionics', flag, { absent: false, rare: true }),
  score('uses', 'Psionics', { label: 'Psi uses', rare: true }),
  key('shaken', 'State', flag, { absent: false, passing: true, rare: true }),
  key('owes', 'State', choice(['nothing', 'morale']), {
    absent: 'nothing',
    quiet: true,
    readOnly: true,
    passing: true,
  }),
  key('reaction', 'State', whole(), { label: 'Reaction bonus', absent: 0, readOnly: true, passing: true }),
];

const PRINTED: RuleTable = {
  title: 'Psionic troops',
  origin: 'text',
  columns: ['Who', 'What', 'In a game'],
  rows: [
    ['Recon or scout team', 'One more initiative die, and +1 to reactions for it and its squad', 'Always'],
    ['Recon or scout team', 'Detects a hidden unit on a quality check', 2],
    ['Telepath officer', 'Imparts morale, or rallies a shaken unit', 2],
    ['Assault team', 'Attacks as small arms at optimum range, with no line of sight', 'Limited'],
    ['Commandos', 'Teleport in, within 4 inches of a point', 'Limited'],
  ],
};

const tracker: Tracker = {
  grid: 'sides',
  beat: (play) => play.rule(TURN),
  units: [['turn', 1]],
  slots: [ACTION],
  pool: { key: 'uses' },
  initiative: () => 0,
  initiativeIsFixed: true,
  ended: takeBackMorale,
};

function standing(play: Play, unit: Character): string[] {
  const leader = running(unit, IMPARTED)?.other;
  return [
    normal(unit, 'uses') > 0 && `${figure(unit, 'uses')} of ${normal(unit, 'uses')} psi uses left`,
    leader !== undefined && `Has ${play.nameOf(leader)}'s morale`,
    hasHelmets(unit) && `Psi-shield helmets, TL ${figure(unit, 'tl')}`,
    unit.figures.owes === 'morale' && 'Owes a morale check',
  ].filter((line) => typeof line === 'string');
}

function tags({ figures }: Character): string[] {
  return [
    figures.kind !== 'squad' && capitalise(String(figures.kind)),
    Boolean(figures.attached) && `With ${figures.attached}`,
    figures.shaken === true && 'Shaken',
    figures.owes === 'morale' && '⚠ Owes morale',
  ].filter((tag) => typeof tag === 'string');
}

export const frontierWar: Ruleset = {
  id: 'frontier-war',
  name: 'Frontier War',
  summary: 'Squad miniatures: dice pools, and Zhodani psi that is good for two uses a game.',
  credit:
    "A fan Fifth Frontier War add-on for squad miniatures. It names no base game; most house values follow the public player aids of Tomorrow's War.",
  noun: 'unit',
  tracker,
  keys: KEYS,
  columns: [
    { label: 'Figures', key: 'figures', shape: 'health' },
    { label: 'Quality', key: 'quality', shape: 'text' },
    { label: 'Morale', key: 'morale', shape: 'text' },
    { label: 'React +', key: 'reaction', shape: 'text' },
    { label: 'Psi uses', key: 'uses', shape: 'pips' },
  ],
  plotted: [],
  currency: 'use',
  activities: [],
  actions: ACTIONS,
  commands: [INITIATIVE],
  improvise: IMPROVISE,
  spendAction: activate,
  range: { field: INCHES, bands: () => [0] },
  processes: [IMPARTED],
  debts: [],
  tables: [PRINTED, ...HOUSE_TABLES],
  rulings: RULINGS,
  refresh,
  statusOf: (unit) => (figure(unit, 'figures') > 0 ? 'ok' : 'dead'),
  standing,
  tags,
  visibleFlags: ['shaken'],
  sideFigures(play, side) {
    const units = livingOf(play, side);
    return units.length > 0 ? { initiative: totalOf(initiativeDice(play, units)) } : undefined;
  },
  templates: TEMPLATES,
  sample: SAMPLE,
};
