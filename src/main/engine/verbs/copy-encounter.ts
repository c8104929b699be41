import { LIMITS } from '../basics/limits';
import { command } from '../rules/command';
import { lineOf, type Line } from '../rules/line';
import { valuesOf } from '../rules/sheet';
import { findCharacter, type Campaign } from '../state/campaign';
import { blankCharacter, type Character, type Figures, type Id } from '../state/character';
import type { Scene } from '../state/log';
import { newEncounter } from './encounters';
import { makeCharacter, numberer, unnumbered } from './newcomers';

const AGAIN = ' again';

/** With the figures that they had then, and the name and the secrecy that they have now. */
function fromSnapshot(campaign: Campaign, id: Id, figures: Figures): Character {
  const { name, alias, hidden } =
    findCharacter(campaign, id) ?? campaign.departed[id] ?? blankCharacter(id, String(figures.name));
  return {
    ...blankCharacter(id, name),
    alias,
    hidden: hidden || figures.hidden === true,
    side: String(figures.side),
    pc: figures.pc === true,
    figures,
  };
}

/**
 * A prepared encounter with fresh copies of a scene's NPCs, unwounded and put away until it starts.
 * It takes the scene itself, since the engine cannot reach into the archive.
 */
export function copyOf(scene: Scene): Line {
  const copy = command({
    name: 'copy',
    label: `Copy ${scene.title}`,
    help: '',
    group: 'Encounters',
    run({ play }) {
      const cast = Object.entries(scene.cast).map(([id, figures]) => fromSnapshot(play.base, id, figures));
      const originals = cast.length > 0 ? cast : play.peekAll(scene.order);
      const next = numberer(play.base);
      const copies = originals
        .filter(({ pc }) => !pc)
        .map((npc) => makeCharacter(play, next(unnumbered(npc.name)), valuesOf(npc, play.keys, true)));
      play.place(copies, 'away');
      const { title } = newEncounter(
        play,
        `${scene.title.slice(0, LIMITS.name - AGAIN.length)}${AGAIN}`,
        copies.map(({ id }) => id),
      );
      play.say(`${title} is prepared.`);
    },
  });
  return lineOf(copy);
}
