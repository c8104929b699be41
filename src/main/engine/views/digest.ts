import { Latest } from '../basics/remember';
import { fold } from '../basics/text';
import type { Game } from '../game/game';
import { rulesetOf } from '../rulesets';
import type { Card } from '../state/campaign';
import type { Entry, Scene } from '../state/log';
import { isWorthTelling, whenOf } from './log';
import { findScene, OPEN_INTERLUDE } from './scenes';

export interface Gist extends Pick<
  Entry,
  'id' | 'at' | 'kind' | 'text' | 'actor' | 'action' | 'involves' | 'permanent'
> {
  when: string;
  folded: string;
}

/** What search, histories and the chronicle need of a scene, so that they need not open it again. */
export interface Digest extends Card {
  gists: Gist[];
  /** Its cast's names, as they were then. */
  names: string[];
  /** Why it has none, if it cannot be read. */
  damage?: string;
}

function gistsOf({ campaign }: Game, scene: Scene): Gist[] {
  const { tracker } = rulesetOf(campaign);
  return scene.log.filter(isWorthTelling).map((entry) => {
    const { id, at, kind, text, actor, action, involves, permanent } = entry;
    return {
      id,
      at,
      kind,
      text,
      actor,
      action,
      involves,
      permanent,
      when: whenOf(tracker, scene, entry),
      folded: fold(text),
    };
  });
}

const namesIn = ({ cast }: Scene): string[] => Object.values(cast).map(({ name }) => String(name));

const digested = new Latest<Card, Digest>();

export function digestOf(game: Game, card: Card): Digest {
  return digested.of(card, [], () => {
    const scene = findScene(game, card.id);
    return typeof scene === 'string'
      ? { ...card, gists: [], names: [], damage: scene }
      : { ...card, gists: gistsOf(game, scene), names: namesIn(scene) };
  });
}

/** Every open scene and every closed one that is wanted, oldest first. */
export function allDigests(game: Game, isWanted: (card: Card) => boolean = () => true): Digest[] {
  const { closed, encounters, session } = game.campaign;
  const open = [...Object.keys(encounters), OPEN_INTERLUDE].flatMap((id): Digest[] => {
    const scene = findScene(game, id);
    if (typeof scene === 'string' || scene.log.length === 0) return [];
    const { kind, title, began, ended, epoch, cast } = scene;
    return [
      {
        id,
        kind,
        title,
        began,
        ended,
        epoch,
        session,
        filed: Infinity,
        involves: Object.keys(cast),
        gists: gistsOf(game, scene),
        names: namesIn(scene),
      },
    ];
  });
  return [
    ...Object.values(closed)
      .filter(isWanted)
      .sort((a, b) => a.filed - b.filed)
      .map((card) => digestOf(game, card)),
    ...open,
  ];
}

export const damageIn = (digests: readonly Digest[]): string[] => digests.flatMap(({ damage }) => damage ?? []);
