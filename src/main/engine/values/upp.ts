import { clamp } from '../basics/sums';

export const CHARACTERISTICS = ['str', 'dex', 'end', 'int', 'edu', 'soc'] as const;
export type Characteristic = (typeof CHARACTERISTICS)[number];

// Traveller notation skips I and O.
const DIGITS = '0123456789ABCDEFGHJKLMNPQRSTUVWXYZ';

export function formatDigit(score: number): string {
  return DIGITS.charAt(clamp(score, 0, DIGITS.length - 1));
}

/** Six scores, or seven where PSI follows a hyphen. */
export function parseUpp(text: string): number[] | undefined {
  if (!/^[0-9A-HJ-NP-Z]{6}(-[0-9A-HJ-NP-Z])?$/i.test(text)) return undefined;
  return Array.from(text.toUpperCase().replace('-', ''), (digit) => DIGITS.indexOf(digit));
}

export function formatUpp(scores: readonly number[]): string {
  const digits = scores.map(formatDigit).join('');
  return digits.length > 6 ? `${digits.slice(0, 6)}-${digits.slice(6)}` : digits;
}

export function characteristicDm(score: number): number {
  return Math.floor(score / 3) - 2;
}
