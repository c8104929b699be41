import { expect, test } from 'vitest';
import { casualtyChances, matchDice } from '../../src/main/engine/rulesets/frontier-war/casualties';

const everyRoll = ({ amount, sides }) =>
  amount === 0
    ? [[]]
    : everyRoll({ amount: amount - 1, sides }).flatMap((rest) =>
        Array.from({ length: sides }, (_, face) => [face + 1, ...rest]),
      );

test.each([
  [
    { amount: 3, sides: 8 },
    { amount: 2, sides: 6 },
  ],
  [
    { amount: 2, sides: 6 },
    { amount: 3, sides: 10 },
  ],
  [
    { amount: 2, sides: 12 },
    { amount: 0, sides: 8 },
  ],
])('the chances shown for %o against %o are those of matching every possible roll', (attack, defence) => {
  const tally = Array(attack.amount + 1).fill(0);
  const [attacks, defences] = [everyRoll(attack), everyRoll(defence)];
  for (const shots of attacks) for (const saves of defences) tally[matchDice(shots, saves, 4).casualties]++;
  expect(casualtyChances(attack, defence, 4)).toEqual(
    tally.map((ways) => expect.closeTo(ways / attacks.length / defences.length, 10)),
  );
});
