/** One term of a sum that the referee is shown. */
export interface Part {
  amount: number;
  why?: string;
}

export function sum(amounts: readonly number[]): number {
  return amounts.reduce((total, amount) => total + amount, 0);
}

export function totalOf(parts: readonly Part[]): number {
  return sum(parts.map((part) => part.amount));
}

/** "65 − 14 twice INT − 10 defence". */
export function formatWorking(parts: readonly Part[]): string {
  return parts
    .map(({ amount, why }, index) => {
      const sign = amount < 0 ? '− ' : index > 0 ? '+ ' : '';
      return `${sign}${Math.abs(amount)}${why ? ` ${why}` : ''}`;
    })
    .join(' ');
}

export function nonZero(parts: readonly Part[]): Part[] {
  return parts.filter((part) => part.amount !== 0);
}

/** Rounds a part-unit up, without charging for floating-point dust. */
export function roundUp(amount: number): number {
  return Math.max(0, Math.ceil(amount - 1e-9));
}

export function clamp(amount: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, amount));
}

export function span(from: number, to: number): number[] {
  // Every quote of the odds comes here, and `Array.from` takes many times as long.
  const numbers: number[] = [];
  for (let number = from; number <= to; number++) numbers.push(number);
  return numbers;
}
