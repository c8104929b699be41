import type { Refusal } from '../basics/stop';
import type { WorkingCopy } from '../game/working-copy';
import { refresh } from '../rules/refresh';
import type { Editable, Figures, Id } from '../state/character';
import type { Change, Entry } from '../state/log';
import type { JudgedDie } from '../values/dice';
import { describeChanges, tellPlayers } from './narrate';
import { changesBetween, snapshotOf } from './snapshot';

export type Facts = Omit<Entry, 'id' | 'at' | 'elapsed' | 'text' | 'told' | 'involves' | 'changes'>;

/** What the referee sees before the roll, beyond the facts that are logged. */
export interface Outlook {
  /** "41 or less", "8+". */
  needs?: string;
  odds?: number;
  /** What it takes in an encounter, where there are action points. */
  ap?: number;
  /** The odds are for passing this many like rolls in a row. */
  rollsNeeded?: number;
  /** Why it cannot work, though it can be tried. */
  futile?: string;
  /** What each pool must hold to pay. */
  charges?: Record<string, number>;
  /** Sums other than the cost and the number needed, such as a pool of dice. */
  workings?: { label: string; value: string; working: string }[];
  chances?: { label: string; chance: number }[];
  /** Dice that were compared, for showing side by side. */
  pools?: { label: string; faces: JudgedDie[] }[];
}

/** Writes the log as a command runs. One entry is open at a time, and it records every change made meanwhile. */
export class Recorder {
  readonly entries: Entry[] = [];
  readonly warnings: string[] = [];
  /** The rules that were forced. */
  readonly forcedPast: Pick<Refusal, 'rule' | 'cause'>[] = [];
  facts: Facts = { kind: 'tick' };
  outlook: Outlook = {};
  /** For a command that writes no entry, so that the referee still sees what it did. */
  notice: string | undefined;
  isSecret = false;
  /** What changed while someone was out of this encounter. The open entry records it, so that replay stays right. */
  carried: Change[] = [];
  private sentences: string[] = [];
  private readonly touched = new Map<Editable, Figures>();

  constructor(private readonly play: WorkingCopy) {}

  /** If `work` stops, its facts stay open, which is how a preview reads them. */
  record(facts: Facts, work: () => void): void {
    this.close();
    this.facts = facts;
    work();
    this.close();
  }

  say(sentence: string): void {
    this.sentences.push(sentence);
  }

  warn(sentence: string): void {
    if (!this.warnings.includes(sentence)) this.warnings.push(sentence);
  }

  touch(character: Editable): void {
    if (!this.touched.has(character)) this.touched.set(character, snapshotOf(this.play, character));
  }

  /** The open entry's changes so far. */
  changes(): Change[] {
    // Refreshing one character can touch another; a Map's iterator reaches those too.
    for (const character of this.touched.keys()) refresh(this.play, character);
    return [...this.touched].flatMap(([character, before]) =>
      changesBetween(character.id, before, snapshotOf(this.play, character)),
    );
  }

  private close(): void {
    const changes = this.changes();
    if (this.sentences.length > 0 || changes.length > 0) this.write(changes);
    this.facts = { kind: 'tick' };
    this.isSecret = false;
    this.sentences = [];
    this.carried = [];
    this.touched.clear();
  }

  private write(changes: Change[]): void {
    const { play, facts } = this;
    const isNews = this.sentences.length > 0 || changes.some((change) => change.key === 'status');
    const involved = [
      facts.actor,
      facts.target,
      ...(facts.joined ?? []),
      ...(facts.left ?? []),
      ...changes.map((change) => change.who),
    ];
    const entry: Entry = {
      id: play.newId(),
      // A dose entered late runs in the past, but the log stays in order.
      at: Math.max(play.now, play.base.now),
      ...facts,
      kind: facts.kind === 'tick' && isNews ? 'clock' : facts.kind,
      text: [...this.sentences, ...describeChanges(play, changes, { all: facts.kind === 'override' })].join(' '),
      involves: [...new Set(involved)].filter((id): id is Id => id !== undefined),
      changes,
    };
    const told = entry.kind === 'tick' ? '' : tellPlayers(play, entry, this.isSecret);
    if (told) entry.told = told;
    entry.changes = [...this.carried, ...changes];

    const encounter = play.draftEncounter;
    if (encounter) entry.elapsed = encounter.elapsed;
    (encounter?.log ?? play.draft.interlude).push(entry);
    this.entries.push(entry);
  }
}
