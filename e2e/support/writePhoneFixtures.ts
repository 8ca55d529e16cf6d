/**
 * `npm run fixtures` writes what a phone keeps, with a game on the device, and the database of its server's game to `e2e/fixtures/VERSION`, for
 * releases.spec.ts. A released set is never rewritten.
 */

import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { copyDatabase } from '../../src/server/store/sqliteBackup.ts';
import { landed, row } from './attacks.ts';
import { button, expect, openOptions, tap, test } from './club.ts';
import { chooseThisDevice } from './device.ts';
import { woodland } from './field.ts';

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
const target = join('e2e/fixtures', version);

const HERONS = `Name;Lance;Type;Size;Move;S;M;L;OV;Armor;Structure;Specials;Skill;PV;Armor lost;Heat;Hits;Pilot abilities;Formation
Bellwether BLW-2;Command;BM;3;8;3;3;1;1;6;5;ARM, CASE, IF1;3;34;2;1;Weapon Hit, ARM spent;Sniper;Command
Tin Héron TH-1;Command;BM;1;12/8j;2;1;0*;0;2;2;ENE;4;19;;;;;
Mudlark Tank;Support;CV;2;8t;2;2;1;0;4;3;SRCH, TUR(2/2/1);4;23;;;;;
`;

async function openFile(phone, button: string, name: string) {
  const [chooser] = await Promise.all([phone.waitForEvent('filechooser'), tap(phone, button)]);
  await chooser.setFiles({ name, mimeType: 'text/csv', buffer: Buffer.from(HERONS) });
}

test('write what a phone keeps', async ({ club }) => {
  expect(existsSync(target), `${target} exists. Delete it only if ${version} is not released.`).toBe(false);
  const game = await woodland(club, {
    pieces: [{ terrain: null, label: 'Dish' }, { terrain: 'heavyWoods' }],
  });
  await game.send({ type: 'editScenario', notes: 'Hold the dish.\nThen leave.' });
  const ana = await game.seat('Ana');

  await ana.goto('/forces');
  await openFile(ana, 'Open a file', 'Iron Herons.csv');
  await tap(ana, 'Save this force');
  await expect(ana.getByRole('heading', { level: 1 })).toHaveText('Iron Herons');
  await ana.goto('/forces');
  await openFile(ana, 'Load a catalog', 'Every card.csv');
  await tap(ana, 'Use as my catalog');
  await expect(ana.getByText('3 cards · your own')).toBeVisible();

  await ana.goto(`/g/${game.code}/field/scenario`);
  await tap(ana, 'Save this scenario', 'Save');
  await expect(button(ana, 'Lay out Cinder Wood')).toBeVisible();

  await ana.goto('/scenarios');
  await ana.getByRole('link', { name: /^Sealed Orders/ }).tap();
  await ana.getByRole('link', { name: 'Edit a copy' }).tap();
  await ana.getByLabel('Title').fill('Our Orders');
  await tap(ana, 'Save the scenario');
  await expect(button(ana, 'Delete')).toBeVisible();

  await ana.goto('/new');
  await chooseThisDevice(ana);
  await ana.goto('/');
  await tap(ana, 'Try a demo battle', '4', '9', 'Starting my turn', 'Done', 'Skip to Combat');
  await ana.getByRole('link', { name: /^Attack with Bellows/ }).tap();
  await row(ana, 'Breakwater BK-7').tap();
  await tap(ana, '11');
  await landed(ana, 'Hit for 4');
  // Paused, it opens the same however long after this it is read.
  await tap(ana, 'Close');
  await openOptions(ana);
  await tap(ana, 'Pause');
  await expect(button(ana, 'Resume')).toBeVisible();
  await expect(ana.getByText('Saved', { exact: true })).toBeVisible();

  await game.toMovement();
  await game.playUntil('combat');
  await ana.goto(`/g/${game.code}`);
  await tap(ana, 'Starting my turn');
  await row(ana, 'Barrow').tap();
  await tap(ana, /^Dish/);
  await club.server.stop();
  await tap(ana, 'Apply the hit');
  await expect(ana.getByText('Not sent yet.').last()).toBeVisible();
  await tap(ana, 'Close', 'Done');
  await expect(ana.getByText(/2 actions not sent yet/)).toBeVisible();

  const [kept] = (await ana.context().storageState({ indexedDB: true })).origins;
  const { code, token } = game;
  mkdirSync(target, { recursive: true });
  writeFileSync(join(target, 'phone.json'), `${JSON.stringify({ game: { code, token }, kept }, null, 2)}\n`);
  copyDatabase(join(club.server.dataDir, 'lancecall.db'), join(target, 'lancecall.db'));
});
