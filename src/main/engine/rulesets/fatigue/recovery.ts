import { keepWhile, repeat, type Process } from '../../rules/effects';
import type { Play } from '../../rules/play';
import { figure, normal, restore, type Character, type Status } from '../../state/character';
import { HOUR, MINUTE } from '../../values/quantities';
import { nightHolds, sleepsNightly, untilSlept } from '../shared/sleep';
import { isFalling } from './drugs';
import { FINE_RECOVERY, STATS } from './house';

export const POINTS_AN_HOUR = { sleep: 2, treat: 3 };

/** One characteristic of someone asleep or in treatment. After the first hour, the finer steps give a point at a time. */
export const MENDING: Process = {
  name: 'mending',
  stage: 'recovery',
  needsRest: true,
  coming: ({ name }) => `${name.toUpperCase()} recovers`,
  due(play, owner, effect) {
    const rate = POINTS_AN_HOUR[effect.data.mode === 'treat' ? 'treat' : 'sleep'];
    restore(owner, effect.name, effect.data.isFine ? 1 : rate);
    const step = play.rule(FINE_RECOVERY) ? HOUR / rate : HOUR;
    const isUnbroken = effect.data.mode !== 'nightly' || untilSlept(play, step) === step;
    effect.data.isFine = isUnbroken && step < HOUR;
    repeat(play, owner, effect, isUnbroken ? step : untilSlept(play, HOUR));
  },
};

export const STIRRING: Process = {
  name: 'stirring',
  stage: 'recovery',
  coming: ({ name }) => `${name.toUpperCase()} comes back to 1`,
  due: (_, owner, { name }) => void restore(owner, name, 1),
};

function modeOf(play: Play, character: Character): string | undefined {
  if (character.activity === 'treat') return 'treat';
  if (character.figures.mending === false) return undefined;
  if (character.activity === 'sleep') return 'sleep';
  return sleepsNightly(character) && nightHolds(play, HOUR) ? 'nightly' : undefined;
}

export function keepRecovering(play: Play, character: Character): void {
  const mode = modeOf(play, character);
  for (const name of STATS) {
    const isShort = figure(character, name) < normal(character, name);
    keepWhile(
      play,
      character,
      STIRRING,
      isShort && figure(character, name) === 0 && character.figures.mending !== false,
      () => 30 * MINUTE,
      { name },
    );
    keepWhile(
      play,
      character,
      MENDING,
      isShort && mode !== undefined && !isFalling(character, name),
      () => (mode === 'nightly' ? untilSlept(play, HOUR) : HOUR),
      { name, mode },
    );
  }
}

export function statusOf(character: Character): Status {
  const zeroes = STATS.filter((stat) => figure(character, stat) <= 0).length;
  return (['ok', 'incapacitated', 'unconscious'] as const)[zeroes] ?? 'dead';
}
