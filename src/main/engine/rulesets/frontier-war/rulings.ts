import type { Ruling } from '../../rules/settings';
import { HELMETS, STEALTH, SUPPRESSION, TELEPORTS, TK_ATTACKS } from './house';

export const RULINGS: Ruling[] = [
  [
    'Suppression',
    "A reader's comment, and off unless you turn it on. `auto` makes the telekinetic attack suppress a unit until the turn ends, and `opposed` takes a quality contest first.",
    SUPPRESSION,
  ],
  [
    'Droyne stealth',
    "Another reader's comment. It touches only a unit that you mark `stealth=yes`, which then takes an opposed check to detect.",
    STEALTH,
  ],
  [
    'Teleports in a game',
    'The text says that they are limited and gives no number. Two matches its other limits.',
    TELEPORTS,
  ],
  ['Telekinetic attacks in a game', 'Two, for the same reason.', TK_ATTACKS],
  [
    'Misprint: a "telepathic assault"',
    'The line is about the telekinetic attack. Helmets still resist it, since they come next in the text.',
  ],
  [
    'Helmet dice',
    'The text mixes two scales of tech level. A helmet adds 1 die up to TL 9, 2 up to TL 12, and then 3. `literal` adds the Traveller TL itself.',
    HELMETS,
  ],
  [
    'Who has helmets',
    'A side named Imperial or Imperium, from TL 12, and any unit with `helmet=yes`. They count against the telekinetic attack alone.',
  ],
  [
    'Extra initiative dice',
    'One for each living recon or scout team in play, with no cap. A team with no uses left still gives it.',
  ],
  ['The reaction bonus', 'It does not stack, and a squad loses it when its team leaves or dies.'],
  ['Detection', 'Twice a game means two attempts for each team, at any range.'],
  ["An officer's uses", 'Two in all, in any mix, for a telepath of platoon rank or higher.'],
  [
    'Imparted morale',
    "It follows the leader's, down as well as up. At the leader's death each unit goes back to its own and owes a check.",
  ],
  ['The rally', 'It needs no sight and no roll, and clears only Shaken.'],
  [
    'Teleporting in',
    'Figures land within 4 inches, with no scatter. The unit is revealed and can be shot at, but cannot act or react until the turn ends.',
  ],
  ['Clairvoyants', 'The text gives them no mechanics. Make a team `recon` if it should have those bonuses.'],
  ['Targets of the telekinetic attack', 'Any unit that has been detected, at any range.'],
  ['Psionics outside the Zhodani', 'The console only warns.'],
  [
    'A game',
    'It is one encounter. At its end uses come back, and imparted morale, suppression and Shaken end. A use that is still in force at the start counts in that game.',
  ],
];
