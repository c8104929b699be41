import type { Play } from './play';
import type { Character, Figures, Id } from './state/character';
import type { Change, Entry } from './state/log';

/** Everything about a character that the log keeps a before and after of. */
export function snapshotOf(play: Play, character: Character): Figures {
  const { name, side, pc, hidden, status, activity } = character;
  const shown = { effect: [] as string[], condition: [] as string[] };
  for (const effect of character.effects) {
    const as = play.processOf(effect).shown;
    if (as) shown[as].push(effect.label);
  }
  return {
    ...character.figures,
    name,
    side,
    pc,
    hidden,
    status,
    activity,
    effects: shown.effect.join(', '),
    conditions: shown.condition.join(', '),
  };
}

export function changesBetween(who: Id, before: Figures, after: Figures): Change[] {
  const changes: Change[] = [];
  for (const key in after) {
    if (before[key] !== after[key]) changes.push({ who, key, from: before[key] ?? null, to: after[key] ?? null });
  }
  for (const key in before) {
    if (!(key in after)) changes.push({ who, key, from: before[key] ?? null, to: null });
  }
  return changes;
}

/** The cast's figures after these entries. It reads the log's facts and reruns no rule. */
export function foldLog(cast: Readonly<Record<Id, Figures>>, log: readonly Entry[]): Record<Id, Figures> {
  const folded = Object.fromEntries(Object.entries(cast).map(([id, figures]) => [id, { ...figures }]));
  for (const entry of log) {
    for (const { who, key, to } of entry.changes) {
      const figures = folded[who];
      if (figures && to === null) Reflect.deleteProperty(figures, key);
      else if (figures && to !== null) figures[key] = to;
    }
  }
  return folded;
}
