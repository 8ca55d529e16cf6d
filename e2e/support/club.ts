/** A club night for a test: a real server, and phones and TVs that reach it over plain HTTP by a host name. */

import { randomUUID } from 'node:crypto';
import { type Browser, type BrowserContextOptions, test as base, expect, type Page } from '@playwright/test';
import { addLag } from './lag.ts';
import { Server } from './server.ts';

export const EXAMPLE = {
  name: 'Raid on Marrow Ridge',
  sides: [
    {
      name: 'Red',
      color: '#c9302c',
      players: [
        { name: 'Ana', lances: 3 },
        { name: 'Bo', lances: 2 },
      ],
    },
    {
      name: 'Blue',
      color: '#2563c9',
      players: [
        { name: 'Cy', lances: 4 },
        { name: 'Di', lances: 3 },
        { name: 'Ed', lances: 1 },
      ],
    },
  ],
};

/** Notes every vibration and tone, since a test cannot feel or hear them. */
function recordAlerts() {
  window.alerts = { vibrations: 0, tones: 0 };
  navigator.vibrate = () => Boolean(++window.alerts.vibrations);
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (when) {
    window.alerts.tones++;
    start.call(this, when);
  };
}

export class Club {
  pages: Page[] = [];
  errors: string[] = [];

  constructor(
    readonly browser: Browser,
    readonly server = new Server(['--no-rate-limit']),
  ) {}

  /** Fails if any page has thrown or logged an error. */
  async close({ keepServer = false } = {}) {
    for (const page of this.pages) await page.context().close();
    if (!keepServer) await this.server.dispose();
    expect(this.errors).toEqual([]);
  }

  get origin() {
    return `http://club.test:${this.server.port}`;
  }

  async device(path: string, options: BrowserContextOptions) {
    const context = await this.browser.newContext({
      baseURL: this.origin,
      colorScheme: 'dark',
      reducedMotion: 'reduce',
      ...options,
    });
    await context.addInitScript(recordAlerts);
    if (process.env.E2E_LAG_MS) await context.addInitScript(addLag, Number(process.env.E2E_LAG_MS));
    const page = await context.newPage();
    page.on('pageerror', (error) => this.errors.push(error.stack));
    page.on('console', (message) => {
      // The last is what a reload says when it cuts the service worker's download short.
      const expected = /Failed to load resource|WebSocket connection|when fetching the script/.test(
        message.text(),
      );
      if (message.type() === 'error' && !expected) this.errors.push(message.text());
    });
    this.pages.push(page);
    await page.goto(path);
    return page;
  }

  phone(path = '/', options: BrowserContextOptions = {}) {
    return this.device(path, {
      viewport: { width: 390, height: 780 },
      isMobile: true,
      hasTouch: true,
      ...options,
    });
  }

  tv(code: string) {
    return this.device(`/g/${code}/tv`, { viewport: { width: 1920, height: 1080 } });
  }

  /** The demo battle, on the phone that opened it. */
  async demo() {
    const phone = await this.phone();
    await tap(phone, /demo battle/);
    await phone.waitForURL(/\/g\//);
    const [opened] = JSON.parse(await phone.evaluate(() => localStorage.getItem('lancecall.games')));
    return { phone, game: new Game(this, opened) };
  }

  /** A game made through the API, for tests that are about what comes after setup. */
  async game(setup: object = EXAMPLE) {
    // On a busy machine the usual first reminder would come up over whatever a test is tapping.
    const body = { reminderMinutes: [30], ...setup };
    return new Game(this, await this.server.api('POST', '/games', { body }));
  }
}

export class Game {
  code: string;
  token: string;
  hostKey: string;

  constructor(
    readonly club: Club,
    created,
  ) {
    Object.assign(this, created);
  }

  view() {
    return this.club.server.api('GET', `/games/${this.code}`, { token: this.token });
  }

  send(command: object) {
    return this.club.server.api('POST', `/games/${this.code}/commands`, {
      token: this.token,
      body: { id: randomUUID(), ...command },
    });
  }

  /** A new phone that has scanned the QR code and tapped that name. */
  async seat(name: string, options: BrowserContextOptions = {}) {
    const phone = await this.club.phone(`/g/${this.code}`, options);
    await phone.getByRole('button', { name: new RegExp(`^${name} `) }).tap();
    await expect(phone.getByRole('link', { name: 'Game options' })).toBeVisible();
    return phone;
  }

  /** A new phone with the host's token. */
  async hostPhone(options: BrowserContextOptions = {}) {
    const phone = await this.club.phone('/', options);
    const { code, token, hostKey } = this;
    const remembered = JSON.stringify([
      { code, token, hostKey, name: code, status: '', openedAt: 0, watching: false },
    ]);
    await phone.evaluate((games) => localStorage.setItem('lancecall.games', games), remembered);
    await phone.goto(`/g/${code}`);
    return phone;
  }

  /** Starts the game if need be, and has the sides act in the order of their creation. */
  async toMovement() {
    if ((await this.view()).phase === 'setup') await this.send({ type: 'startGame' });
    const { round, sides } = await this.view();
    await this.send({ type: 'pickOrder', round, order: sides.map(({ id }) => id) });
  }

  async finishStep() {
    for (const { id } of (await this.view()).turns) await this.send({ type: 'finishTurn', turnId: id });
  }

  async playUntil(phase: string) {
    while ((await this.view()).phase !== phase) await this.finishStep();
  }
}

export const test = base.extend<{ club: Club }, { spare: Server[] }>({
  // Starting a server takes longer than many a test, so one that a test has left running serves the next.
  spare: [
    async ({ browserName: _ }, use) => {
      const spare: Server[] = [];
      await use(spare);
      await spare.pop()?.dispose();
    },
    { scope: 'worker' },
  ],
  club: async ({ browser, spare }, use) => {
    const running = spare.pop();
    const club = new Club(browser, running);
    if (!running) await club.server.start();
    await use(club);
    const keepServer = !club.server.wasStopped;
    if (keepServer) spare.push(club.server);
    await club.close({ keepServer });
  },
});

export { expect };

export function button(page: Page, name: string | RegExp) {
  return page.getByRole('button', { name, exact: true });
}

/** How far down its page a button is. */
export function topOf(page: Page, name: string) {
  return button(page, name).evaluate((element) => element.getBoundingClientRect().top + scrollY);
}

/** Taps buttons by their names, one after another. */
export async function tap(page: Page, ...names: (string | RegExp)[]) {
  for (const name of names) await button(page, name).tap();
}

export async function openTab(page: Page, name: string) {
  await page.getByRole('navigation', { name: 'Game', exact: true }).getByRole('link', { name }).tap();
}

export async function openOptions(page: Page, section?: string) {
  await page.getByRole('link', { name: 'Game options' }).tap();
  if (section) await page.getByRole('link', { name: new RegExp(`^${section}`) }).tap();
}

export async function openExtra(page: Page, name: string) {
  await openOptions(page, 'Add to this game');
  await page.getByRole('link', { name: new RegExp(`^${name}`) }).tap();
}

/** Goes back from a section of the options to the game. */
export async function leaveOptions(page: Page) {
  await tap(page, 'Back');
  await expect(page.getByRole('heading', { name: 'Game options' })).toBeVisible();
  await tap(page, 'Back');
}
