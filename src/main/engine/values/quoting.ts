import { isUnit } from './quantities';

export function unquote(text: string): string {
  if (!text.startsWith('"')) return text;
  return text.replace(/^"((?:[^"\\]|\\[^])*)"?/, (_, inner: string) => inner.replace(/\\([^])/g, '$1'));
}

export function quote(text: string): string {
  return /^\p{L}[\p{L}\p{N}'._-]*$/u.test(text) && !isUnit(text) ? text : alwaysQuote(text);
}

export function alwaysQuote(text: string): string {
  return `"${text.replace(/[“”„]/g, '"').replace(/["\\]/g, '\\$&')}"`;
}

/** Splits at commas that are outside quotes. */
export function splitList(text: string): string[] {
  return text.match(/(?:"(?:[^"\\]|\\[^])*"?|[^,"])+/g) ?? [];
}
