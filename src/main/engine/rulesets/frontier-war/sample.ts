import type { Ruleset } from '../../rules/ruleset';

export const TEMPLATES = [
  '"Marine Fireteam" side=imperial figures=4 quality=d10 morale=d10 weapons=1 armour=2 tl=13',
  '"Guard Squad" side=imperial figures=6 quality=d6 morale=d6 tl=10',
  '"Line Squad" side=zhodani figures=6 armour=1 tl=13',
  '"Recon Team" side=zhodani kind=recon figures=2 tl=13',
  '"Scrambler Team" side=zhodani kind=assault figures=4 tl=13',
  '"Commando Team" side=zhodani kind=commando figures=4 quality=d10 morale=d10 armour=2 tl=14',
  '"Telepath Officer" side=zhodani kind=leader rank=platoon telepath=yes morale=d10 tl=14',
];

export const SAMPLE: Ruleset['sample'] = {
  name: 'The Relay at Jewell',
  hint: 'scramblers tk-attack marines1',
  lines: [
    'date 204-1107 05:50',
    'add Line x2 side=zhodani figures=6 armour=1 tl=13',
    'add Scouts side=zhodani kind=recon figures=2 tl=13 attached=Line1',
    'add Scramblers side=zhodani kind=assault figures=4 tl=13',
    'add Commandos side=zhodani kind=commando figures=4 quality=d10 morale=d10 armour=2 tl=14 hidden=yes',
    'add Seers side=zhodani kind=clairvoyant figures=2 tl=13',
    'add Noble side=zhodani kind=leader rank=platoon telepath=yes morale=d10 tl=14',
    'add Marines x3 side=imperial pc=yes figures=4 morale=d10 weapons=1 armour=2 tl=13',
    'add Militia side=imperial pc=yes figures=6 quality=d6 morale=d6 tl=10 hidden=yes',
    'add Lieutenant side=imperial pc=yes kind=leader rank=platoon morale=d10 tl=13',
    'start Dawn assault',
    'note The commandos will jump for the relay mast once the Seers have found it.',
    'initiative roll=7+5+2,6+1',
    'Noble impart Line2',
    'Line1 move',
    'next',
    'Line2 fire Marines2 14in cover=1 roll=8+7+5+3+2+1,6+5+3+3+2+1+1',
    'next',
    'next',
  ],
};
