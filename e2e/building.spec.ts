import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { landed, needs, pick, region, row } from './support/attacks.ts';
import { button, Club, expect, openTab, tap, test } from './support/club.ts';
import { look } from './support/look.ts';
import { Server } from './support/server.ts';

const CLUB_CARDS = `Name,Type,Role,Size,Move,Damage,Armor,Structure,Specials,PV,Year
Anvil AN-4,BM,Brawler,3,8,3/3/1,6,5,CASE,34,2790
Bittern BT-2,BM,Sniper,3,8,2/2/2,5,5,IF1,28,3020
Corbie CB-1,BM,Skirmisher,3,10,3/3/0,6,4,,31,3049
Dunlin DN-5,BM,Scout,1,14,1/1/0,2,2,ECM,17,3055
Ember Tank,CV,Sniper,2,8t,2/2/2,4,2,SRCH,21,2980
Fulmar FM-9,BM,Juggernaut,4,6,5/5/2,9,8,AMS,52,3062
`;

const DUEL = {
  name: 'Duel at Cinder Wood',
  sides: [
    { name: 'Red', color: '#c9302c', players: [{ name: 'Ana', lances: 1 }] },
    { name: 'Blue', color: '#2563c9', players: [{ name: 'Bo', lances: 1 }] },
  ],
};

const sheet = (phone: Page) => phone.getByRole('dialog').last();
const follow = (phone: Page, name: RegExp) => phone.getByRole('link', { name }).tap();
const found = (phone: Page) => sheet(phone).locator('.catalog-scroll strong');

async function add(phone: Page, ...names: string[]) {
  for (const name of names) await found(phone).filter({ hasText: name }).tap();
}

/** The times that a phone has asked for a catalog's cards. */
function countDownloads(phone: Page) {
  const downloads = { count: 0 };
  phone.on('request', (request) => request.url().endsWith('/catalog') && downloads.count++);
  return downloads;
}

test("a server's catalog is fetched once, and searched within a format", async ({ browser }) => {
  const server = new Server();
  const file = join(server.dataDir, 'Club cards.csv');
  writeFileSync(file, CLUB_CARDS);
  server.flags.push('--catalog', file);
  await server.start();
  const club = new Club(browser, server);
  try {
    const phone = await club.phone('/forces');
    const downloads = countDownloads(phone);
    await tap(phone, 'Build one', 'Set a points limit', 'AS350');
    await phone.getByLabel('Points limit').fill('175');
    await tap(phone, 'Save the format');
    await expect(sheet(phone)).toContainText('cannot be more than the points limit');
    await sheet(phone).getByText('Fielding part of it').tap();
    await phone.getByLabel('Points in one game').fill('');
    await tap(phone, 'Save the format', 'From catalog');

    await phone.getByLabel('Search the catalog').fill('pv<30 sniper');
    await expect(found(phone)).toHaveText(['Bittern BT-2', 'Ember Tank']);
    await tap(phone, 'Clear the search', 'Filters', 'BattleMech', 'Newest', 'Show');
    await add(phone, 'Fulmar', 'Fulmar', 'Anvil', 'Dunlin');
    await tap(phone, 'Take back Dunlin DN-5', 'Fits 37 PV');
    await expect(found(phone)).toHaveText([/^Dunlin/, /^Corbie/, /^Bittern/, /^Anvil/]);
    await expect(sheet(phone)).toContainText('Fulmar FM-9 is taken more than once');
    await look(phone, 'building-search');
    const upright = phone.viewportSize();
    for (const size of [{ width: 1280, height: 800 }, { width: 780, height: 390 }, upright]) {
      await phone.setViewportSize(size);
      await expect(button(phone, 'Done')).toBeInViewport({ ratio: 1 });
      await expect(found(phone).nth(2)).toBeInViewport();
    }

    await phone.reload();
    await expect(region(phone, 'Format')).toContainText(/Breaks 1 rule.*138 \/ 175/);
    await tap(phone, 'From catalog');
    await expect(found(phone)).toHaveCount(6);
    expect(downloads.count).toBe(1);
  } finally {
    await club.close();
  }
});

