import { expect, test } from 'vitest';
import { reachableUrl, whyNoPush } from './browserSupport.ts';

const ANDROID = { secure: true, apple: false, installed: false, push: true, blocked: false };

test.each([
  [{ secure: false, blocked: true }, 'only on HTTPS'],
  [{ apple: true, push: false }, 'Home Screen'],
  [{ apple: true, installed: true, push: false }, 'iOS 16.4'],
  [{ push: false }, 'no push notifications'],
  [{ blocked: true }, 'blocked for this site'],
])('a phone with %j is told the first thing that it must mend', (unlike, reason) => {
  expect(whyNoPush({ ...ANDROID, ...unlike })).toContain(reason);
});

test('push is offered in Android’s browser, and on an iPhone’s Home Screen', () => {
  expect([ANDROID, { ...ANDROID, apple: true, installed: true }].map(whyNoPush)).toEqual([null, null]);
});

test('a phone is never sent to its own localhost for ntfy', () => {
  expect(reachableUrl('http://127.0.0.1:2586', 'club.test')).toBe('http://club.test:2586');
  expect(reachableUrl('https://ntfy.test', 'club.test')).toBe('https://ntfy.test');
});
