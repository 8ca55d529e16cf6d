import { expect, test } from 'vitest';
import { forgetStored, stored } from './storage.ts';
import { openTab } from './testing/tab.ts';

test.each(['storage', 'pageshow', 'visibilitychange'])(
  'a tab learns at %s what another has stored',
  (type) => {
    const { kept, hear } = openTab();
    const games = stored(type, []);
    games.set(['old']);
    kept.set(`lancecall.${type}`, '["new","old"]');
    hear(type);
    expect(games.value).toEqual(['new', 'old']);
  },
);

test('what the browser would not keep lasts until the page closes', () => {
  const { hear } = openTab();
  const token = stored('token', '');
  localStorage.setItem = () => {
    throw new Error('The storage is full.');
  };
  expect(token.set('mine')).toBe(false);
  hear('visibilitychange');
  expect(token.value).toBe('mine');
});

test("forgetting a game removes what was stored for it, and no other game's", () => {
  const { kept } = openTab();
  for (const name of ['outbox.AAAAAA', 'attacks.AAAAAA', 'outbox.BBBBBB']) stored(name, []).set([1]);
  forgetStored('AAAAAA');
  expect([[...kept.keys()], stored('outbox.AAAAAA', []).value]).toEqual([['lancecall.outbox.BBBBBB'], []]);
});
