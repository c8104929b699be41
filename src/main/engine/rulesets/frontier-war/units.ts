import type { Act } from '../../rules/act';
import { allRunning, begin, CONDITION, drop, LASTING, running, type Process } from '../../rules/effects';
import { follow, followScore } from '../../rules/keys';
import type { Play } from '../../rules/play';
import { useSlot } from '../../rules/slots';
import { restOfBeat, type Slot } from '../../rules/tracker';
import { adjust, figure, type Character } from '../../state/character';
import { TELEPORTS, TK_ATTACKS, USUAL_DIE, USUAL_TL } from './house';

export const KINDS = ['squad', 'recon', 'scout', 'assault', 'commando', 'clairvoyant', 'leader'] as const;

export const ACTION: Slot = { name: 'action', label: 'Acted', allowance: () => 1 };

const PRINTED_USES = 2;
const USUAL_FIGURES = 4;
const LOWEST_HELMET_TL = 12;

export const isAlive = (unit: Character): boolean => unit.status !== 'dead' && figure(unit, 'figures') > 0;
export const isScouting = ({ figures }: Character): boolean => figures.kind === 'recon' || figures.kind === 'scout';
export const isTelepathOfficer = ({ figures }: Character): boolean =>
  figures.kind === 'leader' && figures.telepath === true && (figures.rank === 'platoon' || figures.rank === 'company');
export const sidesOfDie = (unit: Character, key: 'quality' | 'morale'): number =>
  Number(String(unit.figures[key]).slice(1));

export function hostOf(play: Play, team: Character): Character | undefined {
  const host = play.peek(String(team.memo.host ?? ''));
  return host && isAlive(host) ? host : undefined;
}

export function hasHelmets(unit: Character): boolean {
  return Boolean(unit.figures.helmet ?? (unit.side === 'imperial' && figure(unit, 'tl') >= LOWEST_HELMET_TL));
}

function usesOf(play: Play, unit: Character): number {
  if (isScouting(unit) || isTelepathOfficer(unit)) return PRINTED_USES;
  return unit.figures.kind === 'assault'
    ? play.rule(TK_ATTACKS)
    : unit.figures.kind === 'commando'
      ? play.rule(TELEPORTS)
      : 0;
}

/** A unit's borrowed morale. `other` is the leader, and `own` is what it goes back to. */
export const IMPARTED: Process = {
  ...LASTING,
  name: 'impart',
  stopped: (_, owner, { data }) => void (owner.figures.morale = String(data.own)),
};

export function takeBackMorale(play: Play, unit: Character): void {
  for (const link of allRunning(unit, IMPARTED)) {
    drop(unit, link);
    IMPARTED.stopped?.(play, unit, link);
  }
}

/** The link is live, downward too. At the leader's death it breaks, and the unit tests on its own morale. */
function followLeader(play: Play, unit: Character): void {
  const link = running(unit, IMPARTED);
  const leader = play.peek(link?.other ?? '');
  if (!link) follow(unit, 'morale', play.rule(USUAL_DIE));
  else if (leader && isAlive(leader) && play.isPresent(leader.id)) unit.figures.morale = String(leader.figures.morale);
  else {
    takeBackMorale(play, unit);
    if (leader && !isAlive(leader)) oweMorale(play, unit);
  }
}

/** A living recon or scout team has +1, and so has its squad. It does not stack. `attached` shows the squad's name. */
function shareReactions(play: Play): void {
  const inPlay = play.inPlay();
  const helped = new Set(
    inPlay.filter((unit) => isScouting(unit) && isAlive(unit)).flatMap((team) => [team.id, team.memo.host]),
  );
  for (const unit of inPlay) {
    const bonus = Number(helped.has(unit.id));
    if (figure(unit, 'reaction') !== bonus) play.character(unit.id).figures.reaction = bonus;
    const host = hostOf(play, unit)?.name ?? '';
    if ((unit.figures.attached ?? '') !== host) play.character(unit.id).figures.attached = host;
  }
}

export function refresh(play: Play, unit: Character): void {
  followScore(unit, 'figures', unit.figures.kind === 'leader' ? 1 : USUAL_FIGURES);
  followScore(unit, 'uses', usesOf(play, unit));
  follow(unit, 'quality', play.rule(USUAL_DIE));
  followLeader(play, unit);
  follow(unit, 'tl', play.rule(USUAL_TL));
  if (!isAlive(unit) && unit.figures.owes === 'morale') unit.figures.owes = 'nothing';
  // Touching a unit refreshes it in its turn.
  for (const { id } of play.present().filter((each) => running(each, IMPARTED)?.other === unit.id)) play.character(id);
  shareReactions(play);
}

export function untilTurnEnds(play: Play, unit: Character, name: string, label: string): void {
  drop(unit, running(unit, CONDITION, name));
  begin(play, unit, CONDITION, { name, label, lasts: restOfBeat(play) });
}

export const isSuppressed = (unit: Character): boolean => running(unit, CONDITION, 'suppressed') !== undefined;

export function checkNotLanding(act: Act): void {
  if (running(act.actor, CONDITION, 'teleport'))
    act.refuse(
      'Just arrived',
      `${act.actor.name} teleported in this turn, and can neither act nor react until it ends.`,
    );
}

/** Actions in a turn are shown and not enforced. */
export function activate(act: Act): void {
  const { play, actor } = act;
  checkNotLanding(act);
  if (!useSlot(play, actor, ACTION)) play.warn(`${actor.name} has acted this turn.`);
  if (actor.figures.owes === 'morale') play.warn(`${actor.name} owes a morale check.`);
  if (actor.figures.shaken === true) play.warn(`${actor.name} is shaken.`);
}

export function spendUse(act: Act, uses = 1): void {
  const { play, actor } = act;
  const cost = act.price([{ amount: uses }], 'uses');
  if (cost > figure(actor, 'uses')) act.refuse('No uses left', `${actor.name}'s psi is spent for this game.`);
  if (actor.side !== 'zhodani') play.warn('In this war only the Zhodani field psionics.');
  adjust(actor, 'uses', -cost);
}

function oweMorale(play: Play, unit: Character): void {
  unit.figures.owes = 'morale';
  if (isAlive(unit)) play.say(`${unit.name} owes a morale check.`);
}

export function loseFigures(play: Play, unit: Character, casualties: number): void {
  adjust(unit, 'figures', -casualties);
  if (casualties > 0) oweMorale(play, unit);
}
