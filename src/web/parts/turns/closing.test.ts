import { expect, test } from 'vitest';
import { closingAtFrom, outlook, timeOfDayOf, tonight } from './closing.ts';

const EVENING = new Date(2030, 4, 7, 19, 15).getTime();

test('a closing time is later today, or after midnight', () => {
  expect(closingAtFrom('22:30', EVENING)).toBe(new Date(2030, 4, 7, 22, 30).getTime());
  expect(closingAtFrom('00:30', EVENING)).toBe(new Date(2030, 4, 8, 0, 30).getTime());
  expect(timeOfDayOf(closingAtFrom('00:30', EVENING))).toBe('00:30');
  expect(closingAtFrom('', EVENING)).toBeNull();
});

test("last week's closing time does not count, and one that has just passed does", () => {
  expect(tonight(EVENING, EVENING + 7 * 24 * 3_600_000)).toBeNull();
  expect(tonight(EVENING, EVENING + 3_600_000)).toBe(EVENING);
});

test('a time that has just passed is not taken for tomorrow, across midnight either', () => {
  expect(closingAtFrom('19:10', EVENING)).toBe(EVENING - 5 * 60_000);
  expect(closingAtFrom('23:50', new Date(2030, 4, 8, 0, 10).getTime())).toBe(
    new Date(2030, 4, 7, 23, 50).getTime(),
  );
});

const said = (time, fit, left = null) =>
  outlook({ closingAt: closingAtFrom(time, EVENING), now: EVENING, fit, left });

test('the forecast says when the time has passed, or is tomorrow', () => {
  expect(said('19:10', -1)).toMatch(/^It is past closing time/);
  expect(said('10:30', null)).toMatch(/^Closing at .* tomorrow$/);
  expect(said('00:30', null)).not.toContain('tomorrow');
});

test('the forecast counts no rounds beyond the limit', () => {
  expect(said('22:30', 5)).toMatch(/^5 more rounds fit before/);
  expect(said('22:30', 5, 2)).toMatch(/^The last round should finish before/);
  expect(said('22:30', 2, 4)).toMatch(/^Only 2 of the 4 rounds to come fit before/);
});
