import { Latest } from '../basics/remember';
import { formatOdds } from '../basics/text';
import { vocabularyOf } from '../language/vocabulary';
import { UPP, uppOf } from '../rules/common-keys';
import { normal } from '../rules/figures';
import type { Play } from '../rules/play';
import { knownRange } from '../rules/range';
import type { Action } from '../rules/ruleset';
import type { Character, Id } from '../state/character';
import { formatTime } from '../time/calendar';
import { DAY, formatCountdown } from '../values/quantities';
import { usualTarget, type Aim } from './aim';
import { forecastLog, forecastOf, type Point } from './forecast';
import { priceNote, quotesFor, type Quote } from './quotes';

export interface PowerView {
  verb: string;
  label: string;
  note: string;
  cost: string;
  odds: string;
  isBarred: boolean;
}

export interface Panel {
  id: Id;
  name: string;
  upp: string;
  standing: string[];
  forecast?: { label: string; normal: number; points: Point[]; marks: { at: number; label: string }[] };
  /** "at 20 m, on Ilya", and the same for its forms to open on. */
  aim: string;
  aimed: Aim;
  powers: PowerView[];
  actions: { verb: string; label: string }[];
}

const FORECAST = 3 * DAY;

function powerView(play: Play, quoted: Quote): PowerView {
  const { action, cost, odds, futile, obstacles } = quoted;
  const note = [
    priceNote(play, quoted),
    futile ??
      obstacles.find(({ cause }) => cause !== 'unable')?.rule.replace(/^./, (letter) => letter.toLowerCase()) ??
      '',
  ]
    .filter(Boolean)
    .join(' · ');
  const isBarred = futile !== undefined || obstacles.length > 0;
  return {
    verb: action.name,
    label: action.label,
    note,
    cost: String(cost ?? '–'),
    odds: odds === undefined || futile ? '–' : formatOdds(odds),
    isBarred,
  };
}

function smallForecast(play: Play, character: Character): Panel['forecast'] {
  const { base, ruleset } = play;
  const log = forecastLog(base, character, FORECAST);
  const key = ruleset.plotted.find((each) =>
    log.some(({ changes }) => changes.some((change) => change.key === each.name)),
  );
  if (key === undefined) return undefined;
  const points = forecastOf(base, character, key, log);
  const lowest = points.reduce((low, point) => (point[1] < low[1] ? point : low));
  const [lastAt, lastValue] = points.at(-1) ?? lowest;
  const when = (at: number): string =>
    at - play.now < DAY ? formatTime(base.epoch + at).slice(0, 5) : `in ${formatCountdown(at - play.now)}`;
  const mark = (at: number, value: number): { at: number; label: string } => ({
    at,
    label: `${value === 0 ? 'empty' : value === normal(character, key) ? 'full' : value} ${when(at)}`,
  });
  const dips = lowest[0] > play.now && lowest[0] < lastAt;
  return {
    label: key.label,
    normal: normal(character, key),
    points,
    marks: [...(dips ? [mark(...lowest)] : []), mark(lastAt, lastValue)],
  };
}

const isPlain = (action: Action, play: Play): boolean =>
  (action.kind !== 'psi' || action === play.ruleset.improvise) && !action.isSchooling && action.begins === undefined;

function drawPanel(play: Play, character: Character, target: Character | undefined, range: number): Panel {
  const { base, ruleset } = play;
  const { field } = ruleset.range;
  const powers = quotesFor(base, character, target, range).map((quoted) => powerView(play, quoted));
  const lacksPsi = powers.length > 0 && ruleset.psi && normal(character, ruleset.psi) === 0;
  return {
    id: character.id,
    name: character.name,
    upp: play.keys.includes(UPP) ? uppOf(character.figures) : '',
    standing: [...(lacksPsi ? ['No PSI yet. Fill it in on the sheet.'] : []), ...ruleset.standing(play, character)],
    forecast: smallForecast(play, character),
    aim: [range > 0 && `at ${field.type.format(range, base)}`, `on ${target?.name ?? 'anyone average'}`]
      .filter(Boolean)
      .join(', '),
    aimed: { target: target?.id, range: range || undefined },
    powers,
    actions: vocabularyOf(base)
      .actions.filter((action) => isPlain(action, play) && (action.knownBy?.(character) ?? true))
      .map(({ name, label }) => ({ verb: name, label })),
  };
}

const lastDrawn = new Latest<Character, Panel>();

/** Pricing every power runs the engine for each, so a panel is kept until something that it shows has changed. */
export function panelOf(play: Play, character: Character, typed?: Aim): Panel {
  const { base } = play;
  const aim = typed?.target === undefined ? { target: usualTarget(play, character), range: typed?.range } : typed;
  const target = aim.target === character.id ? undefined : play.peek(aim.target ?? '');
  const range = aim.range ?? (target && knownRange(play, character, target)?.amount) ?? 0;
  const inputs = [target, range, base.settings, base.powers, base.epoch, Math.floor(play.now / 60)];
  return lastDrawn.of(character, inputs, () => drawPanel(play, character, target, range));
}
