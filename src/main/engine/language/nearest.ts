/** The words that share most letters with a mistyped one. */
export function nearest(word: string, words: readonly string[]): string[] {
  const typed = word.toLowerCase();
  const likeness = (other: string): number =>
    Array.from(typed.slice(0, 40), (_, at) => other.includes(typed.slice(at, at + 2)) && at < typed.length - 1).filter(
      Boolean,
    ).length +
    (other.startsWith(typed.charAt(0)) ? 1.5 : 0) -
    Math.abs(other.length - typed.length) / 10;
  return words.toSorted((a, b) => likeness(b.toLowerCase()) - likeness(a.toLowerCase())).slice(0, 5);
}
