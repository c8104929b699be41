import { Latest } from '../basics/remember';
import { span } from '../basics/sums';
import { capitalise, titleOf } from '../basics/text';
import type { WorkingCopy } from '../game/working-copy';
import { formatStored, lineThatDoes } from '../language/stored';
import { leadingName, verbNamed } from '../language/vocabulary';
import { shownEffects } from '../rules/pick-effect';
import { usedBy } from '../rules/slots';
import { beatOf } from '../rules/tracker';
import { plannerOf, type Encounter } from '../state/campaign';
import { canAct, type Character, type Id } from '../state/character';
import { isDeed } from '../state/log';
import { formatCountdown } from '../values/quantities';
import { ACTIVITY_LABELS } from '../verbs/activities';
import { armsOf, type Arms } from './arms';
import { cellOf, type CellView } from './cells';

export interface Chip {
  label: string;
  detail: string;
  isPsi: boolean;
  ap?: number;
  hasFailed?: boolean;
  /** The log entry of what was done. */
  entry?: Id;
  /** A planned action: its number, what it is, and the line that does it. */
  plan?: { id: Id; text: string; line: string };
}

export interface Row {
  id: Id;
  name: string;
  /** The name as it is typed. */
  word: string;
  side: string;
  isPc: boolean;
  isOut: boolean;
  initiative?: number;
  tags: string[];
  cells: CellView[];
  arms: Arms;
  /** One for each second of the phase, or one for the whole round. */
  beats: { isPrompted: boolean; chips: Chip[] }[];
  /** On a round tracker, the actions used in each slot. */
  used: { label: string; used: number; allowance: number }[];
}

type Chips = Map<Id, Chip[][]>;

/** How many beats the grid shows, and the first of them. */
export function windowOf(play: WorkingCopy, encounter: Encounter): { first: number; beats: number } {
  const beats = play.ruleset.tracker.phase ?? 1;
  return { first: beatOf(encounter) - (beatOf(encounter) % beats), beats };
}

function chipsOf(play: WorkingCopy, encounter: Encounter): Chips {
  const { first, beats } = windowOf(play, encounter);
  const chips: Chips = new Map();
  const add = (id: Id, elapsed: number, chip: Chip): void => {
    if (!chips.has(id))
      chips.set(
        id,
        span(1, beats).map(() => []),
      );
    chips.get(id)?.[Math.floor(elapsed / encounter.beat) - first]?.push(chip);
  };
  const start = encounter.log.findLastIndex(({ elapsed = 0 }) => elapsed < first * encounter.beat) + 1;
  for (const { id, kind, actor, action, elapsed = 0, ap, result, text } of encounter.log.slice(start)) {
    if (isDeed({ kind }) && actor && action)
      add(actor, elapsed, {
        entry: id,
        label: action,
        detail: text,
        isPsi: kind === 'psi',
        ap,
        hasFailed: result === 'fail',
      });
  }
  for (const plan of Object.values(encounter.plans)) {
    const verb = verbNamed(play.base, plan.line.verb);
    const text = formatStored(play.base, plan.line);
    // An overdue plan stays in sight, in the present second.
    add(plannerOf(plan), Math.max(plan.elapsed, encounter.elapsed), {
      label: verb?.label ?? titleOf(plan.line.verb),
      detail: `Planned: ${text}`,
      isPsi: verb?.kind === 'psi',
      plan: { id: plan.id, text, line: lineThatDoes(play.base, plan) },
    });
  }
  // Free psi comes first in a second, however late it was entered.
  const isFree = (chip: Chip): number => Number(chip.isPsi && !chip.ap && !chip.plan);
  if (beats > 1) for (const list of [...chips.values()].flat()) list.sort((a, b) => isFree(b) - isFree(a));
  return chips;
}

function tagsOf(play: WorkingCopy, character: Character): string[] {
  const { status, activity, hidden } = character;
  const effects = shownEffects(play, character);
  const isSaidByEffect = status === 'unconscious' && effects.some((effect) => play.processOf(effect).knocksOut);
  return [
    ...(status === 'ok' || isSaidByEffect ? [] : [capitalise(status)]),
    ...(hidden ? ['Hidden'] : []),
    ...(character.alias ? [`Known as ${character.alias}`] : []),
    ...(play.ruleset.tags?.(character) ?? []),
    ...effects.map((effect) => {
      const process = play.processOf(effect);
      const isCounted = effect.due !== null && (process.knocksOut || process.shown === 'condition');
      return isCounted ? `${effect.label} ${formatCountdown((effect.due ?? 0) - play.now)}` : effect.label;
    }),
    ...(['rest', 'sleep', 'treat'].includes(activity) ? [ACTIVITY_LABELS[activity]] : []),
  ];
}

function rowOf(play: WorkingCopy, character: Character, chips: Chip[][] | undefined): Row {
  const { encounter, ruleset } = play;
  const { id, name, side, pc } = character;
  const { first, beats } = encounter ? windowOf(play, encounter) : { first: 0, beats: 0 };
  const slots = encounter && !ruleset.tracker.phase ? ruleset.tracker.slots : [];
  return {
    id,
    name,
    word: leadingName(play.base, name),
    side,
    isPc: pc,
    isOut: !canAct(character),
    initiative: encounter?.initiative[id],
    tags: tagsOf(play, character),
    cells: ruleset.columns.map((column) => cellOf(column, character.figures)),
    arms: armsOf(play, character),
    beats: span(0, beats - 1).map((beat) => ({
      isPrompted: canAct(character) && ruleset.tracker.prompts?.(play, character, first + beat) === true,
      chips: chips?.[beat] ?? [],
    })),
    used: slots.map((slot) => ({
      label: slot.label,
      used: encounter ? usedBy(encounter, id, slot) : 0,
      allowance: slot.allowance(play),
    })),
  };
}

const lastDrawn = new Latest<Character, Row>();

/** A row is the same object for as long as what it shows is the same, so only changed rows cross to the window. */
export function rowsOf(play: WorkingCopy): Row[] {
  const { encounter, base } = play;
  const chips = encounter && chipsOf(play, encounter);
  return play.inPlay().map((character) => {
    const { id, effects } = character;
    const own = chips?.get(id);
    const inputs = [
      base.settings,
      base.powers,
      base.armoury,
      base.running,
      encounter?.initiative[id],
      encounter?.used[id],
      effects.length > 0 && play.now,
      own && JSON.stringify(own),
    ];
    return lastDrawn.of(character, inputs, () => rowOf(play, character, own));
  });
}
