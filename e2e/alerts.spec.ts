import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { findChromium } from '../scripts/chromium.mjs';
import { jsonOf, pushBrowser, WEBHOOK } from '../src/server/testing/standIn.ts';
import { AlertServer } from './support/alertServer.ts';
import { test as base, button, Club, expect, leaveOptions, openOptions, tap } from './support/club.ts';
import { launching } from './support/launching.ts';
import { look } from './support/look.ts';

const test = base.extend({
  club: async ({ browser }, use) => {
    const club = new Club(browser, new AlertServer());
    await club.server.start();
    await use(club);
    await club.close();
  },
});

const SCREEN = 'Alerts on this phone';

/** To a browser `localhost` is as secure as HTTPS. */
function secure(club) {
  return { baseURL: `http://localhost:${club.server.port}`, permissions: ['notifications'] };
}

function panel(page, name) {
  return page.getByRole('region', { name });
}

async function nextRequest({ server: { service } }) {
  await expect.poll(() => service.requests.length).toBeGreaterThan(0);
  return service.requests.shift();
}

function setHidden(page, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
  }, hidden);
}

function underWorker(page) {
  return page.waitForFunction(() => navigator.serviceWorker.controller);
}

function buildOf(page) {
  return page.locator('meta[name=build]').getAttribute('content');
}

/** Restarts the server with another build of the web app. */
async function update({ server }) {
  await server.stop();
  const dir = join(server.dataDir, 'web');
  cpSync(server.webDir, dir, { recursive: true });
  writeFileSync(join(dir, 'index.html'), `${readFileSync(join(dir, 'index.html'))}\n`);
  server.webDir = dir;
  await server.start();
}

// The headless shell shows no notifications.
test.use({ launchOptions: launching(findChromium()) });

test('on plain HTTP a player sets up ntfy, and is called by it only when not looking', async ({ club }) => {
  const { service } = club.server;
  const game = await club.game();
  const ana = await game.seat('Ana');
  await look(ana, 'alerts-lobby');
  await ana.getByRole('link', { name: 'Set up alerts' }).tap();
  await expect(panel(ana, 'Notifications')).toContainText('only on HTTPS');
  await expect(ana.getByText('cannot keep the screen on')).toBeVisible();
  await look(ana, 'alerts-http');
  await tap(ana, 'Use ntfy');
  const topic = await ana.getByText(/^lancecall-/).textContent();
  await look(ana, 'alerts-ntfy');
  await tap(ana, 'Send a test');
  expect(jsonOf(await nextRequest(club))).toMatchObject({ topic, title: 'Lancecall test' });
  await tap(ana, 'Back');
  await expect(ana.getByText('You are Ana')).toBeVisible();
  await expect(ana.getByRole('link', { name: 'Set up alerts' })).toHaveCount(0);

  const seen = ana.waitForResponse(/alerts\/seen/);
  await game.toMovement();
  expect((await seen).status()).toBe(200);

  await game.finishStep();
  await setHidden(ana, true);
  await expect(button(ana, 'Starting my turn')).toHaveCount(0);
  await club.server.app.alerts.settle();
  service.take();
  service.answer = { status: 500 };
  for (const _step of ['Cy', 'Bo', 'Di']) await game.finishStep();
  const { title, click } = jsonOf(await nextRequest(club));
  expect(title).toBe('Ana: your turn');
  await expect(ana.getByText('The ntfy server refused the last alert')).toBeVisible();
  await ana.evaluate(() => scrollTo(0, 0));
  await look(ana, 'alerts-trouble');

  await ana.goto(click);
  await expect(button(ana, 'Starting my turn')).toBeVisible();
  const otherBrowser = await club.phone(click);
  await expect(otherBrowser.getByRole('heading', { name: 'Are you Ana?' })).toBeVisible();
  await tap(otherBrowser, 'Take this seat');
  await tap(ana, 'Let in Ana');
  await expect(button(otherBrowser, 'Starting my turn')).toBeVisible();
});

test('the offer of alerts can be waved away', async ({ club }) => {
  const game = await club.game();
  const cy = await game.seat('Cy');
  await game.toMovement();
  await expect(cy.getByText("You're next")).toBeVisible();
  await look(cy, 'alerts-offer');
  await tap(cy, 'No alerts, thanks');
  await expect(cy.getByRole('link', { name: 'Set up alerts' })).toHaveCount(0);
});

