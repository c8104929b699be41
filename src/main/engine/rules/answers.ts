import type { Roll } from '../state/line';
import type { Dice, Roller } from '../values/dice';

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
  /** Every roll that has been used, however it came. */
  readonly used: Roll[] = [];
  readonly left: string[];
  /** A preview has gone past a choice that the table would be asked. */
  hasPassedChoice = false;
  /** How many reactions the line has come to. */
  reactions = 0;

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
