export interface Target {
  text: string;
  most: number;
}

export const within = (most: number, unit = 'ms'): Target => ({ text: `≤ ${most} ${unit}`, most });
export const times = (factor: number, base: number, of = 'floor'): Target => ({
  text: `≤ ${factor}× ${of}`,
  most: factor * base,
});

export function heading(): void {
  console.log('| What | Measured | Target | |\n|---|---|---|---|');
}

/** Prints a row of a Markdown table, ready for docs/performance.md. */
export function report(what: string, value: number, target?: Target, unit = 'ms'): void {
  const format = (amount: number): string => `${amount.toFixed(amount < 20 ? 1 : 0)} ${unit}`;
  const limit = target ? `${target.text}${target.text.includes('×') ? ` (${format(target.most)})` : ''}` : '';
  const verdict = !target
    ? ''
    : value <= target.most
      ? 'met'
      : `missed by ${Math.round((value / target.most - 1) * 100)}%`;
  console.log(`| ${what} | ${format(value)} | ${limit} | ${verdict} |`);
}
