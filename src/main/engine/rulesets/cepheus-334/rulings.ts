import type { Ruling } from '../../rules/settings';
import { BURN_ON } from './house';

export const RULINGS: Ruling[] = [
  ["Misprint: the example's Strain", 'Its three uses cost 1, 2 and 3. That makes 6, where the text says 4.'],
  [
    'Slips in the example',
    'It senses a mood with passive Awareness, which takes the scan. It also adds no DMs to one roll. Here what you type is always the bare dice.',
  ],
  [
    'PSI that 2D6 cannot give',
    'The test is 2D6, so type in any other figure. Strong is Active with a label. Untested is kept apart from a tested 0.',
  ],
  ['Discovery', 'Someone with no PSI has no DM to add, so it is a flat 8+, and then 2D6 for the score.'],
  [
    'Learning in play',
    'One power a term is for character creation. In play each takes four weeks and arrives at level 0. Mentors and fees are reminders.',
  ],
  ['Strain on a failure', 'It is paid. The procedure makes no exception.'],
  [
    'Collapse',
    'Strain that leaves exactly 0 Stamina knocks out, and mere damage does not. The power still works, and sustained ones end.',
  ],
  [
    'Pushing',
    'It is declared before the roll and doubles one thing: unless you say, the damage, else the duration, else the range. All the Strain goes to Lifeblood, and a failure still risks the Burn.',
  ],
  [
    'What calls for a Burn roll',
    'Only a declared push. `any-lifeblood` adds Strain that overflows when a power is used or kept up.',
    BURN_ON,
  ],
  ['Latents', 'The whole cost is doubled, last of all. Strain that an enemy inflicts is not.'],
  [
    'After the Burn',
    'A lower DM or latent costs apply from the next action. Known powers stay, but PSI 0 can use none.',
  ],
  ['Recovering from the Burn', 'A point for each 30 days with no use at all, up to what was lost.'],
  [
    'Upkeep',
    'It falls due at the start of each minute, the first at once, and it breaks a rest. You are asked before a payment that would knock out.',
  ],
  ['Shields', 'A shield stops ordinary reading. Assault is the exception, at Bane. A message needs 8+ to get through.'],
  ['The range of Telepathy', 'It is called Short, yet given as 1 km. It is line of sight, or a known mind up to 1 km.'],
  [
    'Assault',
    'The attacker pays 2. Whichever side wins picks the result, and a tie does nothing. A stun counts as one action used on their next go.',
  ],
  [
    'Duels',
    'Both roll Telepathy unless you name another power, and a shield puts Bane on a telepathic challenger. Both pay on a tie and neither scores. A collapse loses, and two are a draw. The damage overflows to Lifeblood.',
  ],
  ['Deflecting', 'It costs 3, pass or fail. Damage is halved, rounding down, before armour.'],
  [
    'Healing Trance',
    'Only a success uses up the 24 hours. The Strain is paid at the end, before the healing, or on breaking off.',
  ],
  [
    'Blind jumps',
    'A jump is blind only if the place is neither seen nor visited. A successful `view` first lifts that for one jump, at its own cost. In an encounter its minute must pass.',
  ],
  ['Pyrokinesis on people', 'The text gives no damage, so it is a house value. Armour is not taken off it.'],
  [
    'Quick psions',
    '`npc` tests PSI, then picks powers at random up to the limit. The first is at level 2 and the second at 1.',
  ],
];
