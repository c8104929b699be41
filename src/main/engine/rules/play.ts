import { createDraft, finishDraft, setAutoFreeze } from 'immer';
import { LIMITS } from '../basics/limits';
import { impossible } from '../basics/stop';
import { Recorder } from '../log/recorder';
import { findCharacter, runningEncounter, type Campaign, type Encounter } from '../state/campaign';
import { copyCharacter, type Character, type Effect, type Id, type Scalar } from '../state/character';
import type { Scene } from '../state/log';
import { formatNumber } from '../values/quantities';
import { catalogueOf } from './catalogue';
import type { Process } from './effects';
import type { Key } from './keys';
import type { Ruleset } from './ruleset';
import type { Setting } from './settings';

// Freezing a large campaign costs more than a command does. The tests freeze it instead.
setAutoFreeze(false);

const NEARLY_FULL = 0.9;

export interface Played {
  campaign: Campaign;
  /** Scenes that closed, for the archive. */
  closed: Scene[];
}

/**
 * One command's working copy of the campaign. Nothing reaches the campaign until `finish`,
 * so a command that stops part-way changes nothing.
 *
 * Characters are plain copies, not drafts: a long wait changes them thousands of times.
 */
export class Play {
  now: number;
  readonly log = new Recorder(this);
  readonly closed: Scene[] = [];
  private readonly copies = new Map<Id, Character>();
  private presentIds: Id[] | undefined;
  private drafted: Campaign | undefined;
  private nextId: number;
  private settings: Campaign['settings'];

  constructor(
    readonly base: Campaign,
    readonly ruleset: Ruleset,
  ) {
    this.now = base.now;
    this.nextId = base.nextId;
    this.settings = base.settings;
  }

  /** For changing anything but characters. */
  get draft(): Campaign {
    return (this.drafted ??= createDraft(this.base));
  }

  /** For reading. */
  get state(): Campaign {
    return this.drafted ?? this.base;
  }

  get encounter(): Encounter | undefined {
    return runningEncounter(this.state);
  }

  get draftEncounter(): Encounter | undefined {
    return runningEncounter(this.draft);
  }

  get date(): number {
    return this.state.epoch + this.now;
  }

  get keys(): readonly Key[] {
    return catalogueOf(this.ruleset).keys;
  }

  keyNamed(name: string): Key | undefined {
    return catalogueOf(this.ruleset).keyNamed.get(name);
  }

  processOf(effect: Effect): Process {
    const process = catalogueOf(this.ruleset).processNamed.get(effect.process);
    if (!process) throw new Error(`${this.ruleset.name} has no process "${effect.process}"`);
    return process;
  }

  rule<T extends Scalar>(setting: Setting<T>): T {
    return (this.settings[setting.key] as T | undefined) ?? setting.initial;
  }

  /** Settings are read too often to go through the draft, so a command that changes them says so. */
  rereadSettings(): void {
    this.settings = { ...this.state.settings };
  }

  newId(): Id {
    return String(this.nextId++);
  }

  /** A character as they stand, not to be changed. */
  peek(id: Id): Character | undefined {
    return this.copies.get(id) ?? findCharacter(this.base, id);
  }

  nameOf(id: Id): string {
    return this.peek(id)?.name ?? 'Someone deleted';
  }

  /** A character to change. The open log entry records the changes. */
  character(id: Id): Character {
    let copy = this.copies.get(id);
    if (!copy) {
      const original = findCharacter(this.base, id);
      if (!original) throw new Error(`No character ${id}`);
      this.copies.set(id, (copy = copyCharacter(original)));
    }
    this.log.touch(copy);
    return copy;
  }

  peekAll(ids: readonly Id[]): Character[] {
    return ids.flatMap((id) => this.peek(id) ?? []);
  }

  present(): Character[] {
    return this.peekAll(this.whoIsPresent());
  }

  /** Those in the running encounter, or with none running, everyone present. */
  inPlay(): Character[] {
    return this.peekAll(this.encounter?.order ?? this.whoIsPresent());
  }

  isPresent(id: Id): boolean {
    return this.whoIsPresent().includes(id);
  }

  /** Files characters, new or old, as present, away or deleted. */
  place(characters: readonly Character[], where: 'characters' | 'away' | 'nowhere'): void {
    const present = new Set(this.whoIsPresent());
    for (const character of characters) {
      const { id } = character;
      this.copies.set(id, character);
      if (where === 'characters') present.add(id);
      else present.delete(id);
      for (const record of ['characters', 'away'] as const) {
        if (record === where) this.draft[record][id] = character;
        else if (id in this.draft[record]) Reflect.deleteProperty(this.draft[record], id);
      }
    }
    const made = characters.filter(({ id }) => !findCharacter(this.base, id)).length;
    if (made > 0) {
      const total = Object.keys(this.base.characters).length + Object.keys(this.base.away).length + made;
      this.checkRoom(total, LIMITS.characters, 'be in a campaign', 'Delete some.');
    }
    if (present.size > this.whoIsPresent().length)
      this.checkRoom(present.size, LIMITS.present, 'be present', 'Put some away.');
    this.presentIds = [...present].sort((a, b) => Number(a) - Number(b));
  }

  say(sentence: string): void {
    this.log.say(sentence);
  }

  /** Shown before the roll, and not logged. */
  warn(sentence: string): void {
    this.log.warn(sentence);
  }

  /** For the box of permanent changes in a summary. */
  permanent(sentence: string): void {
    (this.log.facts.permanent ??= []).push(sentence);
  }

  finish(): Played {
    const { draft } = this;
    for (const [id, copy] of this.copies) {
      if (JSON.stringify(copy) === JSON.stringify(findCharacter(this.base, id))) continue;
      if (id in draft.characters) draft.characters[id] = copy;
      else if (id in draft.away) draft.away[id] = copy;
    }
    draft.now = this.now;
    draft.nextId = this.nextId;
    return { campaign: finishDraft(draft), closed: this.closed };
  }

  private checkRoom(people: number, most: number, where: string, remedy: string): void {
    const limit = `${formatNumber(most)} can ${where} at most`;
    if (people > most) impossible('Limit', `${limit}, and this makes ${formatNumber(people)}. ${remedy}`);
    if (people > most * NEARLY_FULL) this.log.notice = `That makes ${formatNumber(people)}, and ${limit}. ${remedy}`;
  }

  private whoIsPresent(): Id[] {
    return (this.presentIds ??= Object.keys(this.base.characters));
  }
}