test("the lobby compares the sides' points, without the reserves that a phone may not see", async ({
  club,
}) => {
  const game = await club.game(DUEL);
  await game.send({ type: 'setSettings', format: { points: 150 } });
  const [ana, bo] = [await game.seat('Ana'), await game.seat('Bo')];
  await follow(ana, /^Bring unit cards/);
  await tap(ana, 'Take a starter lance', /^Harbour Watch/, /^Limpet Squad/);
  await expect(sheet(ana)).toContainText('126 / 150');
  await tap(ana, 'Bring to the game');
  await follow(bo, /^Bring unit cards/);
  await tap(bo, 'Take a starter lance', /^Harbour Watch/, 'Bring to the game');
  for (const phone of [ana, bo]) {
    await expect(phone).toHaveURL(/units$/);
    await openTab(phone, 'Turn');
    await expect(region(phone, 'Points')).toContainText('Not even: Blue has 19 points more than Red.');
  }

  const { sides, units } = await game.view();
  const { card } = Object.values(units).find((unit) => unit.card.name === 'Limpet Squad');
  const lances = [{ name: 'Ambush', reserve: true, units: [{ card }] }];
  await game.send({ type: 'addForce', playerId: sides[0].players[0].id, lances });
  await expect(region(ana, 'Points')).toContainText(/145 \/ 150.*19 in reserve.*The sides are even/);
  await expect(button(bo, /^Undo: Bo brought/)).toHaveCount(0);
  await expect(region(bo, 'Points')).toContainText(/126 \/ 150.*Not even/);
  await region(ana, 'Points').scrollIntoViewIfNeeded();
  await look(ana, 'building-lobby');

  // A format is saved whole, so a rule that came in meanwhile is not dropped without a word.
  await tap(ana, 'Change', '300');
  await game.send({ type: 'setSettings', format: { points: 150, units: 4 } });
  await expect(button(ana, /^Undo: From now on/)).toBeAttached();
  await tap(ana, 'Save the format');
  await expect(ana.getByText('Changed since you saw it: format.')).toBeVisible();
});

test('a company is built from a lent catalog, sent to a friend, and played with Sniper and a reroll', async ({
  club,
}) => {
  const game = await club.game(DUEL);
  const host = await game.hostPhone();
  await follow(host, /^Bring unit cards/);
  await follow(host, /^Format and catalog/);
  await tap(host, 'Set a format', '300', 'Save the format');
  const [chooser] = await Promise.all([host.waitForEvent('filechooser'), tap(host, 'Load a catalog')]);
  await chooser.setFiles({ name: 'Club cards.csv', mimeType: 'text/csv', buffer: Buffer.from(CLUB_CARDS) });
  await tap(host, 'Use as my catalog', 'Lend my catalog');
  await expect(button(host, 'Stop lending')).toBeVisible();

  const ana = await game.seat('Ana');
  const downloads = countDownloads(ana);
  const fill = async (lance: string, ...names: string[]) => {
    await region(ana, lance).getByRole('button', { name: 'From catalog' }).tap();
    await add(ana, ...names);
    await tap(ana, 'Done');
  };
  await follow(ana, /^Bring unit cards/);
  await tap(ana, 'Build one');
  await fill('Lance 1', 'Bittern', 'Anvil', 'Anvil', 'Corbie');
  await tap(ana, /^Choose a formation/, /^Battle Lance/);
  await ana.getByLabel('Skill of Bittern BT-2').selectOption('3');
  await tap(ana, /^Bittern/, 'Pilot abilities', /^Sniper /, 'Done');
  await tap(ana, 'Add a lance');
  await fill('Lance 2', 'Ember', 'Ember', 'Ember', 'Ember');
  await tap(ana, 'Add a lance');
  await fill('Lance 3', 'Ember', 'Ember', 'Ember', 'Dunlin');
  await expect(region(ana, 'Format')).toContainText(/Legal.*297 \/ 300/);
  await look(ana, 'building-company');
  expect(downloads.count).toBe(1);
  await tap(ana, 'Bring to the game');
  await sheet(ana).getByRole('button', { name: 'Bring to the game' }).tap();
  await expect(ana).toHaveURL(/units$/);

  await ana.goto('/forces');
  await follow(ana, /^Ana's force/);
  await tap(ana, 'Force options', /^Send to a friend/);
  const link = await sheet(ana).getByRole('textbox').inputValue();
  const bo = await game.seat('Bo');
  await bo.goto(link);
  await tap(bo, 'Save this force');
  await expect(region(bo, 'Format')).toContainText(/Legal.*297 \/ 300/);
  await bo.goto(`/g/${game.code}/units/bring`);
  await tap(bo, /^Ana's force/, 'Bring to the game');
  await expect(bo).toHaveURL(/units$/);
  await tap(bo, 'Use them');
  await openTab(bo, 'Turn');
  await expect(region(bo, 'Points')).toContainText(/297 \/ 300.*297 \/ 300.*The sides are even/);
  await expect.poll(async () => (await game.view()).settings.formations).toBe(true);

  // The copy that came in the link does the shooting.
  await game.send({ type: 'setSettings', simultaneousCombat: true });
  await game.toMovement();
  await game.playUntil('combat');
  await row(bo, 'Bittern').tap();
  await tap(bo, /^A2 Anvil/);
  await tap(bo, /^Long /);
  await needs(bo, 6);
  await expect(bo.getByRole('listitem').filter({ hasText: 'Sniper' })).toHaveText('Sniper −2');
  await pick(bo, 'To hit', 5);
  await look(bo, 'building-reroll');
  await tap(bo, 'Reroll: Battle formation, 6 left');
  await pick(bo, 'To hit', 6);
  await landed(bo, 'Hit for 2');
  expect((await game.view()).undo.text).toMatch(/rerolled a roll of 5/);
});
