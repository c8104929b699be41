import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as quantities from '../../src/main/engine/values/quantities';
import { tokenise } from '../../src/main/engine/language/tokens';
import { formatDate, parseDate } from '../../src/main/engine/time/calendar';
import { chanceOf, dice, formatDice, parseDice } from '../../src/main/engine/values/dice';
import { quote, unquote } from '../../src/main/engine/values/quoting';
import { formatUpp, parseUpp } from '../../src/main/engine/values/upp';

const roundTrips = (values, format, parse) =>
  fc.assert(
    fc.property(values, (value) => void expect(parse(format(value))).toEqual(value)),
    { seed: 1105 },
  );
const thousandths = fc.nat(1e12).map((amount) => amount / 1000);

test('distances round-trip', () => roundTrips(thousandths, quantities.formatDistance, quantities.parseDistance));
test('masses round-trip', () => roundTrips(thousandths, quantities.formatMass, quantities.parseMass));
test('durations round-trip', () => roundTrips(fc.nat(1e9), quantities.formatDuration, quantities.parseDuration));
test('dates round-trip', () =>
  roundTrips(fc.integer({ min: quantities.YEAR, max: 9999 * quantities.YEAR }), formatDate, (text) =>
    parseDate(text, 0),
  ));
test('UPPs round-trip', () => roundTrips(fc.array(fc.nat(33), { minLength: 6, maxLength: 7 }), formatUpp, parseUpp));
test('dice round-trip', () =>
  roundTrips(
    fc
      .tuple(fc.integer({ min: 1, max: 50 }), fc.integer({ min: 2, max: 100 }))
      .map(([amount, sides]) => dice(amount, sides)),
    formatDice,
    parseDice,
  ));
test('any text survives quoting', () =>
  roundTrips(fc.string(), quote, (typed) => unquote(tokenise(typed, () => false)[0].text)));

test('odds are exact', () => {
  expect(chanceOf(dice(2, 6), (total) => total >= 8)).toBeCloseTo(15 / 36, 12);
  expect(chanceOf({ ...dice(3, 6), keep: 'best' }, (total) => total >= 8)).toBeCloseTo(147 / 216, 12);
  expect(chanceOf({ ...dice(3, 6), keep: 'worst' }, (total) => total >= 8)).toBeCloseTo(42 / 216, 12);
});
