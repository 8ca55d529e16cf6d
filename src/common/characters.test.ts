import { afterEach, expect, test, vi } from 'vitest';

afterEach(() => vi.unstubAllGlobals());

test('a browser without Intl.Segmenter counts and shortens as the others do', async () => {
  vi.stubGlobal('Intl', {});
  const { fitsIn, shorten } = await import('./text.ts');
  const characters = ['e\u0301', '👩🏽‍🚀', '🇳🇴', '🇸🇪', '1️⃣', '👨‍👩‍👧', 'x'];
  expect([6, 7].map((most) => fitsIn(characters.join(''), most))).toEqual([false, true]);
  expect(shorten(characters.slice(1).join(''), 3)).toBe('👩🏽‍🚀🇳🇴…');
});
