import { formatOdds } from '../basics/text';
import { UPP, uppOf } from '../rules/common-keys';
import { figure, has, setValue } from '../rules/figures';
import type { Play } from '../rules/play';
import { copyCharacter, type Character, type Editable } from '../state/character';
import { priceNote, quotesFor, type Quote } from '../views/quotes';
import { fightingSkillsIn, weaponsOf } from './firefight';
import { section, table, type Report } from './report';

/** A card is kept from week to week, so it shows the psion rested and unhurt. */
function rested(play: Play, character: Character): Character {
  const fresh: Editable = { ...copyCharacter(character), effects: [], status: 'ok', activity: 'awake' };
  for (const key of play.keys) if (key.lasting && has(fresh, key)) setValue(fresh, key, figure(character, key.lasting));
  return fresh;
}

export function psionCardOf(play: Play, character: Character): Report {
  const { base, ruleset } = play;
  const psion = rested(play, character);
  const { field } = ruleset.range;
  const ranges = ruleset.range.bands(play);
  const byRange = ranges.map((range) => quotesFor(base, psion, undefined, range));
  const quotes = byRange[0] ?? [];
  const costOf = (quote: Quote | undefined): string =>
    quote?.cost === undefined ? '–' : quote.obstacles.length > 0 ? `(${quote.cost})` : String(quote.cost);
  const examples = ({ action }: Quote): string =>
    action.fields
      .flatMap(({ name, type, example }) => (example === undefined ? [] : [`${name} ${type.format(example, base)}`]))
      .join(', ');

  const costs = quotes.map((quote, index) => [
    `${quote.action.label}${priceNote(play, quote) && ` (${priceNote(play, quote)})`}`,
    quote.needs ?? '',
    quote.odds === undefined ? '' : formatOdds(quote.odds),
    ...byRange.map((each) => costOf(each[index])),
  ]);
  const meanings = quotes.map((quote) => [
    quote.action.label,
    quote.action.help.replaceAll('`', ''),
    [quote.needsWorking, examples(quote) && `priced for ${examples(quote)}`].filter(Boolean).join('; '),
  ]);
  const heads = ranges.map((range) => (ranges.length > 1 ? `To ${field.type.format(range, base)}` : 'Cost'));
  const note =
    'The figures are at full strength, against an average target. A cost in brackets is one that the rules would refuse.';
  const armour = ruleset.combat?.armour;
  const worn = armour && figure(psion, armour) > 0 && `${armour.label} ${figure(psion, armour)}`;
  const fighting = [fightingSkillsIn(ruleset, psion.figures), worn].filter(Boolean).join(', ');
  return {
    title: character.name,
    subtitle: [
      "Psion's card",
      base.name,
      ruleset.name,
      play.keys.includes(UPP) && uppOf(psion.figures),
      ruleset.standing(play, psion)[0],
    ]
      .filter(Boolean)
      .join(' · '),
    blocks: [
      { kind: 'text', text: quotes.length > 0 ? note : `${character.name} has no powers.` },
      ...section(
        `Numbers needed, and costs${ranges.length > 1 ? ' by range' : ''}`,
        table(['Power', 'Needs', 'Odds', ...heads], costs),
      ),
      ...section('What they do', table(['Power', 'Effect', 'Working'], meanings)),
      ...weaponsOf(play, [psion]),
      ...(fighting ? [{ kind: 'text', text: fighting } as const] : []),
    ],
  };
}
