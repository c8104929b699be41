import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { scriptOf } from '../../src/main/engine/game/corrections/script';
import { withDice } from '../../src/main/engine/game/corrections/ways';
import { Game } from '../../src/main/engine/game/game';
import { retype } from '../../src/main/engine/language/stored';
import { RULESETS } from '../../src/main/engine/rulesets';
import { AT_TABLE } from '../support/play';
import { enterAnswering, pick, randomGame, randomLine } from '../support/random-play';

const SEEDS = { seed: 1105, numRuns: 15, endOnFailure: true };
const copyOf = (game) => new Game(game.campaign, game.history, new Map(game.shelf));
const unmarked = (campaign) => ({ ...campaign, corrected: {} });
const CHANGES_SCENE = /^(start|end|pause|resume|session)\b/;

/** Plays on within one scene. Each turn has the game as it stood, and the line as it ended. */
function playOn(game, die, lines) {
  const turns = [];
  while (turns.length < lines) {
    const before = copyOf(game);
    const typed = randomLine(game, die);
    // In a correction a closing mark forces, and so cannot end a note.
    if (
      CHANGES_SCENE.test(typed) ||
      /^(note|summary|remind|title) .*!$/.test(typed) ||
      game.campaign.interlude.length > 400
    )
      continue;
    const { outcome } = enterAnswering(game, die, typed);
    const played = game.history.done.at(-1)?.lines.at(-1);
    if (outcome.kind === 'done' && game.campaign !== before.campaign) turns.push({ before, played });
  }
  const { lines: script } = scriptOf(game);
  return turns.map((turn, index) => ({ ...turn, back: script[script.length - turns.length + index]?.back }));
}

const textOf = ({ before, played }) => withDice(retype(before.campaign, played), played);

function inPlay(ruleset, seed) {
  const { game, die } = randomGame(ruleset, seed, 0);
  if (seed % 3 === 0) game.enter('end', AT_TABLE);
  const turns = playOn(game, die, 16);
  return { game, die, turns, counted: turns.filter(({ back }) => back) };
}

describe.each(RULESETS)('in $name', (ruleset) => {
  test('amending a line to itself changes nothing', () =>
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        const { game, counted } = inPlay(ruleset, seed);
        const { campaign, history } = game;
        for (const turn of counted.slice(0, 4)) {
          const line = `amend ${turn.back} ${textOf(turn)}`;
          const outcome = game.enter(line, AT_TABLE);
          expect(outcome.message ?? outcome.prompt, line).toBeUndefined();
          expect(game.campaign, line).toEqual(campaign);
          expect(game.history).toBe(history);
        }
      }),
      SEEDS,
    ));

  test('a correction with no conflict is as if typed right, and undo restores exactly', () => {
    let compared = 0;
    fc.assert(
      fc.property(fc.nat(), fc.constantFrom('amend', 'strike', 'insert'), (seed, verb) => {
        const { game, die, turns, counted } = inPlay(ruleset, seed);
        const turn = pick(die, counted);
        const right = copyOf(turn.before);
        const other = verb === 'strike' ? undefined : playOn(right, die, 1)[0];
        if (other && !other.back) return;
        const { campaign } = game;
        const line = `${verb} ${turn.back} ${other ? textOf(other) : ''}`;
        const outcome = game.enter(line, AT_TABLE);
        if (outcome.kind !== 'done') expect(game.campaign).toBe(campaign);
        if (game.campaign === campaign) return;

        const later = turns.slice(turns.indexOf(turn) + (verb === 'insert' ? 0 : 1));
        // Typed again, a line means the same only if it finds the same go, takes the same dice and names nothing by number.
        const isAlike = later.every((each) => {
          const isPlain =
            !/^(star|share|hide|show|un|replan|settle|title|summary)/.test(each.played.verb) && !each.played.reacted;
          const { kind } = isPlain
            ? right.enter(textOf(each), { ...AT_TABLE, again: { rolls: [], reacted: [], horizon: Infinity } })
            : {};
          const { at, up, rolls } = right.history.done.at(-1).lines.at(-1);
          return (
            kind === 'done' &&
            JSON.stringify([at, up, rolls]) === JSON.stringify([each.played.at, each.played.up, each.played.rolls])
          );
        });
        const goOf = ({ now, encounters, running }) => `${now} ${encounters[running]?.up}`;
        if (isAlike && goOf(right.campaign) === goOf(campaign)) {
          compared++;
          expect(unmarked(game.campaign), line).toEqual(right.campaign);
        }
        const corrected = game.campaign;
        game.enter('undo', AT_TABLE);
        expect(game.campaign).toEqual(campaign);
        game.enter('redo', AT_TABLE);
        expect(game.campaign).toEqual(corrected);
      }),
      { ...SEEDS, numRuns: 50 },
    );
    expect(compared).toBeGreaterThan(10);
  });
});
