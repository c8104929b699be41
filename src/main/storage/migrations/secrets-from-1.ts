import { mapValues } from '../../engine/basics/records';
import { rulesetOf } from '../../engine/rulesets';
import { findCharacter, type Campaign } from '../../engine/state/campaign';
import type { Id, Scalar } from '../../engine/state/character';
import { isDeed } from '../../engine/state/log';
import type { Logged, OldEntry } from './log-from-1';

// Format 1 kept the players' sentence with each entry, and no record of why it left something out.

const PERSONA = ['name', 'hidden', 'pc'];

/** Works out each entry's secrecy from what the players were told, and remembers the deleted as they last stood. */
export class OldSecrets {
  /** Secret entries that put a condition on their actor, which only the referee's word can now keep back. */
  readonly hidden: Record<Id, false> = {};
  private readonly seenPowers: Set<string>;

  constructor(private readonly campaign: Campaign) {
    this.seenPowers = new Set(rulesetOf(campaign).actions.flatMap(({ isSeen, label }) => (isSeen ? [label] : [])));
  }

  withSecrecy({ cast, log }: Logged): OldEntry[] {
    const then = mapValues(cast, (figures) => ({ ...figures }));
    return log.map(({ told, ...entry }) => {
      for (const { who, key, to } of entry.changes)
        if (then[who] && PERSONA.includes(key)) then[who][key] = to as Scalar;
      const { id, kind, actor = '', action, involves } = entry;
      const unseen = involves.filter((who) => then[who]?.hidden ?? told === undefined);
      const isPc = then[actor]?.pc ?? findCharacter(this.campaign, actor)?.pc;
      const wasUntold =
        isDeed({ kind }) &&
        ![' ', '.'].some((next) => told?.includes(`: ${action}${next}`)) &&
        !unseen.includes(entry.target ?? '');
      const isSecret = wasUntold || (kind === 'psi' && !isPc && !this.seenPowers.has(action ?? ''));
      const isOwnCondition = ({ who, key, to }: OldEntry['changes'][number]): boolean =>
        wasUntold && who === actor && key.startsWith('condition:') && to === true && !unseen.includes(actor);
      if (entry.changes.some(isOwnCondition)) this.hidden[id] = false;
      return {
        ...entry,
        changes: entry.changes.map((change) => (isOwnCondition(change) ? { ...change, to: id } : change)),
        ...(isSecret && { secret: true }),
        ...(unseen.length > 0 && { unseen }),
      };
    });
  }

  departedFrom(scenes: readonly Logged[]): Campaign['departed'] {
    const facts = scenes.flatMap(({ cast, log }) => [
      ...Object.entries(cast).map(([who, figures]) => ({
        id: log.find(({ joined }) => joined?.includes(who))?.id,
        who,
        figures,
      })),
      ...log.flatMap(({ id, changes }) =>
        changes
          .filter(({ key }) => PERSONA.includes(key))
          .map(({ who, key, to }) => ({ id, who, figures: { [key]: to } })),
      ),
    ]);
    const last: Record<Id, Record<string, unknown>> = {};
    for (const { who, figures } of facts.sort((a, b) => Number(a.id ?? 0) - Number(b.id ?? 0)))
      if (!findCharacter(this.campaign, who)) last[who] = { ...last[who], ...figures };
    return mapValues(last, ({ name, hidden, pc }) => ({
      name: String(name ?? 'Someone deleted'),
      alias: '',
      hidden: hidden !== false,
      pc: pc === true,
      normals: {},
    }));
  }
}
