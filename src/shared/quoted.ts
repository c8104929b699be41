// Reading quoted names, which main does for lines and the window for its lists.
export function unquote(text: string): string {
  if (!text.startsWith('"')) return text;
  return text.replace(/^"((?:[^"\\]|\\[^])*)"?/, (_, inner: string) => inner.replace(/\\([^])/g, '$1'));
}

/** Splits at commas that are outside quotes. */
export function splitList(text: string): string[] {
  return text.match(/(?:"(?:[^"\\]|\\[^])*"?|[^,"])+/g) ?? [];
}
