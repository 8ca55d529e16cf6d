import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { card, lance, SOME_CARDS } from '../src/game/testing/cards.ts';
import {
  button,
  type Club,
  expect,
  leaveOptions,
  openExtra,
  openOptions,
  openTab,
  tap,
  test,
} from './support/club.ts';
import { look } from './support/look.ts';

const TABLET = { viewport: { width: 1024, height: 768 }, colorScheme: 'light' } as const;
const LANTERN = card('Lantern LT-2', {
  move: '10"j',
  damage: '3/3/1',
  overheat: 2,
  armor: 6,
  structure: 4,
  specials: ['CASE', 'IF1', 'XYZ'],
});
const SHEET = `Name,Lance,Type,Size,Move,S,M,L,OV,Armor,Structure,Specials,Skill,PV
Kiln KN-4,Hammer,BM,3,8,4,3,1,3,6,5,MEL,4,39
Thimble TM-1,Hammer,BM,1,14,2,1,0,0,2,2,,4,19
Dowser DW-3,Ambush,BM,3,8,2,3,3,1,6,6,IF2,4,38`;

const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name });
const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
const flip = (page: Page, name: RegExp) => page.getByRole('switch', { name }).tap();
const sheet = (page: Page) => page.getByRole('dialog');

async function lookTwice(page: Page, name: string) {
  await look(page, `units-${name}`);
  await page.emulateMedia({ colorScheme: 'light' });
  await look(page, `units-${name}-light`);
  await page.emulateMedia({ colorScheme: 'dark' });
}

async function typeName(page: Page, name: string) {
  await sheet(page).getByRole('textbox').fill(name);
  await tap(page, 'Save');
  await expect(sheet(page)).toHaveCount(0);
}

/** Ana and Cy have cards, and the others play on paper. */
async function cardGame(club: Club) {
  const game = await club.game();
  const [[ana], [cy]] = (await game.view()).sides.map(({ players }) => players);
  const [, thimble, barrow, midge, kiln] = SOME_CARDS;
  const hulk = card('Hulk', { type: 'SV', move: '4"t', armor: 240, structure: 90 });
  const bring = ({ id }, ...lances) => game.send({ type: 'addForce', playerId: id, lances });
  await bring(ana, lance('Hammer', LANTERN, kiln, barrow, midge), lance('Tongs', thimble, hulk));
  await bring(cy, lance('Anchor', 'Breakwater', 'Gull'));
  const unit = async (tag: string) =>
    Object.values((await game.view()).units).find((each) => each.tag === tag);
  return { game, unit };
}

test('a paper night has no Units tab and fetches no card code until cards arrive', async ({ club }) => {
  const game = await club.game();
  await game.toMovement();
  const phone = await game.seat('Ana');
  const fetched = () =>
    phone.evaluate(() =>
      performance
        .getEntriesByType('resource')
        .map(({ name }) => name)
        .join(),
    );
  // The setup screen is the last to be fetched ahead.
  await expect.poll(fetched).toContain('Setup-');
  await game.playUntil('end');
  await expect(phone.getByText('Damage takes effect')).toBeVisible();
  await expect(link(phone, 'Units')).toHaveCount(0);
  expect(await fetched()).not.toContain('cardsBundle');

  const playerId = (await game.view()).sides[0].players[0].id;
  await game.send({ type: 'addForce', playerId, lances: [lance('Hammer', 'Kiln')] });
  await expect.poll(fetched).toContain('cardsBundle');
});

