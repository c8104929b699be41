import { house, houseNumber, houseTable, reading, type RuleTable, type Setting } from '../../rules/settings';
import { MINUTE } from '../../values/quantities';
import { choice, duration, flag } from '../../values/types';

export const DIE_SIZES = ['d6', 'd8', 'd10', 'd12'] as const;

export const USUAL_DIE = house('die', 'd8', choice(DIE_SIZES));
export const SUCCESS = houseNumber('success', 4, 2, 6);
export const INITIATIVE_DIE = house('initiative.die', 'quality', choice(['quality', ...DIE_SIZES]));
export const UNITS_A_DIE = houseNumber('initiative.units', 2, 1, 9);
export const MOST_INITIATIVE = houseNumber('initiative.most', 10, 1, 30);
export const MOST_FIREPOWER = houseNumber('firepower.most', 10, 1, 30);
export const OPTIMUM_DICE = houseNumber('firepower.optimum', 1, 0, 9);
export const SUPPRESSED_DICE = houseNumber('firepower.suppressed', 1, 0, 9);
export const TURN = house('turn', MINUTE, duration);
export const USUAL_TL = houseNumber('tl', 9, 0, 30);

const ruled = (key: string, initial: number): Setting<number> => ({
  ...houseNumber(key, initial, 0, 99),
  origin: 'ruling',
});

export const TELEPORTS = ruled('teleports', 2);
export const TK_ATTACKS = ruled('tk-attacks', 2);
export const SUPPRESSION = reading('suppression', ['off', 'auto', 'opposed']);
export const STEALTH: Setting<boolean> = { key: 'stealth', origin: 'ruling', type: flag, initial: true };
export const HELMETS = reading('helmets', ['scaled', 'literal']);

export const HOUSE_TABLES: RuleTable[] = [
  houseTable(
    'Checks',
    [
      ['Quality and morale die, where none is given', USUAL_DIE],
      ['A die counts at this or more', SUCCESS],
      ['Tech level, where none is given', USUAL_TL],
      ['Game time that a turn takes', TURN],
    ],
    'An opposed check or a reaction also needs the higher roll. A morale check is a die a figure, and the unit stands if more count than not.',
  ),
  houseTable(
    'Initiative',
    [
      ['One die for this many units', UNITS_A_DIE],
      ['At most, before extra dice', MOST_INITIATIVE],
      ["The die; quality is the side's commonest", INITIATIVE_DIE],
    ],
    'Leaders and attached teams are not counted. The side with more dice that count wins, and the holder keeps it on a tie.',
  ),
  houseTable(
    'Fire',
    [
      ['Extra dice at optimum range, which is the die size in inches', OPTIMUM_DICE],
      ['Firepower dice at most, before your modifier', MOST_FIREPOWER],
      ['Dice that a suppressed unit loses', SUPPRESSED_DICE],
    ],
    "Firepower is a die a figure, plus weapons. Defence is the lesser of the target's figures and the firepower, plus armour and cover. A defence die cancels one that it equals or beats, and each left is a figure lost.",
  ),
];
