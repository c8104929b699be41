import { totalOf } from '../../basics/sums';
import type { Act } from '../../rules/act';
import type { Order } from '../../rules/call';
import { allRunning, begin, drop, LASTING, owe, repeat, running, type Debt, type Process } from '../../rules/effects';
import { figure, type Character } from '../../state/character';
import { field } from '../../values/field';
import { MINUTE } from '../../values/quantities';
import { flag } from '../../values/types';
import { declare, payStrain, withLatency } from './activate';
import { overflowBurns, riskBurn } from './burn';
import { HEALING } from './healing';

export const COLLAPSE = field('collapse', flag, { label: 'Pay even if it knocks out', once: true, rare: true });

const A_MINUTE = [{ amount: 1, why: 'a minute' }];
const costFor = (psion: Character): number => totalOf(withLatency(psion, A_MINUTE));

function agreesToCollapse(order: Order, psion: Character, label: string, otherwise = false): boolean {
  const options: [boolean, string][] = [
    [false, `End ${label}`],
    [true, 'Pay, and collapse'],
  ];
  return order.choose(COLLAPSE, {
    prompt: `Paying for ${label} would knock ${psion.name} out.`,
    options,
    otherwise,
    always: true,
  });
}

export const LAST_GASP: Debt = {
  name: 'last-gasp',
  decision: COLLAPSE,
  settle(order, owner, data) {
    const effect = running(owner, SUSTAINED, String(data.name));
    if (!effect) return;
    const lifeblood = agreesToCollapse(order, owner, effect.label) ? payStrain(owner, costFor(owner)) : 0;
    drop(owner, effect);
    order.play.say(`${owner.name}'s ${effect.label} ends.`);
    if (overflowBurns(order.play, lifeblood)) riskBurn(order, owner);
  },
};

/** Paid at the start of each minute, with no roll. */
export const SUSTAINED: Process = {
  name: 'sustained',
  stage: 'loss',
  shown: 'effect',
  coming: (effect) => `${effect.label} needs its Strain`,
  due(play, owner, effect) {
    if (costFor(owner) < figure(owner, 'stamina')) {
      payStrain(owner, costFor(owner));
      return repeat(play, owner, effect, MINUTE);
    }
    owner.effects.push({ ...effect, due: null });
    owe(play, owner, LAST_GASP, `Whether ${owner.name} pays for ${effect.label} and collapses`, { name: effect.name });
  },
};

export function sustain(act: Act): void {
  const { play, actor, action } = act;
  if (running(actor, SUSTAINED, action.name))
    act.refuse('Already running', `${actor.name}'s ${action.label} is up already.`);
  const cost = declare(act, A_MINUTE);
  // The preview shows the payment, and the collapse that comes of it.
  if (
    cost >= figure(actor, 'stamina') &&
    !agreesToCollapse(act, actor, action.label, act.answers.manner === 'preview')
  ) {
    play.log.facts.cost = 0;
    play.log.outlook.charges = {};
    return play.say(`${actor.name} is too spent for ${action.label}.`);
  }
  const lifeblood = payStrain(actor, cost);
  drop(actor, running(actor, SUSTAINED, action.name));
  begin(play, actor, SUSTAINED, { name: action.name, label: action.label, lasts: MINUTE });
  play.say(`${actor.name} begins ${action.label}.`);
  if (overflowBurns(play, lifeblood)) riskBurn(act, actor);
}

export const isShielded = (psion: Character | undefined): boolean =>
  psion !== undefined && running(psion, SUSTAINED, 'shield') !== undefined;

/** Instant effects resolve, and sustained ones end, when their psion falls. */
export function endIfFallen(psion: Character): void {
  if (psion.status === 'ok' && figure(psion, 'psi') > 0) return;
  const held = [running(psion, LASTING, 'scan'), running(psion, LASTING, 'view')];
  for (const effect of [...allRunning(psion, SUSTAINED), ...allRunning(psion, HEALING), ...held]) drop(psion, effect);
}
