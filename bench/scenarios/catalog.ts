/** A slow phone fills a lance from a catalog of 10,000 cards that its host has lent. */
import type { Browser, Page } from '@playwright/test';
import { type MadeUp, madeUpCard } from '../../src/forces/madeUpCards.ts';
import { packCatalog } from '../../src/forces/packedCatalog.ts';
import type { Card } from '../../src/rules/card/card.ts';
import { atMost, type Figure, median, ms } from '../figures.ts';
import { withServer } from '../process.ts';
import { RUNS, slowPhone, timeTap, withBrowser } from '../slowPhone.ts';
import { call } from '../tables/lancecall.ts';

const CARDS = 10_000;
const VARIANTS = 5;
const GOAL_MS = 100;
const MODELS: MadeUp[] = [
  'bellows',
  'kiln',
  'lantern',
  'dowser',
  'heathcock',
  'whinchat',
  'glowworm',
  'thimble',
  'barrow',
  'midge',
  'limpets',
];
const SYLLABLES = ['ba', 'cor', 'den', 'fé', 'gal', 'hu', 'ka', 'lin', 'mor', 'nu', 'pra', 'sni', 'tor'];

/** Each is typed a key at a time. The first keys match nearly every card, which is the most work. */
const QUERIES = ['pv<30 sniper', 'kalin', 'sort:-move has:if year<3060'];
const CHIPS = ['Cheapest', 'BattleMech', 'M 3+', 'Show', /^Fits/, /^(Completes|Keeps)/];

/** Two thousand chassis of five variants, in no order. */
function manyCards(): Card[] {
  return Array.from({ length: CARDS }, (_, at) => {
    const number = (at * 7919) % CARDS;
    const chassis = Math.floor(number / VARIANTS);
    const name = [0, 1, 2]
      .map((place) => SYLLABLES[Math.floor(chassis / SYLLABLES.length ** place) % SYLLABLES.length])
      .join('');
    const card = madeUpCard(MODELS[chassis % MODELS.length] ?? 'kiln', 4);
    return {
      ...card,
      name: `${name} ${name.slice(0, 3).toUpperCase()}-${number % 97}`,
      damage: `${1 + (number % 6)}/${number % 5}/${number % 4}`,
      armor: 1 + (number % 11),
      basePoints: 8 + (number % 59),
      specials: [...card.specials, `TUR(${number % 7}/${number % 5}/${number % 3},FLK${number % 4}/1/1)`],
      year: 2500 + (number % 653),
    };
  });
}

/** Runs in the page. It notes the time from each key or tap until the next paint, and what that paint showed. */
const STOPWATCH = `
  window.shown = () => document.querySelector('dialog[open]')?.textContent;
  for (const type of ['keydown', 'click'])
    addEventListener(type, ({ timeStamp }) => {
      const time = () => requestAnimationFrame(() => {
        const text = shown();
        setTimeout(() => { window.lap = { text, took: performance.now() - timeStamp }; });
      });
      if (type === 'click') time();
      else addEventListener('input', time, { once: true });
    }, true);`;

async function timed(page: Page, deed: () => Promise<void>): Promise<number> {
  await page.evaluate('window.lap = undefined');
  await deed();
  for (let tries = 0; tries < 100; tries++) {
    await page.waitForTimeout(200);
    const lap = await page.evaluate<{ text: string; took: number } | undefined>('window.lap');
    if (!lap) continue;
    if (lap.text !== (await page.evaluate('shown()')))
      throw new Error('The results came after the timed paint.');
    return lap.took;
  }
  throw new Error('Nothing was painted.');
}

/** Finding a button and scrolling to it is the driver's work, which runs in the slowed page and so is done before the clock starts. */
async function spotOf(page: Page, name: string | RegExp): Promise<[x: number, y: number]> {
  const button = page.getByRole('button', { name, exact: true });
  await button.scrollIntoViewIfNeeded();
  const box = await button.boundingBox();
  if (!box) throw new Error(`${name} is not on the screen.`);
  // A second tap on one spot is ignored for 400 ms.
  await page.waitForTimeout(500);
  return [box.x + box.width / 2, box.y + box.height / 2];
}

interface Visit {
  opening: number;
  keys: number[];
  chips: number[];
}

async function visit(browser: Browser, url: string): Promise<Visit> {
  const { page } = await slowPhone(browser, '');
  const tap = (name: string | RegExp): Promise<void> =>
    page.getByRole('button', { name, exact: true }).first().tap();
  await page.addInitScript(STOPWATCH);
  await page.goto(url);
  await tap(/^Ana /);
  await page.getByRole('link', { name: /^Bring unit cards/ }).tap();
  for (const name of ['Build one', 'From catalog']) await tap(name);
  for (const at of [0, 1, 2]) await page.getByRole('dialog').getByRole('listitem').nth(at).tap();
  for (const name of ['Done', /^Choose a formation/, /^Battle Lance/]) await tap(name);

  await page.reload();
  // The other screens load in the first idle seconds.
  await page.waitForTimeout(6000);
  const opening = await timeTap(page, 'From catalog', 'Show more');
  const keys: number[] = [];
  for (const query of QUERIES) {
    await page.getByRole('textbox').focus();
    for (const key of query) keys.push(await timed(page, () => page.keyboard.press(key)));
    await tap('Clear the search');
  }
  await tap('Filters');
  const chips: number[] = [];
  for (const name of CHIPS) {
    const [x, y] = await spotOf(page, name);
    chips.push(await timed(page, () => page.touchscreen.tap(x, y)));
  }
  await page.context().close();
  return { opening, keys, chips };
}

async function openLendingGame(port: number, data: string): Promise<string> {
  const sides = ['Ana', 'Bo'].map((name) => ({ name, color: '#c9302c', players: [{ name, lances: 1 }] }));
  const { code, token } = await call<{ code: string; token: string }>(port, '/games', {
    name: 'Catalog',
    sides,
  });
  await call(
    port,
    `/games/${code}/commands`,
    { id: 'format', type: 'setSettings', format: { points: 300 } },
    token,
  );
  const lent = await fetch(`http://127.0.0.1:${port}/api/games/${code}/catalog`, {
    method: 'PUT',
    headers: { 'content-type': 'application/json', authorization: `Bearer ${token}` },
    body: JSON.stringify({ name: 'Club cards', cards: CARDS, data }),
  });
  if (!lent.ok) throw new Error(`The catalog was refused: ${await lent.text()}`);
  return `http://club.test:${port}/g/${code}`;
}

/** Each step's median over the visits. */
function medians(steps: readonly number[][]): number[] {
  return (steps[0] ?? []).map((_, at) => median(steps.map((each) => each[at] ?? Number.NaN)));
}

export function catalog(): Promise<Figure[]> {
  return withServer('lancecall', async ({ port }) => {
    const data = packCatalog(manyCards());
    const visits: Visit[] = [];
    await withBrowser(async (browser) => {
      while (visits.length < RUNS) visits.push(await visit(browser, await openLendingGame(port, data)));
    });
    const keys = medians(visits.map((each) => each.keys));
    return [
      {
        what: 'Opening the stored catalog, once after each load of the page',
        value: ms(median(visits.map(({ opening }) => opening))),
      },
      atMost('From a key until its results show: the usual key', median(keys), GOAL_MS, ms),
      atMost(`The slowest of the ${keys.length} keys`, Math.max(...keys), GOAL_MS, ms),
      atMost('The slowest chip', Math.max(...medians(visits.map(({ chips }) => chips))), GOAL_MS, ms),
    ];
  });
}