test('with no channel nothing is offered, and the screen says what the host must do', async ({ club }) => {
  await club.server.stop();
  club.server.ntfyUrl = undefined;
  await club.server.start();
  const cy = await (await club.game()).seat('Cy');
  await openOptions(cy, SCREEN);
  await expect(cy.getByText('nothing can reach this phone while it is locked')).toBeVisible();
  await expect(panel(cy, 'The ntfy app')).toContainText('--ntfy-url');
  await look(cy, 'alerts-none');
  await leaveOptions(cy);
  await expect(cy.getByText('You are Cy')).toBeVisible();
  await expect(cy.getByRole('link', { name: 'Set up alerts' })).toHaveCount(0);
});

test('the host gives the table a Discord webhook, and is told when it is gone', async ({ club }) => {
  const host = await (await club.game()).hostPhone();
  await openOptions(host, SCREEN);
  await host.getByLabel('Webhook address').fill('https://stray.test/hook');
  await tap(host, 'Use this webhook');
  await expect(host.getByText('The address must be a webhook like')).toBeVisible();
  await host.getByLabel('Webhook address').fill(WEBHOOK);
  club.server.service.answer = { status: 404 };
  await tap(host, 'Use this webhook', 'Send a test');
  await expect(panel(host, 'Discord')).toContainText('no longer knows this address');
  expect(club.server.service.take().map(({ url }) => url)).toEqual([
    `${WEBHOOK.replace('/api/', '/api/v10/')}?wait=true`,
  ]);
  await look(host, 'alerts-discord');
});

/** Delivers pushes straight to a phone's service worker, and reads the notifications that it shows. */
async function pushesTo(phone: Page) {
  const devTools = await phone.context().newCDPSession(phone);
  const registered = new Promise((resolve) =>
    devTools.on('ServiceWorker.workerRegistrationUpdated', resolve),
  );
  await devTools.send('ServiceWorker.enable');
  const [{ registrationId }] = (await registered).registrations;
  const { origin } = new URL(phone.url());
  const [worker] = phone.context().serviceWorkers();
  return {
    worker,
    /** Resolves once the worker has shown it, since listing notifications meanwhile can make Chromium forget it. */
    async push(data: string) {
      await worker.evaluate(() => {
        const show = registration.showNotification.bind(registration);
        self.shown = new Promise((resolve) => {
          registration.showNotification = (...args) => show(...args).then(resolve);
        });
      });
      await devTools.send('ServiceWorker.deliverPushMessage', { origin, registrationId, data });
      await worker.evaluate(() => self.shown);
    },
    titles: () =>
      worker.evaluate(async () => (await registration.getNotifications()).map(({ title }) => title)),
  };
}

test('an iPhone that ignores tags and reports no tap still shows one call, and opens on it once', async ({
  club,
}) => {
  const { code } = await club.game();
  const phone = await club.phone('/', {
    ...secure(club),
    userAgent: 'iPhone; CPU iPhone OS 17_5 like Mac OS X',
  });
  await underWorker(phone);
  await phone.addInitScript(() => {
    const real = matchMedia;
    window.matchMedia = (query) => real(query.includes('standalone') ? 'all' : query);
  });
  const { worker, push, titles } = await pushesTo(phone);
  await worker.evaluate(() => {
    const show = registration.showNotification.bind(registration);
    registration.showNotification = (title, { tag, renotify, ...rest }) => show(title, rest);
  });
  for (const title of ['Call', 'Reminder']) {
    await push(JSON.stringify({ title, tag: 'ana', path: `/g/${code}` }));
    await expect.poll(titles).toEqual([title]);
  }
  const remembered = () => phone.evaluate(async () => Boolean(await caches.match('/latest-call')));
  await expect.poll(remembered).toBe(true);
  await phone.reload();
  await expect(phone).toHaveURL(new RegExp(`/g/${code}$`));
  expect(await remembered()).toBe(false);
});

