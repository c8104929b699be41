// For rulesets whose psi points come back one at a time, some while after the last use.
import { keepWhile, repeat, type Process } from '../../rules/effects';
import type { Key } from '../../rules/keys';
import type { Play } from '../../rules/play';
import { adjust, figure, type Character } from '../../state/character';

const RECOVERY = 'recovery';

interface Pace {
  coming: string;
  /** From the last use until recovery starts. */
  wait(play: Play): number;
  every(play: Play): number;
}

export function psiRecovery({ coming, wait, every }: Pace): {
  process: Process;
  keep(play: Play, character: Character, isWanted: boolean): void;
} {
  const process: Process = {
    name: RECOVERY,
    stage: 'recovery',
    coming: () => coming,
    due(play, owner, effect) {
      adjust(owner, 'psi', 1);
      repeat(play, owner, effect, every(play));
    },
  };
  const untilFirstPoint = (play: Play, { memo: { lastUse } }: Character): number =>
    (typeof lastUse === 'number' ? Math.max(0, lastUse + wait(play) - play.now) : 0) + every(play);
  return {
    process,
    keep: (play, character, isWanted) =>
      keepWhile(play, character, process, isWanted, () => untilFirstPoint(play, character)),
  };
}

/** Any attempt or payment is a use, even one that fails or costs nothing. */
export function restartRecovery(play: Play, character: Character): void {
  character.memo.lastUse = play.now;
  character.effects = character.effects.filter(({ process }) => process !== RECOVERY);
}

/** Points that the referee takes off count as a use too. */
export const restartIfLowered: Key['changed'] = (play, character, before) => {
  if (typeof before === 'number' && figure(character, 'psi') < before) restartRecovery(play, character);
};
