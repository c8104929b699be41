import type { Ruleset } from '../ruleset';
import type { Campaign } from '../state/campaign';
import { percentile } from './percentile';

export const RULESETS: readonly Ruleset[] = [percentile];

export function rulesetNamed(id: string): Ruleset | undefined {
  return RULESETS.find((ruleset) => ruleset.id === id);
}

export function rulesetOf({ rules }: Pick<Campaign, 'rules'>): Ruleset {
  const ruleset = rulesetNamed(rules);
  if (!ruleset) throw new Error(`No ruleset "${rules}"`);
  return ruleset;
}
