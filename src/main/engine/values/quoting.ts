import { isUnit } from './quantities';

export { splitList, unquote } from '../../../shared/quoted';

export function quote(text: string): string {
  return /^\p{L}[\p{L}\p{N}'._-]*$/u.test(text) && !isUnit(text) ? text : alwaysQuote(text);
}

export function alwaysQuote(text: string): string {
  return `"${text.replace(/[“”„]/g, '"').replace(/["\\]/g, '\\$&')}"`;
}
