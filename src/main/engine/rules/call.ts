import { impossible, mistake, stop, type Option } from '../basics/stop';
import { span } from '../basics/sums';
import { boundsOf, chanceOf, formatDice, parseFaces, parseRoll, type Dice, type Roller } from '../values/dice';
import type { Field } from '../values/field';
import type { Line } from './line';
import type { Play } from './play';

/**
 * Who answers what a line leaves open.
 * - `table`: the referee, who is asked.
 * - `preview`: nobody yet. Choices take their default, to reach the cost and the odds, and a wait looks past its rolls.
 * - `script`: nobody. A choice not given is "no", and a wait stops for nothing.
 */
export type Manner = 'table' | 'preview' | 'script';

/** What the outside world gives one line, shared by everyone who acts on it. */
export class Answers {
  /** What was rolled on request, to be added to the line if it has to run again. */
  readonly rolled: string[] = [];
  readonly left: string[];

  constructor(
    typed: readonly string[],
    readonly manner: Manner,
    readonly roller: Roller | undefined,
    readonly realTime: string,
  ) {
    this.left = [...typed];
  }

  get canRoll(): boolean {
    return this.left.length > 0 || this.roller !== undefined;
  }

  /** A pool's faces are as often typed with spaces or commas between them as with pluses. */
  gather(faces: number): void {
    const next = this.left.slice(0, faces);
    if (next.length === faces && next.every((roll) => /^\d+$/.test(roll))) this.left.splice(0, faces, next.join('+'));
  }

  take(dice: Dice): string | undefined {
    if (this.left.length > 0 || !this.roller) return this.left.shift();
    const faces = dice.sides.map(this.roller).join('+');
    this.rolled.push(faces);
    return faces;
  }
}

export interface Check {
  purpose: string;
  dice: Dice;
  passes: (roll: number) => boolean;
  /** Which end of the dice is the good one. `pass` stands for the narrowest success. */
  better: 'low' | 'high';
  /** The number needed, as a figure and in words, with its working. */
  needs: number;
  wording: string;
  working?: string;
}

interface Choice<T> {
  prompt: string;
  options: [value: T, label: string][];
  /** The "no". */
  otherwise: T;
  /** Ask even though rolls are waiting on the line. */
  always?: boolean;
}

/** A line being carried out: its values, its dice, and the ways in which it can stop. */
export class Order {
  constructor(
    readonly play: Play,
    readonly line: Line,
    readonly answers: Answers,
  ) {}

  given<T>(field: Field<T>): T | undefined {
    return this.line.values.get(field.name) as T | undefined;
  }

  flag(field: Field<boolean>): boolean {
    return this.given(field) === true;
  }

  need<T>(field: Field<T>): T {
    const value = this.given(field);
    if (value !== undefined) return value;
    const cue = field.place ? '' : `${field.name}=`;
    const options = (field.type.options?.(this.play.base) ?? [])
      .slice(0, 12)
      .map((word) => ({ words: cue + word, label: word }));
    return stop({ kind: 'question', prompt: `${field.label}? Give ${field.type.expects}.`, cue, options });
  }

  /** Rolls typed ahead mean that the referee has gone past this choice, so it is not asked. */
  choose<T>(field: Field<T>, { prompt, options, otherwise, always }: Choice<NoInfer<T>>): T {
    const value = this.given(field);
    if (value !== undefined) return value;
    if (!this.shouldAsk(field, always)) return otherwise;
    const cue = `${field.name}=`;
    return stop({
      kind: 'question',
      prompt,
      cue,
      options: options.map(([option, label]) => ({ words: cue + field.type.format(option, this.play.base), label })),
    });
  }

  /** `defend=` with nothing after it declines, though its preview still shows the choice. */
  shouldAsk(field: Field, always = false): boolean {
    const { manner, left } = this.answers;
    if (manner === 'preview') return this.line.dangling === field.name;
    return manner === 'table' && !this.line.declined.has(field.name) && (always || left.length === 0);
  }

  /** Stops the command, unless the referee has forced it. */
  refuse(rule: string, message: string): void {
    if (!this.line.forced) stop({ kind: 'refusal', rule, message, forceable: true });
    this.play.log.forcedPast.push(rule);
    this.noteOverride(`Forced past "${rule}"`);
  }

  noteOverride(what: string): void {
    const overrides = (this.play.log.facts.overrides ??= []);
    if (!overrides.includes(what)) overrides.push(what);
  }

  /** The total of the dice, with anything that they add. */
  roll(dice: Dice, purpose: string): number {
    const typed = this.ask(dice, purpose, totalsOf(dice));
    return (parseRoll(dice, typed) ?? cannotMake(dice, typed, purpose)) + (dice.plus ?? 0);
  }

  /** Each die's face, where a total would not do. */
  pool(dice: Dice, purpose: string): number[] {
    if (dice.sides.length === 0) return [];
    this.answers.gather(dice.sides.length);
    const typed = this.ask(dice, `${purpose}, each face, as 5+3+1`, []);
    return (
      parseFaces(dice, typed) ??
      impossible('Dice', `${purpose} needs one face for each of ${formatDice(dice)}, joined by +.`)
    );
  }

  /** An entry's number needed is that of its first check. */
  check({ purpose, dice, passes, better, needs, wording, working }: Check): { roll: number; passed: boolean } {
    const { facts, outlook } = this.play.log;
    if (outlook.needs === undefined) {
      facts.needs = needs;
      if (working) facts.needsWorking = working;
      outlook.needs = wording;
      outlook.odds ??= chanceOf(dice, passes) ** (outlook.rollsNeeded ?? 1);
    }
    const verdicts = [
      { words: '=pass', label: 'Pass' },
      { words: '=fail', label: 'Fail' },
    ];
    const typed = this.ask(dice, `${purpose}, needs ${wording}`, totalsOf(dice).length > 0 ? totalsOf(dice) : verdicts);
    const worstFirst = better === 'high' ? span(...boundsOf(dice)) : span(...boundsOf(dice)).reverse();
    const roll =
      typed === 'pass'
        ? worstFirst.find(passes)
        : typed === 'fail'
          ? worstFirst.findLast((total) => !passes(total))
          : parseRoll(dice, typed);
    if (roll === undefined) cannotMake(dice, typed, purpose);
    return { roll, passed: passes(roll) };
  }

  /** Nothing typed may go unused: a spare roll usually means that one was given for the wrong thing. */
  expectNoRollsLeft(): void {
    const { left } = this.answers;
    if (left.length > 0)
      mistake(`Nothing needs the roll "${left.join(',')}". Take it off, or join the faces of one roll with +.`);
  }

  private ask(dice: Dice, purpose: string, options: Option[]): string {
    const bare = formatDice({ ...dice, plus: 0 });
    const typed = this.answers.take(dice) ?? stop({ kind: 'question', prompt: purpose, dice: bare, cue: '=', options });
    (this.play.log.facts.rolls ??= []).push(`${bare}: ${typed}`);
    return typed;
  }
}

function cannotMake(dice: Dice, typed: string, purpose: string): never {
  const [least, most] = boundsOf(dice);
  return impossible(
    'Dice',
    `"${typed}" cannot be the roll for ${purpose}: ${formatDice({ ...dice, plus: 0 })} makes ${least} to ${most}.`,
  );
}

/** A button for each total, where there are few enough. */
function totalsOf(dice: Dice): Option[] {
  const totals = span(...boundsOf(dice));
  return totals.length > 20 ? [] : totals.map((total) => ({ words: `=${total}`, label: String(total) }));
}
