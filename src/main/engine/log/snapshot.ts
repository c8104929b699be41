import type { Play } from '../rules/play';
import type { Character, Figures, Id } from '../state/character';
import type { Change, Entry } from '../state/log';

/** Everything about a character that the log keeps a before and after of. */
export function snapshotOf(play: Play, character: Character): Figures {
  const { name, side, pc, hidden, status, activity } = character;
  const snapshot: Figures = { ...character.figures, name, side, pc, hidden, status, activity };
  // Each has a key of its own, so that one more does not log all the others again.
  for (const effect of character.effects) {
    const as = play.processOf(effect).shown;
    if (as) snapshot[`${as}:${effect.label}`] = true;
  }
  return snapshot;
}

/** The labels of the effects or the conditions among these keys of a snapshot. */
export function labelsAmong(keys: readonly string[], as: 'effect' | 'condition'): string[] {
  return keys.flatMap((key) => (key.startsWith(`${as}:`) ? [key.slice(as.length + 1)] : []));
}

/** Conditions, then effects. */
export function runningIn(snapshot: Figures): string[] {
  return (['condition', 'effect'] as const).flatMap((as) => labelsAmong(Object.keys(snapshot), as));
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
