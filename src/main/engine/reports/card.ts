import { capitalise, formatOdds } from '../basics/text';
import { spokenValue } from '../language/spoken';
import { UPP, uppOf } from '../rules/common-keys';
import { figure, has, setValue } from '../rules/figures';
import type { Play } from '../rules/play';
import type { Cell } from '../rules/settings';
import { copyCharacter, type Character, type Editable } from '../state/character';
import { cellOf, formatCell } from '../views/cells';
import { powersOf, priceNote, quotesFor, type Quote } from '../views/quotes';
import { weaponsOf } from './firefight';
import { prose, section, table, type Block, type Report } from './report';
import { figuresBeyondColumns } from './summary';

/** A card is kept from week to week, so it shows someone rested and unhurt. */
function rested(play: Play, character: Character): Character {
  const fresh: Editable = { ...copyCharacter(character), effects: [], status: 'ok', activity: 'awake' };
  for (const key of play.keys) if (key.lasting && has(fresh, key)) setValue(fresh, key, figure(character, key.lasting));
  for (const { name, passing } of play.keys) if (passing) Reflect.deleteProperty(fresh.figures, name);
  return fresh;
}

/** What a cost that varies is given for: "500 g, 10 degrees". */
function exampleOf({ base }: Play, { action }: Quote): string {
  const values = action.fields.flatMap((field) => (field.example ? [spokenValue(field, field.example, base)] : []));
  return values.length > 0 ? `Cost shown: ${values.join(', ')}.` : '';
}

function powersTable(play: Play, psion: Character): Block[] {
  const { base, ruleset } = play;
  const ranges = ruleset.range.bands(play);
  const byRange = ranges.map((range) => quotesFor(base, psion, undefined, range));
  const [quotes = []] = byRange;
  if (quotes.length === 0) return [];
  const costOf = (quote: Quote | undefined): string =>
    quote?.cost === undefined ? '–' : quote.obstacles.length > 0 ? `(${quote.cost})` : String(quote.cost);
  const rows = quotes.map((quote, index) => [
    `${quote.action.label}${priceNote(play, quote) && ` (${priceNote(play, quote)})`}`,
    quote.needs ?? '',
    quote.odds === undefined ? '' : formatOdds(quote.odds),
    ...byRange.map((each) => costOf(each[index])),
    [quote.action.help, exampleOf(play, quote)].filter(Boolean).join(' '),
  ]);
  const hasBrackets = byRange.flat().some(({ cost, obstacles }) => cost !== undefined && obstacles.length > 0);
  const heads = ranges.map((range) => (ranges.length > 1 ? ruleset.range.field.type.format(range, base) : 'Cost'));
  return [
    ...section(
      `Powers${ranges.length > 1 ? ', and their cost up to each range' : ''}`,
      table(['Power', 'Needs', 'Odds', ...heads, 'What it does'], rows, 'What it does'),
    ),
    ...prose(
      `At full strength, against an average target.${hasBrackets ? ' The rules would refuse a cost in brackets.' : ''}`,
    ),
  ];
}

/** Each is turned on its side, so that fifteen rows take two lines. */
function tablesFor(play: Play, psion: Character): Block[] {
  const known = new Set(powersOf(play.base, psion).map(({ name }) => name));
  const textOf = (cell: Cell = ''): string =>
    typeof cell === 'object' ? cell.type.format(play.rule(cell), play.base) : String(cell);
  return play.ruleset.tables
    .filter(({ powers = [] }) => powers.some((name) => known.has(name)))
    .flatMap(({ title, columns, rows }) => {
      const [head = [], ...rest] = columns.map((name, index) => [name, ...rows.map((row) => textOf(row[index]))]);
      return section(title, table(head, rest));
    });
}

export function cardOf(play: Play, character: Character): Report {
  const { base, ruleset } = play;
  const fresh = rested(play, character);
  const powers = powersTable(play, fresh);
  const scores = ruleset.columns.flatMap((column) => {
    const cell = cellOf(column, fresh.figures);
    const value = 'normal' in cell ? String(cell.normal) : formatCell(cell);
    return value && column.key !== UPP ? [`${column.label} ${value}`] : [];
  });
  const sheet = [...scores, ...figuresBeyondColumns(ruleset, fresh.figures)];
  return {
    title: character.name,
    subtitle: [
      powers.length > 0 ? "Psion's card" : `${capitalise(ruleset.noun)} card`,
      base.name,
      ruleset.name,
      play.keys.includes(UPP) && uppOf(fresh.figures),
      ruleset.standing(play, fresh)[0],
    ]
      .filter(Boolean)
      .join(' · '),
    fileName: `${character.name} card`,
    isCompact: true,
    blocks: [...prose(sheet.join(', ')), ...weaponsOf(play, [fresh]), ...powers, ...tablesFor(play, fresh)],
  };
}
