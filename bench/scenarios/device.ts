/** A game with no server, on the slow phone. */
import type { Browser, Page } from '@playwright/test';
import { atMost, type Figure, median, ms } from '../figures.ts';
import { recordedFile } from '../recording.ts';
import { CPU_SLOWDOWN, paintedAt, RUNS, slowPhone, timeTap, withBrowser } from '../slowPhone.ts';
import { buildSite, serveSlowly } from '../slowSite.ts';

const LONG_GAME = 2000;
const INITIATIVE = 'Roll for Initiative';
/** The first turn is on the screen once its cards are. */
const FIRST_TURN = 'Stood still';

/** Runs in the page, and taps the demo's button as soon as there is one. */
const EAGER_PLAYER = `
  new MutationObserver((_changes, observer) => {
    const demo = [...document.querySelectorAll('button')].find((each) => each.textContent === 'Try a demo battle');
    if (!demo) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => demo.click()));
  }).observe(document, { childList: true, subtree: true });`;

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** Its thread's CPU time, in microseconds. */
  tdur?: number;
  args?: { name?: string };
}

/** Chromium slows only a page's own thread. So the CPU time of the room's worker is traced, and added as if it were as slow. */
async function withSlowWorker(browser: Browser, time: () => Promise<number>): Promise<number> {
  await browser.startTracing(undefined, { categories: ['toplevel'] });
  const shownMs = await time();
  const { traceEvents } = JSON.parse(`${await browser.stopTracing()}`) as { traceEvents: TraceEvent[] };
  const threadOf = ({ pid, tid }: TraceEvent): string => `${pid} ${tid}`;
  const workers = traceEvents.filter(({ args }) => args?.name === 'DedicatedWorker thread').map(threadOf);
  const tasks = traceEvents.filter(
    (event) => event.name === 'ThreadControllerImpl::RunTask' && workers.includes(threadOf(event)),
  );
  if (tasks.length === 0) throw new Error('The trace holds nothing of the worker.');
  const workerMs = tasks.reduce((sum, { tdur = 0 }) => sum + tdur / 1000, 0);
  return shownMs + (CPU_SLOWDOWN - 1) * workerMs;
}

/** From opening the site to the first turn, leaving out the time that the table takes to roll. */
function timeDemo(browser: Browser, page: Page, url: string): Promise<number> {
  return withSlowWorker(browser, async () => {
    await page.goto(url);
    const initiative = await paintedAt(page, INITIATIVE);
    await page.getByRole('button', { name: '4', exact: true }).tap();
    await page.getByRole('group', { name: "Tidewatch Guard's roll" }).waitFor();
    return initiative + (await timeTap(page, /^9$/, FIRST_TURN));
  });
}

async function keptOffline(page: Page): Promise<void> {
  while (!(await page.evaluate("navigator.serviceWorker.controller?.state === 'activated'")))
    await page.waitForTimeout(300);
}

type Site = Map<string, Buffer>;

async function demoVisits(browser: Browser, files: Site): Promise<Record<'first' | 'later', number>> {
  const site = await serveSlowly(files);
  const { page } = await slowPhone(browser, INITIATIVE);
  await page.addInitScript(EAGER_PLAYER);
  const first = await timeDemo(browser, page, site.url);
  await keptOffline(page);
  site.stop();
  await page.goto('about:blank');
  const later = await timeDemo(browser, page, site.url);
  await page.context().close();
  return { first, later };
}

type LongGame = Record<'reopen' | 'start' | 'done', number>;

async function longGame(browser: Browser, files: Site, buffer: Buffer): Promise<LongGame> {
  const site = await serveSlowly(files);
  const { page } = await slowPhone(browser, 'Starting my turn');
  await page.goto(site.url);
  await keptOffline(page);
  site.stop();
  await page.locator('input[type=file]').setInputFiles({ name: 'game.json', mimeType: 'text/plain', buffer });
  await page.getByRole('button', { name: 'Resume' }).tap({ timeout: 120_000 });
  await page.getByText(/^Paused/).waitFor({ state: 'detached' });
  const turnScreen = page.url();
  await page.goto(`${turnScreen}/options/reminders`);
  await page.getByRole('switch', { name: /^Call and remind/ }).tap();
  await page.goto(turnScreen);
  const reopen = await withSlowWorker(browser, async () => {
    await page.reload();
    return paintedAt(page, 'Starting my turn');
  });
  const start = await withSlowWorker(browser, () => timeTap(page, 'Starting my turn', 'under way'));
  const done = await withSlowWorker(browser, () => timeTap(page, /^Done$/, 'finished moving'));
  await page.context().close();
  return { reopen, start, done };
}

export function device(): Promise<Figure[]> {
  const files = buildSite();
  const game = Buffer.from(JSON.stringify(recordedFile(LONG_GAME)));
  return withBrowser(async (browser) => {
    const runs: Record<'first' | 'later' | keyof LongGame, number>[] = [];
    while (runs.length < RUNS)
      runs.push({ ...(await demoVisits(browser, files)), ...(await longGame(browser, files, game)) });
    const figure = (what: string, key: keyof (typeof runs)[number], limit: number): Figure =>
      atMost(what, median(runs.map((run) => run[key])), limit, ms);
    return [
      figure('From a first visit to the first turn of the demo battle', 'first', 4000),
      figure('The same on a later visit, offline', 'later', 1500),
      figure('Reopening a game of 2,000 actions and 150 units', 'reopen', 2000),
      figure('In it, from a tap on Starting my turn until it shows', 'start', 100),
      figure('From a tap on Done until it is saved and the next turn shows', 'done', 100),
    ];
  });
}
