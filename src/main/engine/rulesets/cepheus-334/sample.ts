import type { Ruleset } from '../../rules/ruleset';

export const TEMPLATES = [
  'Guard',
  'Thug 968543 athletics=1',
  'Marine 998776 athletics=1 tactics=1 armour=8',
  'Telepath 677A99 psi=9 telepathy=2 awareness=1',
  'Kinetic 788776 psi=9 telekinesis=2 pyrokinesis=1',
  'Seer 567A98 psi=8 clairvoyance=2 healing-trance=1',
  'Jumper 89A777 psi=10 athletics=1 teleportation=2 awareness=0',
];

export const SAMPLE: Ruleset['sample'] = {
  name: 'Bay Nineteen',
  hint: 'sable duel inquisitor',
  lines: [
    'date 288-1105 04:25',
    'add Sable 789A87 side=crew party=Crew pc=yes psi=10 athletics=1 telepathy=2 awareness=1 telekinesis=1',
    'add Oduya 8A8776 side=crew party=Crew pc=yes psi=5 pyrokinesis=1 armour=3',
    'add Brandt 999676 side=crew party=Crew pc=yes athletics=1 tactics=1 armour=5',
    'add Inquisitor 67899A side=bureau psi=9 telepathy=1 awareness=1',
    'add Agent x3 side=bureau armour=4',
    'set Agent1 detector=yes',
    'start The docking bay roll=8,7,6,9,5,4,6',
    'note The Bureau wants Sable alive.',
    'Inquisitor watch',
    'Sable duel Inquisitor roll=8,6',
    'Agent2 attack Brandt',
    'Brandt hurt 6',
    'next round',
    'Inquisitor duel Sable roll=10,5',
    'next',
  ],
};
