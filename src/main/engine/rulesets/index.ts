import type { Ruleset } from '../rules/ruleset';
import type { Campaign } from '../state/campaign';
import { cepheus334 } from './cepheus-334';
import { fatigue } from './fatigue';
import { frontierWar } from './frontier-war';
import { percentile } from './percentile';
import { reach } from './reach';

export const RULESETS: readonly Ruleset[] = [percentile, fatigue, reach, cepheus334, frontierWar];

export function rulesetNamed(id: string): Ruleset | undefined {
  return RULESETS.find((ruleset) => ruleset.id === id);
}

export function rulesetOf({ rules }: Pick<Campaign, 'rules'>): Ruleset {
  const ruleset = rulesetNamed(rules);
  if (!ruleset) throw new Error(`No ruleset "${rules}"`);
  return ruleset;
}
