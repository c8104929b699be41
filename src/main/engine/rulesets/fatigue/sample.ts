import type { Ruleset } from '../../rules/ruleset';

export const TEMPLATES = [
  'Guard',
  'Thug 968543',
  'Marine 998776',
  'Telepath 677B98 telepathy=yes',
  'Seer 5678B8 clairvoyance=yes',
  'Kinetic A97776 telekinesis=yes',
  'Jumper 78B777 teleportation=yes',
  'Healer 879AA6 awareness=yes',
];

export const SAMPLE: Ruleset['sample'] = {
  name: 'Lights Out',
  hint: 'nessa throw orderly1 2kg 4m',
  lines: [
    'date 203-1105 02:10',
    'add Nessa 989A84 side=runaways party=Runaways pc=yes telekinesis=yes awareness=yes',
    'add Corin 6A7B95 side=runaways party=Runaways pc=yes telepathy=yes clairvoyance=yes',
    'add Pell 77B876 side=runaways party=Runaways pc=yes teleportation=yes',
    'add Orderly x3 868654 side=clinic',
    'add "Dr Halvard" 567BC9 side=clinic hidden=yes telepathy=yes',
    'start The east corridor',
    'note The lift needs a key card. Halvard is listening from the office.',
    'Corin life-detection 20m roll=6',
    'Nessa manipulate 3m roll=9 rescue=8',
    'Pell dose boost end=3 roll=3',
    'Orderly1,Orderly2 move',
    'next round',
    'Corin read-thoughts Orderly1 4m roll=7',
    'next',
  ],
};
