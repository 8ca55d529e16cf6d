/** A slow phone on a slow connection, in a game of 150 units. */
import type { Browser } from '@playwright/test';
import type { View } from '../../src/game/view.ts';
import { atMost, type Figure, median, ms } from '../figures.ts';
import { withServer } from '../process.ts';
import {
  BYTES_A_SECOND,
  LATENCY_MS,
  paintedAt,
  RUNS,
  slowPhone,
  timeTap,
  withBrowser,
} from '../slowPhone.ts';
import { call, openGame } from '../tables/lancecall.ts';

const NETWORK = {
  offline: false,
  latency: LATENCY_MS,
  downloadThroughput: BYTES_A_SECOND,
  uploadThroughput: BYTES_A_SECOND / 2,
};

type Visit = Record<'names' | 'seat' | 'start', number>;

async function visit(browser: Browser, port: number): Promise<Visit> {
  const { code, token } = await openGame(port);
  const order = (await call<View>(port, `/games/${code}`)).sides.map(({ id }) => id);
  await call(port, `/games/${code}/commands`, { id: 'order', type: 'pickOrder', round: 1, order }, token);

  const { page, devtools } = await slowPhone(browser, 'Who are you?');
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', NETWORK);
  await page.goto(`http://club.test:${port}/g/${code}`);
  const names = await paintedAt(page, 'Who are you?');
  const seat = await timeTap(page, /^Red player 1 /, 'YOUR TURN');
  const start = await timeTap(page, 'Starting my turn', 'under way');
  await page.context().close();
  return { names, seat, start };
}

export function phone(): Promise<Figure[]> {
  return withServer('lancecall', async ({ port }) => {
    const visits: Visit[] = [];
    await withBrowser(async (browser) => {
      while (visits.length < RUNS) visits.push(await visit(browser, port));
    });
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
