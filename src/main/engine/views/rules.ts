import { titleOf } from '../basics/text';
import type { Play } from '../rules/play';
import type { Cell, Origin, Setting } from '../rules/settings';
import { field } from '../values/field';
import { storedFields } from '../verbs/custom-powers';
import { controlOf, shownIn, type Control } from './forms';

export interface RuleCell {
  text: string;
  origin: Origin;
  /** Present where the referee can change it. */
  setting?: Control & { initial: string };
}

export interface RulesView {
  name: string;
  credit: string;
  tables: { title: string; note?: string; origin: Origin; columns: string[]; rows: RuleCell[][] }[];
  rulings: { topic: string; reading: string; cell?: RuleCell }[];
  powers: { name: string; label: string; terms: string; values: Record<string, string> }[];
  changed: number;
}

function settingCell(play: Play, setting: Setting): RuleCell {
  const asField = field(setting.key, setting.type, { label: setting.key });
  const format = (value: unknown): string => setting.type.format(value as never, play.base);
  return {
    text: format(play.rule(setting)),
    origin: setting.key in play.base.settings ? 'yours' : setting.origin,
    setting: { ...controlOf(play.base, asField), initial: format(setting.initial) },
  };
}

export function rulesOf(play: Play): RulesView {
  const { base, ruleset } = play;
  const cellOf = (cell: Cell, origin: Origin): RuleCell =>
    typeof cell === 'object' ? settingCell(play, cell) : { text: String(cell), origin };
  return {
    name: ruleset.name,
    credit: ruleset.credit,
    tables: ruleset.tables.map((table) => ({
      ...table,
      rows: table.rows.map((row) => row.map((cell) => cellOf(cell, table.origin))),
    })),
    rulings: ruleset.rulings.map(([topic, reading, setting]) => ({
      topic,
      reading,
      cell: setting && settingCell(play, setting),
    })),
    powers: base.powers.map(({ name, values }) => {
      const words = storedFields(ruleset)
        .filter((each) => each.name in values)
        .map((each) => [each.name, shownIn(base, each, values[each.name])] as const);
      return {
        name,
        label: titleOf(name),
        terms: words.map((pair) => pair.join(' ')).join(', '),
        values: { name, was: name, new: '', ...Object.fromEntries(words) },
      };
    }),
    changed: Object.keys(base.settings).length,
  };
}
