import { beginTrance } from '../../rules/effects';
import { FRIEND, POINTS } from '../../rules/fields';
import { byPoints } from '../../rules/scale';
import { required } from '../../values/field';
import { HOUR, WEEK } from '../../values/quantities';
import { enhance, STAT } from './enhancement';
import { INFECTION, LIMB, regenerate } from './regeneration';
import { attempt, type Talent } from './talent';
import { AT } from './wounds';

const skill = 'awareness';

export const AWARENESS: Talent[] = [
  {
    name: 'suspend',
    isSeen: true,
    help: 'A trance like cold sleep. Wounds freeze; psi, drugs and withdrawal run on. It lasts until the psion wakes.',
    skill,
    cost: 3,
    lasts: WEEK,
    begins: 'trance',
    targeting: 'none',
    use(act, terms) {
      if (attempt(act, terms).passed) beginTrance(act.play, act.actor, terms.lasts);
    },
  },
  {
    name: 'enhance',
    help: 'Raises STR, DEX or END for an hour. It then fades to below where it began, and further with each use in a day.',
    skill,
    cost: '1 a point',
    lasts: HOUR,
    fields: [required(STAT, 'str'), required(POINTS, 1)],
    targeting: 'none',
    scale: byPoints((points) => `+${points}`),
    use: enhance,
  },
  {
    name: 'regenerate',
    help: 'Heals wounds in a turn, regrows a limb at a point a turn, or deals with infection. Double on another.',
    skill,
    cost: '1 a wound point, 2 a limb point, 2 to cure, 1 to prevent',
    fields: [FRIEND, { ...POINTS, example: 1 }, LIMB, INFECTION, AT],
    onSelf: true,
    targeting: 'living',
    needsTouch: true,
    scale: byPoints((points) => `${points} healed`),
    use: regenerate,
  },
];
