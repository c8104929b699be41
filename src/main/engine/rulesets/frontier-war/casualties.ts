import { span } from '../../basics/sums';
import type { JudgedDie } from '../../values/dice';

type Faces = JudgedDie[];

export function judged(faces: readonly number[], counts: number): Faces {
  return faces.map((face) => ({ face, fate: face >= counts ? 'counts' : 'miss' }));
}

/** Each defence die that counts takes the highest attack die that it can, which cancels as many as can be. */
export function matchDice(
  attack: readonly number[],
  defence: readonly number[],
  counts: number,
): { attack: Faces; defence: Faces; casualties: number } {
  const laidOut = (faces: readonly number[]): Faces =>
    judged(
      faces.toSorted((a, b) => b - a),
      counts,
    );
  const [attackers, defenders] = [laidOut(attack), laidOut(defence)];
  for (const defender of defenders.filter(({ fate }) => fate === 'counts')) {
    const stopped = attackers.find(({ face, fate }) => fate === 'counts' && face <= defender.face);
    if (stopped) stopped.fate = 'cancelled';
    defender.fate = stopped ? 'cancelled' : 'miss';
  }
  return {
    attack: attackers,
    defence: defenders,
    casualties: attackers.filter(({ fate }) => fate === 'counts').length,
  };
}

export interface Pool {
  amount: number;
  sides: number;
}

/** The chance of each number of successes, from none up. */
export function binomial(tries: number, chance: number): number[] {
  let chances = [1];
  for (let done = 0; done < tries; done++)
    chances = span(0, done + 1).map((hits) => (chances[hits] ?? 0) * (1 - chance) + (chances[hits - 1] ?? 0) * chance);
  return chances;
}

/**
 * The exact chance of each number of casualties. They equal the largest lead that attack dice have over
 * defence dice among those showing any given face or more, so the faces are dealt out from the top down.
 */
export function casualtyChances(attack: Pool, defence: Pool, counts: number): number[] {
  const size = attack.amount + 1;
  // A state is the defence dice dealt, the attack dice dealt, and the largest lead so far.
  const stateOf = (defended: number, attacked: number, lead: number): number =>
    (defended * size + attacked) * size + lead;
  let states = new Float64Array((defence.amount + 1) * size * size);
  states[0] = 1;

  const deal = (pool: Pool, face: number): void => {
    if (face > pool.sides) return;
    const showing = span(0, pool.amount).map((dealt) => binomial(pool.amount - dealt, 1 / face));
    const next = new Float64Array(states.length);
    for (let state = 0; state < states.length; state++) {
      const chance = states[state];
      if (!chance) continue;
      const [defended, attacked, lead] = [
        Math.floor(state / size / size),
        Math.floor(state / size) % size,
        state % size,
      ];
      showing[pool === attack ? attacked : defended]?.forEach((share, more) => {
        const to =
          pool === attack
            ? stateOf(defended, attacked + more, Math.max(lead, attacked + more - defended))
            : stateOf(defended + more, attacked, lead);
        next[to] = (next[to] ?? 0) + chance * share;
      });
    }
    states = next;
  };
  for (const face of span(counts, Math.max(attack.sides, defence.sides)).reverse()) {
    deal(defence, face);
    deal(attack, face);
  }

  const chances = Array<number>(size).fill(0);
  states.forEach((chance, state) => (chances[state % size] = (chances[state % size] ?? 0) + chance));
  return chances;
}
