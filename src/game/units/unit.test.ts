import { expect, test } from 'vitest';
import { unitLabel } from './unit.ts';

test('a very long name is cut in a label only where a tag tells the unit apart', () => {
  const name = 'Heavy Marsh Infantry of the Ninth Reed Cutters, Second Company';
  expect(unitLabel({ card: { name }, tag: 'B4' })).toBe('Heavy Marsh Infantry of the Ninth Reed Cutt… (B4)');
  expect(unitLabel({ card: { name }, tag: '' })).toBe(name);
});
