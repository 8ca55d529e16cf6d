import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { button, expect, openTab, tap } from './support/club.ts';
import { look } from './support/look.ts';
import { test } from './support/site.ts';

const IPHONE = 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_6 like Mac OS X)';

async function chooseBackup(phone: Page, content: string) {
  const file = { name: 'backup.json', mimeType: 'application/json', buffer: Buffer.from(content) };
  await phone.locator('input[type=file]').setInputFiles(file);
}

async function restore(phone: Page, content: string) {
  await chooseBackup(phone, content);
  await tap(phone, 'Restore it');
}

test('an iPhone is warned, backs up its game from the site, and another browser plays on', async ({
  club,
  site,
}) => {
  const iPhone = await club.phone(site.url(), { userAgent: IPHONE });
  await tap(iPhone, 'Try a demo battle');
  await openTab(iPhone, 'Log');
  await iPhone.goto(site.url('/'));
  const warning = iPhone.getByText(/after a week without a visit/);
  await expect(warning).toBeVisible();
  await iPhone.getByText("Play on everyone's phones").tap();
  await look(iPhone, 'site-home');
  await iPhone.getByRole('link', { name: 'Back up', exact: true }).tap();
  const [download] = await Promise.all([iPhone.waitForEvent('download'), tap(iPhone, 'Save a backup')]);
  await expect(iPhone.getByText(/holds 1 game\./)).toBeVisible();
  await look(iPhone, 'device-backup');
  await tap(iPhone, 'Back');
  await expect(button(iPhone, 'Try a demo battle')).toBeVisible();
  await expect(warning).toBeHidden();
  const backup = readFileSync(await download.path(), 'utf8');

  const other = await club.phone('/device');
  await expect(other.getByText(/cannot be asked to keep/)).toBeVisible();
  await chooseBackup(other, backup.slice(0, 500));
  await expect(other.getByText(/The backup is cut short/)).toBeVisible();
  await restore(other, backup);
  await expect(other.getByText('Restored 1 game.')).toBeVisible();
  await restore(other, backup);
  await expect(other.getByText(/Already here.*1 game/)).toBeVisible();

  await test.step('another history under the same code is kept beside it, and a damaged game is named', async () => {
    const changed = JSON.parse(backup);
    const [entry] = changed.games;
    entry.game.file.actions.at(-1).at++;
    changed.games.push({
      ...entry,
      name: 'Torn',
      game: { ...entry.game, file: { ...entry.game.file, actions: [7] } },
    });
    await restore(other, JSON.stringify(changed));
    await expect(other.getByText(/The game “Demo: .* \(backup\)”/)).toBeVisible();
    await expect(other.getByText(/The game “Torn”: .*damaged at action 1/)).toBeVisible();
    await other.getByText('Not restored').scrollIntoViewIfNeeded();
    await look(other, 'device-restored');
  });

  await tap(other, 'Back');
  await expect(other.getByRole('link', { name: /^Demo: .*On this device/ })).toHaveCount(2);
  await other.getByRole('link', { name: /^Demo: .*\(backup\)/ }).tap();
  await openTab(other, 'Units');
  await expect(other.getByRole('banner')).toContainText(/Round 1.*\(backup\)/);
});

test('the browser is asked to keep its storage once there is a game to lose', async ({ club, site }) => {
  const phone = await club.phone(site.url('/device'));
  await tap(phone, 'Ask it to keep them');
  await expect(phone.getByText(/It has said no/)).toBeVisible();
  await phone.addInitScript(() => {
    navigator.storage.persist = async () => true;
  });
  await phone.reload();
  await tap(phone, 'Back', 'Try a demo battle');
  await phone.waitForURL(/#\/g\//);
  await phone.goto(site.url('/device'));
  await expect(phone.getByText(/has promised to keep/)).toBeVisible();
});

test('a backup in format 1 is restored whole, and comes out again as it went in', async ({ club }) => {
  const file = readFileSync(
    join(import.meta.dirname, '../src/web/screens/device/fixtures/backup-1.json'),
    'utf8',
  );
  const phone = await club.phone('/device');
  await restore(phone, file);
  await expect(
    phone.getByText('Restored 1 game, 1 server game, 1 force, 1 catalog, 1 scenario and 3 settings.'),
  ).toBeVisible();
  await expect(phone.locator('html')).toHaveAttribute('data-theme', 'light');
  await phone.reload();
  const [download] = await Promise.all([phone.waitForEvent('download'), tap(phone, 'Save a backup')]);
  const again = JSON.parse(readFileSync(await download.path(), 'utf8'));
  const { games, seats, catalogs, scenarios, settings, forces } = JSON.parse(file);
  expect(again).toMatchObject({ seats, catalogs, scenarios, settings });
  expect(JSON.parse(again.forces[0].text).lances).toEqual(JSON.parse(forces[0].text).lances);
  const lines = ([{ game }]) => game.file.actions.map(({ text }) => text);
  expect(lines(again.games)).toEqual([...lines(games), 'The game was imported']);
});
