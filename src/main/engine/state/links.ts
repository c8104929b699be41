import { catalogueOf } from '../catalogue';
import { LIMITS } from '../limits';
import { rulesetNamed } from '../rulesets';
import { formatNumber } from '../values/quantities';
import { allCharacters, findCharacter, type Campaign } from './campaign';

/** What a schema cannot say: that ids lead somewhere, and that the ruleset knows every name. */
export function findBrokenLink(campaign: Campaign): string | undefined {
  const ruleset = rulesetNamed(campaign.rules);
  if (!ruleset) return `it is for the ruleset "${campaign.rules}", which this version does not have`;
  const { processNamed, settings } = catalogueOf(ruleset);
  const everyone = allCharacters(campaign);
  const encounters = Object.values(campaign.encounters);
  const mentioned = [
    ...encounters.flatMap(({ order }) => order),
    ...Object.values(campaign.owed).map(({ who }) => who),
  ];
  const records = [campaign.characters, campaign.away, campaign.encounters, campaign.owed, campaign.reminders];
  const checks: [boolean, string][] = [
    [everyone.length > LIMITS.characters, `it has more than ${formatNumber(LIMITS.characters)} characters`],
    [
      records.some((record) =>
        Object.entries(record).some(([id, item]) => id !== item.id || Number(id) >= campaign.nextId),
      ),
      'something is filed under the wrong id',
    ],
    [campaign.running !== null && !(campaign.running in campaign.encounters), 'its running encounter is missing'],
    [!(campaign.session in campaign.sessions), 'its present session is missing'],
    [mentioned.some((id) => !findCharacter(campaign, id)), 'it refers to a character who is missing'],
    [
      everyone.some(({ effects }) => effects.some(({ process }) => !processNamed.has(process))),
      'it has an effect that the ruleset does not know',
    ],
    [
      settings.some(({ key, initial }) => typeof (campaign.settings[key] ?? initial) !== typeof initial),
      'one of its house values is of the wrong kind',
    ],
  ];
  return checks.find(([isBroken]) => isBroken)?.[1];
}
