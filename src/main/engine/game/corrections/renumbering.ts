import { impossible } from '../../basics/stop';
import { titleOf } from '../../basics/text';
import { fieldsOf, verbNamed } from '../../language/vocabulary';
import { reference } from '../../rules/fields';
import { lineOf, type Line } from '../../rules/line';
import { findCharacter, type Campaign } from '../../state/campaign';
import type { Id } from '../../state/character';
import { storedLineSchema, type PlayedLine, type Reacted, type Roll, type StoredLine } from '../../state/line';
import type { Entry } from '../../state/log';
import type { Field } from '../../values/field';
import { isShapedFor } from '../../values/types';

/** Which entry of its line an entry is, whatever its figures. A clock's entry is known by what it says. */
const roleOf = ({ actor, action, at, text }: Entry, isOfClock: boolean): string =>
  isOfClock ? `${at} ${text}` : `${actor} ${action}`;

/** Everything is numbered in the order that it is made, so a correction gives what follows it new numbers. */
export class Renumbering {
  private readonly ids = new Map<Id, Id>();

  /** Numbers under `firstId` were given before the correction, and stand. */
  constructor(private readonly firstId: number) {}

  of(id: Id): Id | undefined {
    return Number(id) < this.firstId ? id : this.ids.get(id);
  }

  matchMade(was: PlayedLine['made'], is: PlayedLine['made']): void {
    for (const [kind, ids] of Object.entries(was ?? {}))
      for (const [index, id] of ids.entries()) if (is?.[kind]?.[index]) this.ids.set(id, is[kind][index]);
  }

  /** An amended line's entries are matched in order, whoever does what in them. */
  matchEntries(was: readonly Entry[], is: readonly Entry[], by: 'order' | 'deed' | 'clock'): void {
    const open = is.filter(({ kind }) => kind !== 'tick');
    for (const old of was.filter(({ kind }) => kind !== 'tick')) {
      const role = roleOf({ ...old, actor: old.actor && this.of(old.actor) }, by === 'clock');
      const index = by === 'order' ? 0 : open.findIndex((each) => roleOf(each, by === 'clock') === role);
      const [match] = index < 0 ? [] : open.splice(index, 1);
      if (match) this.ids.set(old.id, match.id);
    }
  }

  /** Those for people whom the line itself makes go to whoever it makes now, in order. */
  rolls({ rolls = [], made }: { rolls?: readonly Roll[]; made?: PlayedLine['made'] }): Roll[] {
    const whose = (id: Id | undefined): Id | undefined =>
      id === undefined || made?.character?.includes(id) ? undefined : (this.of(id) ?? '');
    return rolls.map((roll) => ({ ...roll, who: whose(roll.who), on: whose(roll.on) }));
  }

  reacted(reacted: readonly Reacted[] = []): Reacted[] {
    return reacted.map((each) => ({ ...each, to: this.of(each.to) ?? '', who: this.of(each.who) ?? '' }));
  }

  /** Ready to run. Undefined if it is a command about an entry, a plan or the like that is no longer there. */
  line(campaign: Campaign, stored: StoredLine): Line | undefined {
    const verb = verbNamed(campaign, stored.verb) ?? impossible('Names', `There would be no ${titleOf(stored.verb)}.`);
    const fields = fieldsOf(verb, campaign);
    const person = (old: unknown): Id => {
      const id = this.of(String(old));
      return id && findCharacter(campaign, id) ? id : impossible('Names', 'It names someone who would not be there.');
    };
    const values = new Map<string, unknown>();
    for (const [name, value] of Object.entries(stored.values)) {
      const field = fields.find((each) => each.name === name);
      const now = field && this.value(campaign, field, value, person);
      if (now !== undefined) values.set(name, now);
      else if (field && !verb.acted) return undefined;
    }
    return { ...lineOf(verb, stored.actors.map(person)), fields, values, forced: stored.forced === true };
  }

  private value(
    campaign: Campaign,
    { type, holdsLine, name }: Field,
    value: unknown,
    person: (id: unknown) => Id,
  ): unknown {
    if (value === null) return value;
    if (holdsLine) return this.line(campaign, storedLineSchema.safeParse(value).data ?? damaged(name));
    if (type === reference) return this.of(String(value));
    if (!isShapedFor(type, value)) damaged(name);
    if (type.kind === 'character') return person(value);
    if (type.kind === 'characters') return (value as unknown[]).map(person);
    return type.isList ? String(value).replace(/\d+/g, person) : value;
  }
}

function damaged(name: string): never {
  return impossible('Names', `Its ${name} is damaged in the campaign file.`);
}
