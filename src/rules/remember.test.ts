import { expect, test, vi } from 'vitest';
import { remembering } from './remember.ts';

test('the same argument is worked out once, and one that was changed in place again', () => {
  const work = vi.fn((card) => JSON.stringify(card));
  const remembered = remembering(work);
  const card = { specials: ['ENE'], skill: 4 };
  for (const same of [card, card, structuredClone(card)]) remembered(same);
  expect(work).toHaveBeenCalledTimes(1);
  for (const change of [
    () => card.specials.push('STL'),
    () => delete card.skill,
    () => card.specials.pop(),
  ]) {
    change();
    expect(remembered(card)).toBe(JSON.stringify(card));
  }
});