test('a force comes in from the lobby with a reserve, is rearranged, and goes home with its damage', async ({
  club,
}) => {
  const game = await club.game();
  const [ana, cy] = [await game.seat('Ana'), await game.seat('Cy')];
  await openExtra(ana, 'Bring unit cards');
  await flip(ana, /^Hold some in reserve/);
  await lookTwice(ana, 'bring');
  await ana
    .locator('input[type=file]')
    .first()
    .setInputFiles({ name: 'Embers.csv', mimeType: 'text/csv', buffer: Buffer.from(SHEET) });
  await tap(ana, 'Choose the reserves');
  await flip(ana, /^Ambush/);
  await tap(ana, 'Bring to the game');
  await expect(region(ana, 'Ambush')).toContainText('In reserve');
  await look(ana, 'units-reserve');
  await openTab(cy, 'Units');
  await expect(link(cy, /Kiln KN-4/)).toBeVisible();
  await expect(cy.getByText(/Ambush|Dowser/)).toHaveCount(0);

  await tap(ana, 'Edit Ambush');
  await look(ana, 'units-lance');
  await tap(ana, /^Bring it in/);
  await expect(link(cy, /B1 Dowser/)).toBeVisible();
  await tap(ana, 'Edit Ambush', 'Rename');
  await typeName(ana, 'Anvil');
  await expect(region(cy, 'Anvil')).toBeVisible();

  await link(ana, /Thimble/).tap();
  await tap(ana, /^Edit the unit/);
  await look(ana, 'units-edit');
  await tap(ana, 'Nickname');
  await typeName(ana, 'Pip');
  await tap(ana, /^Edit the unit/, /^Tag/);
  await typeName(ana, 'Red7');
  await tap(ana, /^Edit the unit/, 'Anvil');
  await expect(region(cy, 'Anvil')).toContainText('Red7Pip');
  await tap(ana, /^Edit the unit/, /^Edit the card/);
  await sheet(ana).getByLabel('Armor').fill('3');
  await tap(ana, 'Save', /^Correct by hand/, 'Armor left: fewer', 'Save the correction');
  await expect(cy.getByRole('img', { name: 'Armor 2 of 3' })).toBeVisible();
  await tap(ana, /^Edit the unit/, 'Duplicate');
  await expect(region(cy, 'Anvil').getByRole('link')).toHaveCount(3);
  await tap(ana, /^Previous card: Dowser/, /^Edit the unit/, 'Remove', 'Remove it');
  await expect(region(ana, 'Anvil').getByRole('link')).toHaveCount(2);

  await tap(ana, "Ana's force");
  const [file] = await Promise.all([ana.waitForEvent('download'), tap(ana, /^Export as JSON/)]);
  expect(readFileSync(await file.path(), 'utf8')).toMatch(/"lostArmor": ?1/);
  await tap(ana, /^Save in My forces/, 'Edit Hammer', 'Remove the lance', 'Remove it');
  await expect(region(cy, 'Hammer')).toHaveCount(0);
  await tap(ana, 'Edit Anvil', /^Hold in reserve/);
  await expect(link(cy, /Pip/)).toHaveCount(0);
  await ana.goto('/forces');
  await expect(ana.getByText('Ana in Raid on Marrow Ridge')).toBeVisible();
});

test('a lance moves in one tap, and then come the exceptions', async ({ club }) => {
  const { game, unit } = await cardGame(club);
  await game.toMovement();
  const ana = await game.seat('Ana');
  await tap(ana, 'Jump');
  await expect(button(ana, 'Hammer, moved')).toBeVisible();
  await expect
    .poll(async () => [(await unit('A1')).move, (await unit('A2')).move])
    .toEqual([{ mode: 'jump' }, { mode: 'ground' }]);
  await expect(button(ana, 'Done')).toBeInViewport({ ratio: 1 });
  await lookTwice(ana, 'moves');

  const declare = async (inches: string) => {
    await flip(ana, /^Declare/);
    await tap(ana, 'Save the move');
    await expect(sheet(ana).getByRole('alert')).toContainText('Choose the target');
    await tap(ana, 'Gull (C2)');
    await ana.getByLabel('Inches moved').fill(inches);
  };
  await tap(ana, /^A1 Lantern/);
  await declare('7,5');
  await expect(sheet(ana)).not.toContainText('only one Charge');
  await tap(ana, 'Save the move', /^A2 Kiln/, 'In water');
  await declare('6');
  await expect(sheet(ana)).toContainText('only one Charge or Death From Above');
  await lookTwice(ana, 'move-editor');
  await tap(ana, 'Save the move', /^A3 Barrow/, 'Hull down');
  await sheet(ana).getByRole('button', { name: 'Stood still' }).tap();
  await tap(ana, 'Save the move');
  await tap(ana, /^A4 Midge/, 'Landed', 'Save the move');
  await expect.poll(async () => (await unit('A4')).move).toEqual({ mode: 'ground', landed: true });
  const targetId = (await unit('C2')).id;
  expect((await unit('A1')).move.charge).toEqual({ kind: 'dfa', targetId, inches: 7.5 });
  expect((await unit('A2')).move).toMatchObject({ inWater: true, charge: { kind: 'charge', targetId } });
  expect((await unit('A3')).move).toEqual({ mode: 'still', hullDown: true });

  await tap(ana, 'Done');
  await expect(ana.getByText('Undo: Ana finished moving')).toBeVisible();
  const { id } = (await game.view()).sides[0].players[0];
  while (!(await game.view()).turns.some(({ playerId }) => playerId === id)) await game.finishStep();
  await expect(button(ana, 'Tongs')).toHaveAttribute('aria-pressed', 'true');
  await game.send({ type: 'setSettings', moveBy: 'unit' });
  await ana
    .getByRole('group', { name: 'How Hulk (B2) moved' })
    .getByRole('button', { name: 'Sprint 6"' })
    .tap();
  await expect.poll(async () => (await unit('B2')).move).toEqual({ mode: 'sprint' });
  expect((await unit('B1')).move).toBeUndefined();
  await look(ana, 'units-moves-by-unit');
});

