import fc from 'fast-check';
import { expect, test } from 'vitest';
import { arrange, labelsOf, scaleOf } from '../../src/renderer/range/layout';

const person = fc.record({
  name: fc.string({ minLength: 1, maxLength: 24 }),
  pos: fc.oneof(fc.constant(0), fc.integer({ min: -30, max: 60 }), fc.integer({ min: -1e6, max: 1e6 })),
  side: fc.nat(3),
  isOut: fc.boolean(),
});

test.each([12, 200])('with %i people, everyone is on the line once, and no labels overlap', (count) =>
  fc.assert(
    fc.property(
      fc.array(person, { minLength: count, maxLength: count }),
      fc.integer({ min: 40, max: 140 }),
      (cast, width) => {
        const people = cast.map((each, index) => ({ ...each, id: String(index) }));
        const labels = labelsOf(arrange(people, scaleOf(people), width), '3');
        expect(labels.flatMap((label) => label.people.map(({ id }) => Number(id))).sort((a, b) => a - b)).toEqual([
          ...cast.keys(),
        ]);
        expect(labels.map((label) => label.people)).toContainEqual([people[3]]);
        const overlap = (a, b) => a !== b && a.lane === b.lane && a.left <= b.left && a.left + a.width > b.left;
        expect(
          labels.filter((a) => a.left < 0 || a.left + a.width > width || labels.some((b) => overlap(a, b))),
        ).toEqual([]);
        expect(Math.max(...labels.map(({ lane }) => lane))).toBeLessThan(count > 12 ? 4 : 6);
      },
    ),
    { seed: 1105, numRuns: 40 },
  ),
);
