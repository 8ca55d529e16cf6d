import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { button, expect, openOptions, tap } from './support/club.ts';
import { keptOffline, phoneWithHostGone, type Site, test } from './support/site.ts';

test('links, Back, reloads and new tabs work under a sub-path, and with the host gone', async ({
  club,
  site,
}) => {
  const phone = await phoneWithHostGone(club, site);

  const rules = phone.getByRole('link', { name: /^Rules/ });
  const address = await rules.evaluate((link: HTMLAnchorElement) => link.href);
  await rules.tap();
  await expect(phone).toHaveURL(site.url('/rules'));
  await phone.reload();
  await expect(phone.getByRole('heading', { name: 'Rules', level: 1 })).toBeVisible();
  await tap(phone, 'Back');
  await expect(phone.getByRole('link', { name: 'New battle' })).toBeVisible();

  const tab = await phone.context().newPage();
  await tab.goto(address);
  await expect(tab.getByRole('heading', { name: 'Rules', level: 1 })).toBeVisible();
  await tab.goto(site.url('/forces'));
  await expect(tab.getByRole('heading', { name: 'My forces', level: 1 })).toBeVisible();
});

test('it can be installed from its folder, and works without a worker on plain HTTP', async ({
  club,
  site,
}) => {
  const phone = await club.phone(site.url('/rules'));
  await keptOffline(phone);
  const devTools = await phone.context().newCDPSession(phone);
  const { installabilityErrors } = await devTools.send('Page.getInstallabilityErrors');
  // Playwright's contexts count as private windows.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  const { manifest } = await devTools.send('Page.getAppManifest');
  expect(manifest).toMatchObject({ id: site.url(), startUrl: site.url(), scope: site.url() });

  const plain = await club.phone(site.url('/forces', 'club.test'));
  await expect(plain.getByRole('heading', { name: 'My forces' })).toBeVisible();
});

test('a second tab is the TV, and nothing offers what needs a server', async ({ club, site }) => {
  const phone = await club.phone(site.url());
  await expect(button(phone, 'Try a demo battle')).toBeVisible();
  await expect(phone.getByLabel('Game code')).toHaveCount(0);
  await tap(phone, 'Try a demo battle');
  await openOptions(phone, 'Invite');
  const [tv] = await Promise.all([
    phone.context().waitForEvent('page'),
    phone.getByRole('link', { name: 'TV view' }).tap(),
  ]);
  await expect(tv.getByRole('heading', { level: 1 })).toContainText('Initiative');
  await expect(tv.getByText('Scan to join')).toHaveCount(0);

  await tap(phone, 'Back');
  await phone.getByRole('link', { name: /^Battle report/ }).tap();
  await expect(phone.getByRole('link', { name: 'Open for a TV' })).toBeVisible();
  await expect(button(phone, 'Get a read-only link')).toHaveCount(0);
  for (const screen of ['/r/key', '/rules/%E0']) {
    await phone.goto(site.url(screen));
    await expect(phone.getByRole('heading', { name: 'There is no such page' })).toBeVisible();
  }
});

/** Publishes another build, in which every script has a new name and the old ones are gone. */
function publish(site: Site, build: string, { page = true } = {}) {
  const rename = (text: string) => text.replace(/(?<=-[\w-]{8})(?:\.v\w+)?\.js\b/g, `.v${build}.js`);
  const assets = readdirSync(join(site.dir, 'assets')).map((name) => `assets/${name}`);
  for (const name of [
    ...assets.filter((each) => each.endsWith('.js')),
    'sw.js',
    ...(page ? ['index.html'] : []),
  ]) {
    const text = rename(readFileSync(join(site.dir, name), 'utf8'));
    rmSync(join(site.dir, name));
    writeFileSync(
      join(site.dir, rename(name)),
      text.replace(/(?<="build":"|name="build" content=")\w+/, build),
    );
  }
}

const buildOf = (phone: Page) => phone.locator('meta[name=build]');

/** Resolves to how the new worker's install has ended. */
function lookForUpdate(phone: Page) {
  return phone.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (!['activated', 'redundant'].includes(installing.state))
      await new Promise((resolve) => installing.addEventListener('statechange', resolve));
    return installing.state;
  });
}

test('an update waits for typing, and spares the game, the open page’s files and other apps’ caches', async ({
  club,
  site,
}) => {
  const phone = await club.phone(site.url());
  await tap(phone, 'Try a demo battle');
  await phone.waitForURL(/#\/g\//);
  const game = phone.url();
  await phone.goto(site.url('/new'));
  await keptOffline(phone);
  await phone.evaluate(() =>
    Promise.all(['recipes', 'lancecall-abc/clubs/other'].map((name) => caches.open(name))),
  );
  const first = await buildOf(phone).getAttribute('content');
  await phone.getByLabel('Name of the game').fill('Half typed');

  await test.step('a release that has only half arrived is not taken', async () => {
    publish(site, 'second', { page: false });
    expect(await lookForUpdate(phone)).toBe('redundant');
  });

  publish(site, 'second');
  expect(await lookForUpdate(phone)).toBe('activated');
  await expect(buildOf(phone)).toHaveAttribute('content', first);
  await site.stop();
  await phone.goto(game);
  await expect(buildOf(phone)).toHaveAttribute('content', 'second');
  await expect(phone.getByRole('heading', { name: 'Roll for Initiative' })).toBeVisible();
  expect(await phone.evaluate(() => caches.keys())).toEqual([
    `lancecall-${first}/clubs/marrow`,
    'recipes',
    'lancecall-abc/clubs/other',
    'lancecall-second/clubs/marrow',
  ]);
});
