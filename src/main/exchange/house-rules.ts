// A campaign's changed settings and custom powers, as a file to share.
import * as z from 'zod';
import { attempt } from '../engine/basics/stop';
import { verbNamed } from '../engine/language/vocabulary';
import { catalogueOf } from '../engine/rules/catalogue';
import type { Play } from '../engine/rules/play';
import type { Setting } from '../engine/rules/settings';
import type { Preset } from '../engine/state/campaign';
import { figuresSchema, type Figures, type Scalar } from '../engine/state/character';
import type { Field } from '../engine/values/field';
import { powerName, storedFields } from '../engine/verbs/custom-powers';
import { Rejected, type BadRecord } from './record';

export const HOUSE_RULES = 'second-sight house rules';

const fileSchema = z.object({
  kind: z.literal(HOUSE_RULES),
  rules: z.string(),
  settings: figuresSchema,
  powers: z.record(z.string(), figuresSchema),
});

export type HouseRule = { says: string } & ({ setting: Setting; value: Scalar } | { power: Preset });

/** Values are written as they would be typed, so the file can be read and edited by hand. */
export function houseRulesOf(play: Play): string {
  const { base, ruleset } = play;
  const typed = (fields: readonly Pick<Field, 'name' | 'type'>[], values: Figures): Figures =>
    Object.fromEntries(
      fields.filter(({ name }) => name in values).map(({ name, type }) => [name, type.format(values[name], base)]),
    );
  const settings = typed(
    catalogueOf(ruleset).settings.map(({ key, type }) => ({ name: key, type })),
    base.settings,
  );
  const powers = Object.fromEntries(
    base.powers.map(({ name, values }) => [name, typed(storedFields(ruleset), values)]),
  );
  return `${JSON.stringify({ kind: HOUSE_RULES, rules: ruleset.id, settings, powers }, null, 2)}\n`;
}

function read(play: Play, type: Field['type'] | undefined, text: Scalar): Scalar | undefined {
  const value = attempt(() => type?.parse(String(text), play.base));
  return typeof value === 'object' ? undefined : (value as Scalar | undefined);
}

function readPower(play: Play, typed: string, given: Figures): HouseRule | BadRecord {
  const where = `the power "${typed}"`;
  const name = read(play, powerName, typed);
  const isOwn = play.base.powers.some((power) => power.name === name);
  if (typeof name !== 'string' || (!isOwn && verbNamed(play.base, name)))
    return { where, problem: 'that name cannot be used.' };
  const values: Figures = {};
  for (const [key, text] of Object.entries(given)) {
    const value = read(play, storedFields(play.ruleset).find((each) => each.name === key)?.type, text);
    if (value === undefined) return { where, problem: `"${text}" does not fit ${key}.` };
    values[key] = value;
  }
  return {
    power: { name, values },
    says: `${isOwn ? 'Replaces your power' : 'Adds the power'} ${name}: ${Object.entries(given)
      .map((pair) => pair.join(' '))
      .join(', ')}`,
  };
}

export function readHouseRules(play: Play, json: unknown): (HouseRule | BadRecord)[] {
  const { data } = fileSchema.safeParse(json);
  if (!data) throw new Rejected('it is a house rules file, but a damaged one.');
  if (data.rules !== play.ruleset.id)
    throw new Rejected(`these house rules are for ${data.rules}, and this campaign plays ${play.ruleset.name}.`);
  const settings = Object.entries(data.settings).map(([key, text]): HouseRule | BadRecord => {
    const setting = catalogueOf(play.ruleset).settings.find((each) => each.key === key);
    const value = read(play, setting?.type, text);
    if (!setting || value === undefined)
      return {
        where: `the setting "${key}"`,
        problem: setting ? `"${text}" is not ${setting.type.expects} within its limits.` : 'there is no such setting.',
      };
    return { setting, value, says: `Sets ${key}: ${setting.type.format(play.rule(setting), play.base)} → ${text}` };
  });
  return [...settings, ...Object.entries(data.powers).map(([name, values]) => readPower(play, name, values))];
}
