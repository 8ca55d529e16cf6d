/** A slow phone on a slow connection, in a game of 150 units. */
import { type Browser, chromium, type Page } from '@playwright/test';
import { findChromium } from '../../scripts/chromium.mjs';
import type { View } from '../../src/game/view.ts';
import { atMost, type Figure, median, ms } from '../figures.ts';
import { withServer } from '../process.ts';
import { call, openGame } from '../tables/lancecall.ts';

const RUNS = 5;
const BYTES_A_SECOND = 1_600_000 / 8;
const NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: BYTES_A_SECOND,
  uploadThroughput: BYTES_A_SECOND / 2,
};

/**
 * Runs in the page. It notes when each text is first painted, and when each tap landed, so that the
 * figures hold nothing of the driver's own delays. It is a string because the page cannot run what tsx makes of a function.
 */
const STOPWATCH = `
  window.painted = {};
  window.awaited = ['Who are you?'];
  addEventListener('click', (event) => { window.tappedAt = event.timeStamp; }, true);
  new MutationObserver(() => {
    const text = window.awaited.find((each) => document.body?.textContent.includes(each));
    if (!text) return;
    window.awaited = [];
    requestAnimationFrame(() => setTimeout(() => { window.painted[text] = performance.now(); }));
  }).observe(document, { childList: true, subtree: true, characterData: true });`;

async function paintedAt(page: Page, text: string): Promise<number> {
  for (let tries = 0; tries < 100; tries++) {
    await page.waitForTimeout(300);
    const at = await page.evaluate<number | undefined>(`window.painted[${JSON.stringify(text)}]`);
    if (at !== undefined) return at;
  }
  throw new Error(`"${text}" never came on the screen.`);
}

/** From a tap on the button until `text` is on the screen. */
async function timeTap(page: Page, name: string | RegExp, text: string): Promise<number> {
  await page.evaluate(`window.awaited = [${JSON.stringify(text)}]`);
  await page.getByRole('button', { name }).first().tap();
  return (await paintedAt(page, text)) - Number(await page.evaluate('window.tappedAt'));
}

type Visit = Record<'names' | 'seat' | 'start', number>;

async function visit(browser: Browser, port: number): Promise<Visit> {
  const { code, token } = await openGame(port);
  const order = (await call<View>(port, `/games/${code}`)).sides.map(({ id }) => id);
  await call(port, `/games/${code}/commands`, { id: 'order', type: 'pickOrder', round: 1, order }, token);

  const context = await browser.newContext({
    viewport: { width: 390, height: 780 },
    isMobile: true,
    hasTouch: true,
  });
  await context.addInitScript(STOPWATCH);
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', NETWORK);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.goto(`http://club.test:${port}/g/${code}`);
  const names = await paintedAt(page, 'Who are you?');
  const seat = await timeTap(page, /^Red player 1 /, 'YOUR TURN');
  const start = await timeTap(page, 'Starting my turn', 'under way');
  await context.close();
  return { names, seat, start };
}

export function phone(): Promise<Figure[]> {
  return withServer('lancecall', async ({ port }) => {
    const args = ['--host-resolver-rules=MAP club.test 127.0.0.1, MAP * ~NOTFOUND'];
    const browser = await chromium.launch({ executablePath: findChromium(), args });
    const visits: Visit[] = [];
    try {
      while (visits.length < RUNS) visits.push(await visit(browser, port));
    } finally {
      await browser.close();
    }
    return [
      {
        what: 'From opening the link, with nothing cached, to the list of seats',
        value: ms(median(visits.map(({ names }) => names))),
      },
      atMost(
        'The same, and on from the tap on a name to that turn',
        median(visits.map(({ names, seat }) => names + seat)),
        2000,
        ms,
      ),
      atMost(
        'From a tap on Starting my turn until it shows',
        median(visits.map(({ start }) => start)),
        100,
        ms,
      ),
    ];
  });
}
