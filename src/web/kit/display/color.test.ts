import { expect, test } from 'vitest';
import { inkOn } from './color.ts';

// #767676 is the lightest grey on which white reaches 4.5 to 1, and black does slightly better there.
test.each([
  ['#757575', '#ffffff'],
  ['#767676', '#000000'],
  ['#0000ff', '#ffffff'],
  ['#ff0000', '#000000'],
  ['#ffff00', '#000000'],
])('text on %s is %s', (color, ink) => {
  expect(inkOn(color)).toBe(ink);
});
