import type { Chip, Done, Filled, Id, ImportPreview, ReportRequest, Row } from '../../preload/contract';
import { view } from './view.svelte';

export const SCREENS = ['table', 'characters', 'timeline', 'archive', 'rules'] as const;
export type Screen = (typeof SCREENS)[number];

export type OpenDialog =
  | { kind: 'form'; filled: Filled }
  /** A character's actions, or with no actor, every command. */
  | { kind: 'picker'; actor?: Id; second?: number }
  | { kind: 'plan'; row: Row; chip: Chip }
  | { kind: 'printouts'; request?: Partial<ReportRequest> }
  | { kind: 'import'; preview: ImportPreview }
  | { kind: 'paste' | 'help' | 'downtime' | 'backups' };

/** Where the referee is in the window. None of it is part of the campaign. */
class Ui {
  screen: Screen = $state('table');
  dialog: OpenDialog | undefined = $state.raw();
  notice: Done = $state.raw();
  /** Whose sheet the Characters screen shows. */
  sheet: Id | undefined = $state();
  /** What the Archive shows, and the entry to scroll to. */
  scene: { id: Id; entry?: Id } | undefined = $state.raw();
  isBlank = $state(false);

  openForm(verb: string, values: Record<string, string> = {}, actors: Id[] = view.selected, second?: number): void {
    this.dialog = { kind: 'form', filled: { verb, actors, values, second } };
  }

  openSheet(id: Id): void {
    this.sheet = id;
    this.screen = 'characters';
  }

  openScene(id: Id): void {
    this.scene = { id };
    this.screen = 'archive';
  }

  close = (): void => {
    this.dialog = undefined;
  };
}

export const ui = new Ui();