test('a reminder goes by Web Push to the service worker, and a tap on it opens the turn', async ({
  club,
}) => {
  const game = await club.game();
  const ana = await game.seat('Ana', secure(club));
  await underWorker(ana);
  // Subscribing for real would call the browser maker's push service.
  const browser = pushBrowser();
  await ana.evaluate((json) => {
    PushManager.prototype.getSubscription = async () => null;
    PushManager.prototype.subscribe = async () => ({ toJSON: () => json });
  }, browser.subscription);
  await openOptions(ana, SCREEN);
  await look(ana, 'alerts-https');
  await tap(ana, 'Turn on notifications', 'Never');
  await expect(button(ana, 'Never')).toHaveAttribute('aria-pressed', 'true');
  await look(ana, 'alerts-push');
  await game.toMovement();
  await game.send({ type: 'setReminders', minutes: [0.01] });
  const data = JSON.stringify(browser.read(await nextRequest(club)));
  await expect(ana.getByRole('dialog', { name: 'Take your turn' })).toBeVisible();

  const { worker, push, titles } = await pushesTo(ana);
  await push(data);
  await expect.poll(titles).toEqual(['Ana: TAKE YOUR TURN!!!']);

  await worker.evaluate(async () => {
    const [notification] = await registration.getNotifications();
    // Only a real tap may extend the worker's life, and here the notification is left for the page to close.
    notification.close = () => undefined;
    dispatchEvent(
      Object.assign(new NotificationEvent('notificationclick', { notification }), { waitUntil() {} }),
    );
  });
  await expect(ana).toHaveURL(new RegExp(`/g/${game.code}\\?seat=`));
  await ana.getByRole('dialog').getByRole('button', { name: 'Starting my turn' }).tap();
  await expect.poll(titles).toEqual([]);
});

test('the screen is kept on during a game, again after each return, and not once switched off', async ({
  club,
}) => {
  const game = await club.game();
  const ana = await game.seat('Ana', secure(club));
  await ana.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => ++window.locks && { release: () => window.locks-- };
  });
  await ana.reload();
  const locks = expect.poll(() => ana.evaluate(() => window.locks));
  await locks.toBe(1);
  await setHidden(ana, true);
  await locks.toBe(0);
  await setHidden(ana, false);
  await locks.toBe(1);
  await openOptions(ana, SCREEN);
  await ana.getByRole('switch', { name: /^Keep the screen on/ }).tap();
  await locks.toBe(0);
});

test('the app can be installed, and opens without a server on the last view, marked stale', async ({
  club,
}) => {
  const game = await club.game();
  await game.toMovement();
  const ana = await game.seat('Ana', secure(club));
  await underWorker(ana);
  const devTools = await ana.context().newCDPSession(ana);
  const { installabilityErrors } = await devTools.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  await ana.waitForFunction(() => localStorage.getItem('lancecall.lastViews')?.includes('"you":{'));

  await club.server.stop();
  await devTools.send('Network.clearBrowserCache');
  await ana.reload();
  await expect(ana.getByText('Offline: this may be out of date')).toBeVisible();
  await expect(button(ana, 'Starting my turn')).toBeVisible();
  await look(ana, 'offline-view');
  await openOptions(ana, 'Players');
  await leaveOptions(ana);
  await ana.goto('/rules');
  await ana
    .getByRole('link', { name: /^To-hit/ })
    .first()
    .tap();
  await expect(ana.getByText('Damage and overheat')).toBeVisible();
  await ana.goto(`/g/${game.code}`);

  const stale = await ana.evaluate(() => localStorage.getItem('lancecall.lastViews'));
  const older = JSON.stringify([{ code: game.code, build: 'older', last: { view: { shape: 'unknown' } } }]);
  for (const [kept, heading] of [
    [older, 'Cannot open the game yet'],
    [stale, 'Round 1 · Movement'],
  ]) {
    await ana.evaluate((text) => localStorage.setItem('lancecall.lastViews', text), kept);
    await ana.reload();
    await expect(ana.getByRole('heading', { name: heading })).toBeVisible();
  }
  await tap(ana, 'Starting my turn');
  await club.server.start();
  await expect.poll(async () => (await game.view()).turns[0].started).toBe(true);
});

test('an update moves open pages to the new build, and replaces what is kept for offline', async ({
  club,
}) => {
  const game = await club.game();
  const pages = [
    await game.seat('Ana', secure(club)),
    await game.seat('Bo'),
    await club.phone('/rules', secure(club)),
  ];
  const [ana, , reader] = pages;
  await Promise.all([ana, reader].map(underWorker));
  const old = await buildOf(ana);
  await update(club);
  await setHidden(reader, false);
  for (const page of pages) await expect.poll(() => buildOf(page)).not.toBe(old);

  const fresh = await buildOf(ana);
  // The worker first fetches every file of the new build, which takes long on a busy machine.
  await expect
    .poll(() => ana.evaluate(() => caches.keys()), { timeout: 120_000 })
    .toEqual([`lancecall-${fresh}`]);
  await club.server.stop();
  await ana.reload();
  expect(await buildOf(ana)).toBe(fresh);
});
