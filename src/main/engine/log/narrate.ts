import type { Play } from '../rules/play';
import type { Id, Scalar } from '../state/character';
import { isDeed, type Change, type Entry } from '../state/log';
import { labelsAmong } from './snapshot';

export function formatFigure(value: Scalar | null | undefined): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  return value === null || value === undefined || value === '' ? 'none' : String(value);
}

const STATUS_WORDS: Record<string, string> = {
  ok: 'can act again',
  incapacitated: 'is incapacitated',
  unconscious: 'is unconscious',
  dead: 'is dead',
  feral: 'has gone feral',
};

interface Scope {
  /** Spell out the quiet keys too. */
  all?: boolean;
  /** Only what the players may know. */
  forPlayers?: boolean;
}

function describeChange(play: Play, { key: name, from, to }: Change, { all, forPlayers }: Scope): string[] {
  const isNormal = name.endsWith('.normal');
  const key = play.keyNamed(name.replace(/\.normal$/, ''));
  if (!key || name === 'status' || (key.quiet && !all) || (forPlayers && !key.lasting)) return [];
  return [
    `${isNormal ? 'normal ' : ''}${key.label} ${formatFigure(from ?? key.absent)} → ${formatFigure(to ?? key.absent)}`,
  ];
}

/** "Ilya: Psi 12 → 2. Vesh is unconscious." */
export function describeChanges(play: Play, changes: readonly Change[], scope: Scope = {}): string[] {
  const byCharacter = new Map<Id, Change[]>();
  for (const change of changes) byCharacter.set(change.who, [...(byCharacter.get(change.who) ?? []), change]);

  return [...byCharacter].flatMap(([id, own]) => {
    const character = play.peek(id);
    if (!character || (scope.forPlayers && character.hidden)) return [];
    const { name, pc } = character;
    const figures = scope.forPlayers && !pc ? [] : own.flatMap((change) => describeChange(play, change, scope));
    const status = own.find((change) => change.key === 'status');
    const begun = own.filter(({ to }) => scope.forPlayers && to).map(({ key }) => key);
    const conditions = labelsAmong(begun, 'condition').join(', ');
    return [
      ...(figures.length > 0 ? [`${name}: ${figures.join(', ')}.`] : []),
      ...(conditions ? [`${name}: ${conditions}.`] : []),
      ...(status ? [`${name} ${STATUS_WORDS[String(status.to)]}.`] : []),
    ];
  });
}

/**
 * The players' account is built from an entry's facts alone. No sentence written for the referee
 * goes into it, so none can carry a secret across.
 */
export function tellPlayers(play: Play, entry: Omit<Entry, 'text'>, isSecret: boolean): string {
  const visible = (id: Id | undefined): string | undefined =>
    id === undefined || play.peek(id)?.hidden ? undefined : play.nameOf(id);
  const actor = visible(entry.actor);
  const target = visible(entry.target);
  const result = entry.result ? (entry.result === 'pass' ? ' (success)' : ' (failure)') : '';
  const isOpen = actor && isDeed(entry) && !isSecret && (entry.target === undefined || target);
  const deed = isOpen ? [`${actor}: ${entry.action}${target ? ` on ${target}` : ''}${result}.`] : [];
  return [...deed, ...describeChanges(play, entry.changes, { forPlayers: true })].join(' ');
}
