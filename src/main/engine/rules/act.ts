import { impossible } from '../basics/stop';
import { formatWorking, totalOf, type Part } from '../basics/sums';
import { possessive, titleOf } from '../basics/text';
import type { Character } from '../state/character';
import { field, required, type Field } from '../values/field';
import { choice, distance, duration, flag, mass, whole } from '../values/types';
import { Order, type Answers } from './call';
import type { Line } from './line';
import { character } from './names';
import type { Play } from './play';
import type { Action } from './ruleset';

export const TARGET = field('target', character, { place: 'word' });
export const NEEDS_TARGET = required(TARGET);
export const RANGE = field('range', distance);
export const MASS = field('mass', mass);
export const LASTS = field('lasts', duration);
export const POINTS = field('points', whole(1));
export const DM = field('dm', whole(-99, 99), { label: 'DM' });
export const COST = field('cost', whole(), { rare: true });
export const NEEDS = field('needs', whole(-999, 999), { rare: true });
export const AP = field('ap', whole(0, 99), { label: 'AP', rare: true });
export const SECRET = field('secret', flag, { label: 'Secret from players', rare: true });

export function statField<T extends string>(stats: readonly T[]): Field<T> {
  return field('stat', choice(stats), { label: 'Characteristic' });
}

type ActionSpec = Pick<Action, 'name' | 'help' | 'group' | 'run'> & Partial<Action>;

export function action(spec: ActionSpec): Action {
  return { acted: true, label: titleOf(spec.name), kind: 'psi', fields: [], ...spec };
}

/** An order with someone carrying it out. */
export class Act extends Order {
  readonly target: Character | undefined;

  constructor(
    play: Play,
    line: Line,
    answers: Answers,
    readonly actor: Character,
    readonly action: Action,
  ) {
    super(play, line, answers);
    const target = this.given(TARGET);
    this.target = target === undefined ? undefined : play.character(target);
  }

  /** A value that a custom power stores and an improvised one types. */
  stored<T>(field: Field<T>): T | undefined {
    return this.action.preset ? (this.action.preset[field.name] as T | undefined) : this.given(field);
  }

  needTarget(): Character {
    return this.target ?? this.play.character(this.need(TARGET));
  }

  /** As given; else as last used between these two; else 0. */
  get range(): number {
    const [older, newer] = this.pair();
    return this.given(RANGE) ?? (older && newer?.ranges[older.id]) ?? 0;
  }

  rememberRange(): void {
    const range = this.given(RANGE);
    const [older, newer] = this.pair();
    if (range !== undefined && older && newer) newer.ranges[older.id] = range;
  }

  /** "Ilya's Probe on Guard1" */
  get deed(): string {
    return `${possessive(this.actor.name)} ${this.action.label}${this.target ? ` on ${this.target.name}` : ''}`;
  }

  /** The referee's figure in place of the computed one, noted in the log. */
  overridden(figure: Field<number>, computed: number): number {
    const own = this.given(figure);
    if (own === undefined) return computed;
    // Where the field is the action's own, as on `improvise`, it overrides nothing.
    const isOwnField = this.action.fields.some((each) => each.name === figure.name);
    if (isOwnField) return computed;
    this.noteOverride(`${figure.label} ${own} in place of ${computed}`);
    return own;
  }

  /** Works out the cost and shows it. Paying is up to the ruleset. */
  price(parts: readonly Part[], pool?: string): number {
    const { facts, outlook } = this.play.log;
    const computed = totalOf(parts);
    const cost = this.overridden(COST, computed);
    facts.cost = cost;
    if (cost !== computed) facts.costWorking = 'your figure';
    else if (parts.length > 1 || parts[0]?.why) facts.costWorking = formatWorking(parts);
    if (pool) outlook.charges = { [pool]: cost };
    return cost;
  }

  /** A table never guesses past its last row: the referee gives the cost. */
  offTable(what: string): number {
    if (this.given(COST) === undefined)
      impossible('Off the table', `${what} is past the end of the table. Give the price with cost=.`);
    return 0;
  }

  conclude(passed: boolean, account = ''): void {
    const { facts } = this.play.log;
    facts.result = passed ? 'pass' : 'fail';
    // `pass` and `fail` stand for a number that nobody rolled.
    const detail = /pass|fail/.test(facts.rolls?.[0] ?? '') ? `taken as ${account}` : account;
    if (detail) facts.account = detail;
    this.play.say(`${this.deed} ${passed ? 'succeeds' : 'fails'}${detail ? `: ${detail}` : ''}.`);
  }

  private pair(): Character[] {
    return this.target ? [this.actor, this.target].sort((a, b) => Number(a.id) - Number(b.id)) : [];
  }
}
