import { unquote } from '../values/quoting';
import { span } from '../basics/sums';
import { fold } from '../basics/text';

/** Words that mean much the same as a verb or a field. They are offered, and never run. */
const KIN: Record<string, string> = {
  attack: 'shoot fire hit stab slash punch kick swing burst',
  fire: 'shoot attack hit',
  move: 'go run walk charge advance retreat flee approach',
  hurt: 'damage wound injure harm',
  mend: 'heal cure bandage',
  hold: 'delay ready',
  dodge: 'duck evade',
  block: 'parry',
  draw: 'equip wield swap',
  reload: 'load',
  delete: 'destroy erase',
  add: 'new create spawn',
  start: 'begin fight',
  end: 'finish',
  next: 'pass skip done',
  dose: 'drug inject take',
  amend: 'edit correct fix',
  enhance: 'boost',
  teleport: 'tp jump',
  lift: 'tk',
  telekinesis: 'tk',
  av: 'armour armor',
};

/** A word, and what it would be without the ending of `shoots` or `punches`. */
export const stemsOf = (word: string): string[] => [
  ...new Set([word, word.replace(/s$/, ''), word.replace(/es$/, '')]),
];

/** Letters changed, added, dropped or swapped. */
function editsBetween(one: string, other: string): number {
  const rows = [span(0, other.length)];
  const at = (row: number, column: number): number => rows[row]?.[column] ?? Infinity;
  for (let row = 1; row <= one.length; row++) {
    rows.push([row]);
    for (let column = 1; column <= other.length; column++) {
      const isSwap = one[row - 1] === other[column - 2] && one[row - 2] === other[column - 1];
      const changed = at(row - 1, column - 1) + Number(one[row - 1] !== other[column - 1]);
      rows[row]?.push(
        Math.min(
          changed,
          at(row - 1, column) + 1,
          at(row, column - 1) + 1,
          isSwap ? at(row - 2, column - 2) + 1 : Infinity,
        ),
      );
    }
  }
  return at(one.length, other.length);
}

/** The words that are near a mistyped one, in meaning or in spelling. A slip in the start of a word counts too. */
export function nearest(word: string, words: readonly string[]): string[] {
  const typed = fold(word).slice(0, 40);
  const most = typed.length < 3 ? 0 : typed.length < 7 ? 1 : 2;
  const starts = new Map<string, number>();
  const editsTo = (other: string): number => {
    if (Math.abs(other.length - typed.length) > most) return Infinity;
    // A crowd's names mostly start alike.
    return starts.get(other) ?? (starts.set(other, editsBetween(typed, other)).get(other) as number);
  };
  const gap = (shown: string): number => {
    const other = fold(unquote(shown));
    if (Object.hasOwn(KIN, other) && KIN[other]?.split(' ').some((kin) => stemsOf(typed).includes(kin))) return 0;
    if (other[0] !== typed[0] && other[1] !== typed[1] && other[0] !== typed[1] && other[1] !== typed[0])
      return Infinity;
    return Math.min(editsTo(other), typed.length > 3 ? editsTo(other.slice(0, typed.length)) + 0.25 : Infinity);
  };
  return words
    .map((each) => ({ each, gap: gap(each) }))
    .filter(({ gap: edits }) => edits < most + 1)
    .sort((a, b) => a.gap - b.gap)
    .slice(0, 5)
    .map(({ each }) => each);
}
