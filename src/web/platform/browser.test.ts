import { expect, test } from 'vitest';
import { browserKind } from './browser.ts';

const ENGINE = 'AppleWebKit/605.1.15 (KHTML, like Gecko)';
const iPhone = (system) =>
  `Mozilla/5.0 (iPhone; CPU iPhone OS ${system} like Mac OS X) ${ENGINE} Mobile/15E148`;
const mac = (safari) =>
  `Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) ${ENGINE} Version/${safari} Safari/605.1.15`;
const MAC_CHROME = `Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) ${ENGINE} Chrome/140.0.0.0 Safari/537.36`;

test.each([
  [iPhone('16_4'), true],
  [iPhone('18_3_2'), true],
  [iPhone('18_4'), false],
  [mac('17.6'), true],
  [mac('26.0'), false],
])('the wake lock of a Home Screen app on %s does nothing: %s', (userAgent, idle) => {
  expect(browserKind(userAgent, 5, true).idleWakeLock).toBe(idle);
  expect(browserKind(userAgent, 5, false).idleWakeLock).toBe(false);
});

test('a Mac is no iPad, and only its Safari is Safari', () => {
  expect(browserKind(mac('17.6'), 0, true)).toMatchObject({
    apple: false,
    safari: true,
    idleWakeLock: false,
  });
  expect(browserKind(MAC_CHROME, 0, false)).toMatchObject({ apple: false, safari: false });
});
