import type { Ruleset } from '../../rules/ruleset';

export const TEMPLATES = [
  'Guard',
  'Thug 968543',
  'Marine 998776',
  'Telepath 677A99 base-psi=8 telepathy=2 biopsionics=0 primary=telepathy',
  'Telekinetic 789876 base-psi=8 telekinesis=2 awareness=0 primary=telekinesis',
  'Clairvoyant 567A98 base-psi=7 clairvoyance=2 precognition=1 primary=clairvoyance',
  'Adept 99A776 base-psi=7 awareness=2 teleportation=0 primary=awareness',
];

export const SAMPLE: Ruleset['sample'] = {
  name: 'The Ember Contract',
  hint: 'ana probe broker 2m',
  lines: [
    'date 061-1105 23:40',
    'add Ana 679A98 side=crew party=Crew pc=yes base-psi=6 telepathy=2 biopsionics=0 primary=telepathy',
    'add Joss 989766 side=crew party=Crew pc=yes base-psi=7 telekinesis=2 awareness=1 primary=telekinesis',
    'add Mirelle 7A8887 side=crew party=Crew pc=yes',
    'add Broker 5669AB side=syndicate',
    'add Enforcer x3 988654 side=syndicate',
    'start The back room roll=7,9,6,4,6,5,3',
    'note The broker knows where the feral is being kept.',
    'Joss punch Enforcer1 5m roll=9',
    'Ana read-thoughts Broker 2m roll=8',
    'Enforcer2 attack Mirelle',
    'Mirelle hurt 5',
    'next round',
    'Joss lift 30kg 8m roll=3 boost=yes',
    'next',
  ],
};
