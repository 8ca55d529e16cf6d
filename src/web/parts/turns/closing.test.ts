import { expect, test } from 'vitest';
import { nextOccurrence, timeOfDayOf, tonight } from './closing.ts';

const EVENING = new Date(2030, 4, 7, 19, 15).getTime();

test('a closing time is later today, or after midnight', () => {
  expect(nextOccurrence('22:30', EVENING)).toBe(new Date(2030, 4, 7, 22, 30).getTime());
  expect(nextOccurrence('00:30', EVENING)).toBe(new Date(2030, 4, 8, 0, 30).getTime());
  expect(timeOfDayOf(nextOccurrence('00:30', EVENING))).toBe('00:30');
  expect(nextOccurrence('', EVENING)).toBeNull();
});

test("last week's closing time does not count, and one that has just passed does", () => {
  expect(tonight(EVENING, EVENING + 7 * 24 * 3_600_000)).toBeNull();
  expect(tonight(EVENING, EVENING + 3_600_000)).toBe(EVENING);
});
