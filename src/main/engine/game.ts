import { applyPatches } from 'immer';
import { playOf, run, type Circumstances } from './execute';
import { applyChecked, moved, nextStep, NO_HISTORY, record, type History, type Step } from './history';
import type { Line } from './language/line';
import { parseLine } from './language/parse';
import type { Outlook } from './recorder';
import { whoIsUp } from './encounter/seating';
import type { Campaign } from './state/campaign';
import type { Id } from './state/character';
import type { Entry, Scene } from './state/log';
import { attempt, type Reason } from './stop';
import { REDO, UNDO, isForApp } from './verbs/console';
import { CONTINUES_WAIT } from './verbs/time';

/** Where closed scenes are kept. They are outside the undoable state, so a command's cost does not grow with them. */
export interface Shelf {
  get(id: Id): Scene | undefined;
  set(id: Id, scene: Scene): void;
  delete(id: Id): void;
}

export type Outcome =
  | { kind: 'done'; line: Line; entries: Entry[]; outlook: Outlook; notice?: string }
  /** A command of the app alone, such as `pdf`. */
  | { kind: 'app'; line: Line }
  | (Reason & { rolled?: string[] });

/** A campaign being played: its state, its undo history and its archive. */
export class Game {
  /** The steps that came with the file. */
  private readonly unchecked: WeakSet<Step>;

  constructor(
    public campaign: Campaign,
    public history: History = NO_HISTORY,
    readonly shelf: Shelf = new Map<Id, Scene>(),
  ) {
    this.unchecked = new WeakSet([...history.done, ...history.undone]);
  }

  /** With nothing selected, a line with no name is for whoever is up. */
  enter(text: string, circumstances: Circumstances, selected?: readonly Id[]): Outcome {
    const up = selected ? undefined : whoIsUp(playOf(this.campaign));
    const line = attempt(() => parseLine(this.campaign, text, selected ?? (up ? [up.id] : [])));
    return 'verb' in line ? this.apply(line, text.trim(), circumstances) : line;
  }

  /** One line is one undo step. */
  apply(line: Line, label: string, circumstances: Circumstances): Outcome {
    if (line.verb === UNDO || line.verb === REDO) return this.travel(line);
    if (isForApp(line.verb)) return { kind: 'app', line };

    const { play, answers, reason } = run(this.campaign, line, circumstances);
    if (reason) return { ...reason, rolled: answers.rolled };
    const played = play.finish();
    if (played.patches.length > 0) {
      for (const id of this.history.undone.flatMap((step) => step.closed)) this.shelf.delete(id);
      for (const scene of played.closed) this.shelf.set(scene.id, scene);
      const isUnfinished = played.campaign.waiting !== null && played.campaign.waiting !== this.campaign.waiting;
      this.history = record(this.history, label.slice(0, 80), played, isUnfinished, CONTINUES_WAIT.has(line.verb.name));
      this.campaign = played.campaign;
    }
    return { kind: 'done', line, entries: play.log.entries, outlook: play.log.outlook, notice: play.log.notice };
  }

  private travel(line: Line): Outcome {
    const direction = line.verb === UNDO ? 'undo' : 'redo';
    const refusal = (message: string): Outcome => ({
      kind: 'refusal',
      rule: line.verb.label,
      message,
      forceable: false,
    });
    const step = nextStep(this.history, direction);
    if (!step) return refusal(`There is nothing to ${direction}.`);
    const patches = direction === 'undo' ? step.inverse : step.patches;
    const campaign = this.unchecked.has(step)
      ? applyChecked(this.campaign, patches)
      : applyPatches(this.campaign, patches);
    if (!campaign) return refusal('That step no longer fits the campaign. Its file was edited or damaged.');
    this.campaign = campaign;
    this.history = moved(this.history, direction);
    return {
      kind: 'done',
      line,
      entries: [],
      outlook: {},
      notice: `${direction === 'undo' ? 'Undid' : 'Redid'}: ${step.label}`,
    };
  }
}
