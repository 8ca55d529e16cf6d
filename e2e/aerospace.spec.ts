import { card, lance } from '../src/game/testing/cards.ts';
import { group, landed, needs, pick, region, roll, row, TALLOW_FORD } from './support/attacks.ts';
import { button, expect, openTab, tap, test } from './support/club.ts';
import { look } from './support/look.ts';

const FIGHTER = { type: 'AF', move: '6a', damage: '3/3/2', armor: 7, specials: ['BOMB2'] };
const RED = [
  lance('Wing', card('Shrike', FIGHTER), card('Skua', FIGHTER), card('Kite', FIGHTER)),
  lance('Line', 'Anvil'),
];
const BLUE = [lance('Flight', card('Tern', FIGHTER)), lance('Wall', 'Warden', 'Kiln')];

test('fighters pick an altitude, bomb, strafe and engage, and a damaged one crashes', async ({ club }) => {
  const game = await club.game(TALLOW_FORD);
  const said = (text: string) => expect.poll(async () => (await game.view()).undo.text).toContain(text);
  const [ana, bo] = (await game.view()).sides.flatMap((side) => side.players);
  await game.send({ type: 'addForce', playerId: ana.id, lances: RED });
  await game.send({ type: 'addForce', playerId: bo.id, lances: BLUE });
  const phone = await game.seat('Ana', { viewport: { width: 360, height: 740 } });

  await openTab(phone, 'Units');
  await phone.getByRole('link', { name: /^A1 Shrike/ }).tap();
  await tap(phone, /^Load bombs/);
  const more = phone.getByRole('button', { name: /More.*High explosive|High explosive.*more/i });
  await more.tap();
  await more.tap();
  await look(phone, 'air-load');
  await tap(phone, 'Save the load');
  await expect(phone.getByRole('article')).toContainText('Thrust4a printed 6a');
  await look(phone, 'air-card');

  await openTab(phone, 'Turn');
  await game.send({ type: 'startGame' });
  await game.send({ type: 'pickOrder', round: 1, order: (await game.view()).order });
  await expect(group(phone, 'How Line moved')).toBeVisible();
  await expect(button(phone, 'Wing')).toHaveCount(0);
  for (let view = await game.view(); !view.airMoves; view = await game.view())
    await game.send({ type: 'finishTurn', turnId: view.turns[0].id });
  await expect(phone.getByText('Fly 1 lance')).toBeVisible();
  await group(phone, 'Altitude of Wing').getByRole('button', { name: /^Low/ }).tap();
  await said('flew at Low altitude');
  await look(phone, 'air-move');
  await game.playUntil('combat');

  await row(phone, 'Shrike').tap();
  await look(phone, 'air-targets');
  await tap(phone, /^Drop a bomb/);
  await needs(phone, 5);
  await look(phone, 'air-bomb');
  await roll(phone, 'To hit', 6);
  await tap(phone, /^Kiln/, 'Hit 1 target');
  await landed(phone, 'On target: 1 hit');
  await expect(button(phone, 'Drop another bomb (1 aboard)')).toBeVisible();

  await row(phone, 'Skua').tap();
  await tap(phone, 'Strafe', /^Warden/, /^Kiln/);
  await phone.getByText(/^Cover of Warden/).tap();
  await group(phone, 'Woods').first().getByRole('button', { name: 'Light' }).tap();
  await expect(button(phone, /^Warden .* 10: override/)).toBeVisible();
  await look(phone, 'air-strafe');
  await roll(phone, 'To hit', 9);
  await roll(phone, 'To hit', 9);
  await said('missed Warden (D1) (needed 10, rolled 9); hit Kiln (D2) for 2');

  await row(phone, 'Kite').tap();
  await row(phone, 'Tern').tap();
  await expect(region(phone, 'To hit')).toContainText('The target has no altitude yet');
  await look(phone, 'air-engage');
  await pick(phone, "Attacker's Control Roll", 7);
  await expect(button(phone, 'Take back the 7')).toBeVisible();
  await phone.reload();
  await pick(phone, "Target's Control Roll", 5);
  await said('Kite (A3) is tailing');
  await needs(phone, 6);
  await look(phone, 'air-tailing');
  await pick(phone, 'To hit', 8);
  await pick(phone, 'Critical hit', 7);
  await landed(phone, 'Hit for 4');

  const enemy = await game.seat('Bo');
  await game.playUntil('end');
  await expect(region(enemy, 'Control Rolls')).toContainText('If it fails, it crashes');
  await look(enemy, 'air-control');
  await pick(enemy, 'Control Roll', 5);
  await expect(region(enemy, 'Control Rolls')).toContainText('Tern (C1) crashes and is destroyed');
});

test('a paper unit shoots at a paper fighter, and measures only to its path', async ({ club }) => {
  const game = await club.game(TALLOW_FORD);
  const [ana] = (await game.view()).sides[0].players;
  await game.send({ type: 'startGame' });
  await game.send({ type: 'pickOrder', round: 1, order: (await game.view()).order });
  await game.playUntil('combat');
  const phone = await game.seat('Ana');
  await phone.goto(`${phone.url().replace(/\/$/, '')}/attack/paper/${ana.id}`);
  await phone.getByRole('button', { name: /Bo's/ }).tap();
  await phone.getByText('Target: type, specials').tap();
  await pick(phone, "Target's type", 'Fighter');
  await pick(phone, "Target's altitude", 'High');
  await expect(group(phone, 'To its path').getByRole('button')).toHaveText(['Long to 12"']);
  await needs(phone, 10);
  await expect(group(phone, 'Woods')).toHaveCount(0);
  await expect(button(phone, 'Charge')).toHaveCount(0);
  await pick(phone, 'Damage at this range', 2);
  await look(phone, 'air-paper');
  await pick(phone, 'To hit', 10);
  await landed(phone, 'if its threshold is under 2');
});
