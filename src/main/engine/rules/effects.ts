import { capitalise } from '../basics/text';
import type { Activity, Character, Effect, Figures, Id } from '../state/character';
import type { Field } from '../values/field';
import { DAY } from '../values/quantities';
import type { Order } from './call';
import type { Play } from './play';

/** The order of everything that falls due in one instant. Actions come after all three. */
export const STAGES = ['expiry', 'loss', 'recovery'] as const;

/** A kind of clock. When one of its effects falls due, the effect is taken off its owner and `due` runs. */
export interface Process {
  name: string;
  stage: (typeof STAGES)[number];
  /** It shows on its owner's row and can be stopped. The players see a `condition` too. */
  shown?: 'effect' | 'condition';
  knocksOut?: boolean;
  /** Acting starts its interval again. */
  needsRest?: boolean;
  /** The owner does this while it runs, and it ends if they do anything else. */
  activity?: Activity;
  /** What happens next, for "Coming up". Undefined keeps it off the list. */
  coming(effect: Effect): string | undefined;
  due(play: Play, owner: Character, effect: Effect): void;
  /** Runs when the referee ends it early. */
  stopped?(play: Play, owner: Character, effect: Effect): void;
}

/** A roll or decision that a clock calls for. A wait stops for it, and it can be left owing. */
export interface Debt {
  name: string;
  /** The field that answers it, where it is a decision and not a roll. */
  decision?: Field;
  settle(order: Order, owner: Character, data: Figures): void;
}

interface Beginning {
  name?: string;
  label?: string;
  /** Without it, the effect lasts until it is stopped. */
  lasts?: number;
  other?: Id;
  data?: Figures;
}

export function begin(
  play: Play,
  owner: Character,
  process: Process,
  { name = process.name, label, lasts, other, data = {} }: Beginning,
): Effect {
  const due = lasts === undefined ? null : play.now + lasts;
  const effect: Effect = { process: process.name, name, label: label ?? capitalise(name), due, data };
  if (other !== undefined) effect.other = other;
  owner.effects.push(effect);
  if (process.activity) owner.activity = process.activity;
  return effect;
}

/** Puts an effect that has just fallen due back on the clock. */
export function repeat(play: Play, owner: Character, effect: Effect, after: number): void {
  effect.due = play.now + after;
  owner.effects.push(effect);
}

export function running(owner: Character, process: Process, name?: string): Effect | undefined {
  return owner.effects.find(
    (effect) => effect.process === process.name && (name === undefined || effect.name === name),
  );
}

export function allRunning(owner: Character, process: Process): Effect[] {
  return owner.effects.filter((effect) => effect.process === process.name);
}

export function drop(owner: Character, effect: Effect | undefined): void {
  if (effect) owner.effects = owner.effects.filter((each) => each !== effect);
}

/** Keeps a clock running while it is `wanted`. A change of `mode` starts it again, and the part-interval is lost. */
export function keepWhile(
  play: Play,
  owner: Character,
  process: Process,
  wanted: boolean,
  lasts: () => number,
  { name = process.name, mode = '' } = {},
): void {
  const effect = running(owner, process, name);
  if (wanted && effect?.data.mode === mode) return;
  drop(owner, effect);
  if (wanted) begin(play, owner, process, { name, lasts: lasts(), data: { mode } });
}

export function owe(play: Play, owner: Character, debt: Debt, text: string, data: Figures = {}): void {
  const id = play.newId();
  play.draft.owed[id] = { id, debt: debt.name, who: owner.id, text, since: play.now, deferred: false, data };
}

/** Notes something for a rule with a rolling 24-hour window. Three days are kept, for doses entered late. */
export function noteRecent(play: Play, character: Character, what: string): void {
  character.recent = [...character.recent.filter(({ at }) => at > play.now - 3 * DAY), { what, at: play.now }];
}

/** An event exactly 24 hours old is outside the window. */
export function inLastDay(play: Play, character: Character): Character['recent'] {
  return character.recent.filter(({ at }) => at > play.now - DAY && at <= play.now);
}

/** An effect that only lasts. */
export const LASTING: Process = {
  name: 'lasting',
  stage: 'expiry',
  shown: 'effect',
  coming: (effect) => `${effect.label} ends`,
  due: (play, owner, effect) => play.say(`${owner.name}'s ${effect.label} ends.`),
};

export const CONDITION: Process = {
  ...LASTING,
  name: 'condition',
  shown: 'condition',
  due: (play, owner, effect) => play.say(`${owner.name}: ${effect.label} ends.`),
};

const KNOCKED_OUT: Process = {
  name: 'knocked-out',
  stage: 'expiry',
  shown: 'effect',
  knocksOut: true,
  coming: () => 'wakes',
  due: (play, owner) => play.say(`${owner.name} comes round.`),
};

const TRANCE: Process = { ...LASTING, name: 'trance', shown: 'condition', activity: 'trance' };

export const COMMON_PROCESSES = [LASTING, CONDITION, KNOCKED_OUT, TRANCE];

export function knockOut(play: Play, victim: Character, name: string, lasts?: number): void {
  begin(play, victim, KNOCKED_OUT, { name, label: 'Out', lasts });
  if (victim.status !== 'dead' && victim.status !== 'feral') victim.status = 'unconscious';
}

export function beginTrance(play: Play, psion: Character, lasts?: number): void {
  begin(play, psion, TRANCE, { name: 'suspend', label: 'Suspended', lasts });
}
