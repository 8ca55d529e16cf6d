import { readFileSync } from 'node:fs';
import { card, lance } from '../src/game/testing/cards.ts';
import { button, EXAMPLE, expect, leaveOptions, openOptions, tap, test } from './support/club.ts';
import { look } from './support/look.ts';

/** Two rounds in which Ana's cards wear Cy's down, with a dish and victory points. */
async function foughtGame(club) {
  const game = await club.game(EXAMPLE);
  const { sides } = await game.view();
  const gunner = card('Kiln KN-4', { damage: '4/4/2', basePoints: 38 });
  await game.send({
    type: 'addForce',
    playerId: sides[0].players[0].id,
    lances: [lance('Hammer', gunner, 'Lantern LT-2', 'Thimble TH-1')],
  });
  await game.send({
    type: 'addForce',
    playerId: sides[1].players[0].id,
    lances: [lance('Wall', 'Warden WD-7', 'Warden WD-7'), lance('Gate', 'Sexton SX-3')],
  });
  await game.send({ type: 'addPieces', pieces: [{ terrain: null, label: 'Dish', sideId: sides[1].id }] });
  const { units, field } = await game.view();
  const ids = Object.keys(units);
  for (const round of [1, 2]) {
    await game.toMovement();
    await game.playUntil('combat');
    for (const [from, at, total] of [
      [0, 2 + round, 9],
      [1, 2 + round, 7],
      [2, 2 + round, 8],
      [5, 0, 4],
      [5, 1, 6],
    ]) {
      const rolls = [
        { purpose: 'toHit', total },
        { purpose: 'critical', total: 5 },
      ];
      await game.send({
        type: 'attack',
        round,
        attacker: { unitId: ids[from] },
        target: { unitId: ids[at] },
        attack: {},
        rolls,
      });
    }
    await game.send({ type: 'damagePiece', pieceId: Object.keys(field.pieces)[0], damage: 12 });
    await game.send({ type: 'setVictoryPoints', sideId: sides[0].id, points: 2 * round });
    await game.playUntil('end');
    await game.send({ type: 'nextRound', round });
  }
  return game;
}

test('the report is read during the game, stepped through, and shared', async ({ club }) => {
  const game = await foughtGame(club);
  const ana = await game.seat('Ana');
  await openOptions(ana, 'Battle report');
  await expect(ana.getByRole('region', { name: 'Points left' })).toContainText('Blue 75 → 50 → 25 → 25');
  await expect(
    ana.getByRole('table', { name: 'Damage by player' }).getByRole('row', { name: /Ana/ }).getByRole('cell'),
  ).toHaveText(['16', '2', '6', '6', '4']);
  await look(ana, 'report');
  await ana.screenshot({ path: 'screenshots/report-whole.png', fullPage: true });

  const rounds = ana.getByRole('region', { name: 'Round by round' });
  await tap(ana, 'The round after');
  await expect(rounds.getByText('Destroyed: Warden WD-7 (B2)')).toBeVisible();
  await expect(rounds.getByText('Destroyed: Warden WD-7 (B1)')).toBeHidden();

  const download = ana.waitForEvent('download');
  await tap(ana, 'CSV');
  expect(readFileSync(await (await download).path(), 'utf8')).toContain(
    'Damage by player,,Red,Ana,Dealt,16,',
  );
  await ana.evaluate(() =>
    addEventListener('copy', () => Object.assign(window, { copied: document.activeElement.value })),
  );
  await tap(ana, 'Copy for chat');
  await expect.poll(() => ana.evaluate(() => window.copied)).toContain('- **Ana**: dealt 16, kills 2');

  await tap(ana, 'Get a read-only link');
  const link = await ana.getByRole('textbox', { name: 'Link to the report' }).inputValue();
  const reader = await club.device(link, { viewport: { width: 1100, height: 900 }, colorScheme: 'light' });
  await expect(reader.getByRole('heading', { name: 'The battle so far' })).toBeVisible();
  expect(link + (await reader.content())).not.toContain(game.code);
  await look(reader, 'report-shared');
  await reader.emulateMedia({ media: 'print' });
  await expect(reader.getByText('Destroyed: Warden WD-7 (B2)')).toBeVisible();
  await expect(button(reader, 'Print')).toBeHidden();
  await reader.pdf({ path: 'screenshots/report.pdf' });

  const tv = await club.device(`/g/${game.code}/tv/report`, { viewport: { width: 1920, height: 1080 } });
  await expect(tv.getByRole('table', { name: 'Round times' })).toBeVisible();
  await look(tv, 'tv-report');
  await button(tv, /^Page 1/).click();
  await expect(tv.getByRole('region', { name: 'Points left' })).toBeVisible();
  await look(tv, 'tv-report-points');
});

test('a closing time shows how many rounds fit, and a turn limit counts down and nudges', async ({
  club,
}) => {
  const game = await foughtGame(club);
  const [ana, tv] = [await game.seat('Ana'), await club.tv(game.code)];
  await openOptions(ana, 'Settings');
  await ana
    .getByLabel(/^Closing time/)
    .fill(await ana.evaluate(() => new Date(Date.now() + 3 * 3_600_000).toTimeString().slice(0, 5)));
  await tap(ana, 'Minutes for a turn: more', 'Minutes for a turn: more');
  await expect(ana.getByText(/more rounds fit before/)).toBeVisible();
  await look(ana, 'pace');
  await leaveOptions(ana);
  for (const page of [ana, tv])
    await expect(
      page.getByText(/A round takes \d+:\d\d on average. \d{1,3}(,\d{3})* more rounds fit before/),
    ).toBeVisible();

  await game.toMovement();
  await tap(ana, 'Starting my turn');
  for (const page of [ana, tv]) await expect(page.getByText(/^[012]:\d\d left$/)).toBeVisible();
  await look(ana, 'countdown');
  await look(tv, 'tv-pace');
  await game.send({ type: 'setSettings', turnLimitMinutes: 0.01 });
  await expect(ana.getByText('Time is up.')).toBeVisible();
  await expect(ana.getByText(/^\d:\d\d over$/)).toBeVisible();
  await expect(button(ana, 'Done')).toBeVisible();
});

test("the TV says which miniatures come off, and keeps a big table's times readable", async ({ club }) => {
  const players = (side) =>
    Array.from({ length: 6 }, (_, index) => ({ name: `${side} ${index + 1}`, lances: 12 }));
  const game = await club.game({
    ...EXAMPLE,
    sides: EXAMPLE.sides.map((side) => ({ ...side, players: players(side.name) })),
  });
  const playerId = (await game.view()).sides[0].players[0].id;
  await game.send({ type: 'addForce', playerId, lances: [lance('Hammer', 'Lantern LT-2', 'Thimble TH-1')] });
  await game.toMovement();
  await game.send({ type: 'endPhase', round: 1, phase: 'movement' });
  const [wreck] = Object.values((await game.view()).units);
  await game.send({ type: 'takeDamage', unitId: wreck.id, damage: 30 });
  await game.playUntil('end');
  const tv = await club.tv(game.code);
  await expect(tv.getByText(/^Take off/)).toHaveText(`Take off: ${wreck.tag}`);
  await look(tv, 'tv-take-off');

  await game.send({ type: 'endGame' });
  const times = tv.getByRole('table', { name: 'Turn-start times' });
  await expect(times.getByRole('rowheader')).toHaveCount(12);
  expect(
    await times.evaluate((table) => Number.parseFloat(getComputedStyle(table).fontSize)),
  ).toBeGreaterThan(22);
  await look(tv, 'tv-report-crowded');
});