test('a card shows what is in force and what is pending, and the End Phase what changed', async ({
  club,
}) => {
  const { game, unit } = await cardGame(club);
  await game.toMovement();
  await game.playUntil('combat');
  await game.send({
    type: 'correctUnit',
    unitId: (await unit('C2')).id,
    pending: { armor: 4, structure: 3 },
  });
  const [ana, bo] = [await game.seat('Ana'), await game.seat('Bo')];
  await expect(region(ana, 'Attacks')).toContainText('6 to go');
  await look(ana, 'units-combat');
  await openTab(ana, 'Units');
  await link(ana, /Hulk/).tap();
  await tap(ana, /^Correct by hand/);
  await ana.getByLabel('Armor left').fill('999');
  await expect(sheet(ana).getByRole('alert')).toContainText('from 0 to 240');
  await ana.getByLabel('Armor left').fill('187');
  await tap(ana, 'Save the correction');
  await expect(ana.getByRole('img', { name: 'Armor 187 of 240' })).toHaveText('187 / 240');
  await tap(ana, 'Back');

  await link(ana, /Lantern/).tap();
  await look(ana, 'units-card-fresh');
  await tap(ana, 'CASE');
  await expect(sheet(ana)).toContainText('An Ammo Hit deals 1 damage');
  await tap(ana, 'Close', /^Correct by hand/, 'Armor left: fewer', '1');
  for (const hit of ['MP Hit', 'Weapon Hit']) await ana.getByLabel('Add a hit').selectOption({ label: hit });
  await lookTwice(ana, 'correct');
  await tap(ana, 'Pending', 'Armor to lose: more', 'Armor to lose: more');
  await ana.getByLabel('Add a hit').selectOption({ label: 'Fire Control Hit' });
  await tap(ana, 'Firing', 'Overheat used: more', 'Save the correction');
  const lantern = ana.getByRole('article');
  await expect(lantern).toContainText('3"/5"j printed 10"j');
  await expect(region(ana, 'Working')).toContainText('Printed 10MP Hit −5Heat −2');
  await expect(region(ana, 'Working')).toContainText('Printed 3/3/1Weapon Hit 2/2/0');
  await expect(region(ana, 'Pending')).toContainText('Armor 5 → 3 · Fire Control Hit · Heat 1 → 2');
  await expect(lantern.getByRole('img', { name: 'Armor 5 of 6, 2 pending' })).toBeVisible();
  await ana.reload();
  const { id } = await unit('A1');
  const attack = ana.getByRole('link', { name: 'Attack', exact: true });
  await expect(attack).toHaveAttribute('href', `/g/${game.code}/attack/from/${id}`);
  await expect(attack).toBeInViewport({ ratio: 1 });
  await expect(link(ana, 'Take damage')).toHaveAttribute('href', `/g/${game.code}/attack/damage/${id}`);
  await lookTwice(ana, 'card');
  await look(await club.phone(`/g/${game.code}/units/${id}`, TABLET), 'units-card-tablet');
  await tap(ana, 'Back');
  await lookTwice(ana, 'list');

  await openTab(bo, 'Units');
  await link(bo, /Gull.*Destroyed, pending/).tap();
  await expect(link(bo, 'Attack this unit')).toHaveAttribute('href', /attack\/at\//);
  await game.playUntil('end');
  await expect(bo.getByRole('article').getByText('Destroyed', { exact: true })).toBeVisible();
  await openTab(bo, 'Turn');
  await expect(bo.getByRole('group', { name: "Bo's lances" })).toBeVisible();
  await openTab(ana, 'Turn');
  await expect(region(ana, 'What changed').getByRole('link')).toHaveText([
    /Lantern.*Armor 5 → 3/,
    /Gull.*Destroyed/,
  ]);
  await expect(ana.getByText('Damage takes effect')).toHaveCount(0);
  await expect(ana.getByRole('group', { name: "Ana's lances" })).toHaveCount(0);
  await lookTwice(ana, 'end');
});

test('counts follow from the cards, and Give picks the lances', async ({ club }) => {
  const { game } = await cardGame(club);
  const ana = await game.seat('Ana');
  await openOptions(ana, 'Players');
  await expect(button(ana, "Ana's lances: fewer")).toBeDisabled();
  await tap(ana, 'Give from Ana');
  await flip(ana, /^Tongs/);
  await look(ana, 'units-give');
  await tap(ana, 'Give 1 lance to Bo');
  await expect(ana.getByRole('group', { name: "Bo's lances" })).toHaveText('3');
  const bo = async () => (await game.view()).sides[0].players[1];
  await expect.poll(bo).toMatchObject({ onPaper: 2, force: [{ name: 'Tongs' }] });

  await leaveOptions(ana);
  await openTab(ana, 'Units');
  await tap(ana, 'Edit Hammer', /^Hold in reserve/);
  await expect(region(ana, 'Hammer')).toContainText('In reserve');
  await openOptions(ana, 'Players');
  await tap(ana, 'Remove Ana');
  await expect(sheet(ana)).toContainText('Who takes over your 4 cards?');
  await tap(ana, 'Bo takes over');
  await expect.poll(async () => (await game.view()).sides[0].players.map(({ name }) => name)).toEqual(['Bo']);
});

test('150 units are listed own first, searched, and kept up to date', async ({ club }) => {
  const game = await club.game();
  for (const { id, name } of (await game.view()).sides.flatMap(({ players }) => players)) {
    const lances = [1, 2, 3, 4, 5, 6].map((number) => lance(`${name} ${number}`, ...SOME_CARDS.slice(0, 5)));
    await game.send({ type: 'addForce', playerId: id, lances });
  }
  const di = await game.seat('Di');
  await openTab(di, 'Units');
  const rows = di.locator('.unit-row');
  await expect(rows).toHaveCount(150);
  await expect(di.getByRole('heading', { level: 2 })).toHaveText([
    'Blue Di',
    'Blue Cy',
    'Blue Ed',
    'Red Ana',
    'Red Bo',
  ]);

  await di.getByLabel('Search the units').fill('bo kiln');
  await expect(rows).toHaveCount(6);
  const kiln = Object.values((await game.view()).units).find(({ tag }) => tag === 'G5');
  await game.send({ type: 'correctUnit', unitId: kiln.id, condition: { heat: 4 } });
  await link(di, /G5 Kiln.*Shut down/).tap();
  await tap(di, 'Back');
  await expect(rows).toHaveCount(6);
  await tap(di, 'Clear the search');
  await rows.last().tap();
  await tap(di, 'Back');
  await expect(rows.last()).toBeInViewport();
});

test('the demo has made-up units, and one player on paper', async ({ club }) => {
  const tablet = await club.phone('/', TABLET);
  await tap(tablet, 'Try a demo battle', 'Just pick the order', 'Ember Company', 'Ground');
  await expect(button(tablet, 'Hammer, moved')).toBeVisible();
  await look(tablet, 'units-moves-tablet');
  await openTab(tablet, 'Units');
  await expect(region(tablet, "Ana's units")).toContainText('12 cards');
  await expect(region(tablet, "Ed's units")).toContainText('1 lance on paper');
  await look(tablet, 'units-list-tablet');
});

test('a card with long names and many specials fits a phone, and another can be typed in beside it', async ({
  club,
}) => {
  const game = await club.game();
  const specials = [
    'TUR(3/4/4,IF4,LRM2/2/2,FLK1/1/1,SRM2/2,AMS,TAG,ECM)',
    'ARM',
    'CASEII',
    'HT1/1/-',
    'REAR1/1/-',
  ];
  const name = 'Superheavy Siege Crawler (Experimental Prototype) SHSC-9000X';
  const giant = card(name, {
    move: '12"/10"j/8"s',
    damage: '12/12/10/4',
    armor: 28,
    structure: 14,
    specials,
  });
  const playerId = (await game.view()).sides[0].players[0].id;
  await game.send({ type: 'addForce', playerId, lances: [lance(name, giant)] });
  const ana = await game.seat('Ana');
  await openTab(ana, 'Units');
  await tap(ana, `Edit ${name}`, 'Add a card');
  const typed = {
    Name: 'Pewter Stag',
    Size: '2',
    Move: '6',
    Short: '2',
    Armor: '4',
    Structure: '3',
    'Base PV': '25',
  };
  for (const [label, text] of Object.entries(typed))
    await sheet(ana).getByLabel(label, { exact: true }).fill(text);
  await tap(ana, 'Add the card');
  await expect(link(ana, /A2 Pewter Stag/)).toBeVisible();
  await look(ana, 'units-long-list');
  await link(ana, /^A1/).tap();
  await look(ana, 'units-long-card');
});
