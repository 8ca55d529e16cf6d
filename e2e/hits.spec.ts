/** Hits that are undone, left unfinished or entered offline. */
import { card, lance } from '../src/game/testing/cards.ts';
import { landed, pick, region, row, TALLOW_FORD } from './support/attacks.ts';
import { button, type Club, expect, tap, test } from './support/club.ts';
import { look } from './support/look.ts';

/** Red: Ana with three cards that hit for 2. Blue: Bo with Warden, which has 5 armor, and Cy on paper. */
async function skirmish(club: Club) {
  const game = await club.game(TALLOW_FORD);
  const [ana, bo, cy] = (await game.view()).sides.flatMap((side) => side.players);
  await game.send({
    type: 'addForce',
    playerId: ana.id,
    lances: [lance('Hammer', 'Lantern', 'Kiln', 'Thimble')],
  });
  await game.send({
    type: 'addForce',
    playerId: bo.id,
    lances: [lance('Wall', card('Warden', { armor: 5 }))],
  });
  await game.toMovement();
  await game.playUntil('combat');
  const unit = async (name: string) =>
    Object.values<{ id; card; pending; condition }>((await game.view()).units).find(
      ({ card }) => card.name === name,
    );
  const newest = async () => (await game.view()).undo.seq;
  return Object.assign(game, {
    unit,
    newest,
    cy,
    async damage(damage: number) {
      await game.send({ type: 'takeDamage', unitId: (await unit('Warden')).id, damage });
      return newest();
    },
  });
}

async function hitWarden(phone, attacker: string) {
  await row(phone, attacker).tap();
  await row(phone, 'Warden').tap();
  await pick(phone, 'To hit', 9);
}

test('offline, the third hit on one unit asks for its critical roll', async ({ club }) => {
  const game = await skirmish(club);
  const ana = await game.seat('Ana');
  await hitWarden(ana, 'Lantern');
  await landed(ana, 'Hit for 2');
  await club.server.stop();
  await hitWarden(ana, 'Kiln');
  await hitWarden(ana, 'Thimble');
  await pick(ana, 'Critical hit', 6);
  await tap(ana, 'Done');
  await club.server.start();
  await ana.reload();
  await expect.poll(async () => (await game.view()).undo.text).toBe('Ana finished attacking');
  expect((await game.unit('Warden')).pending).toEqual({ armor: 5, structure: 1, effects: ['weapon'] });
});

test('Done and Next round name a hit without its critical roll, and it is finished in the End Phase', async ({
  club,
}) => {
  const game = await skirmish(club);
  await game.damage(4);
  const [ana, host] = [await game.seat('Ana'), await game.hostPhone()];
  await hitWarden(ana, 'Lantern');
  await expect(button(ana, 'Take back the 9')).toBeVisible();
  await ana.goto(`/g/${game.code}`);
  await tap(ana, 'Done');
  await expect(ana.getByRole('dialog')).toContainText(
    'Lantern (A1) → Warden (B1): critical hit still to roll',
  );
  await look(ana, 'hit-owed-question');
  await tap(ana, 'Done anyway');
  await expect.poll(async () => (await game.view()).undo.text).toBe('Ana finished attacking');
  await game.playUntil('end');

  await tap(host, 'Next round');
  await expect(host.getByRole('dialog')).toContainText('1 critical roll still to make');
  await look(ana, 'hit-owed-end-phase');
  await ana.getByRole('link', { name: /^Continue: Lantern/ }).tap();
  await look(ana, 'hit-owed-rolls');
  await pick(ana, 'Critical hit', 6);
  await landed(ana, 'Hit finished');
  expect((await game.unit('Warden')).condition).toMatchObject({ lostStructure: 1, effects: ['weapon'] });
});

test('a result follows an undo from another phone, and can be entered again with its dice', async ({
  club,
}) => {
  const game = await skirmish(club);
  const mistake = await game.damage(4);
  const ana = await game.seat('Ana');
  await hitWarden(ana, 'Lantern');
  await pick(ana, 'Critical hit', 6);
  await landed(ana, 'Weapon Hit');
  const hit = await game.newest();

  await game.send({ type: 'undo', seq: mistake });
  await expect(region(ana, 'Result')).toContainText('Worked out again');
  await expect(region(ana, 'Result')).not.toContainText('Weapon Hit');

  await game.send({ type: 'undo', seq: hit });
  await game.damage(1);
  await expect(region(ana, 'Result').getByRole('heading')).toHaveText('Undone');
  await look(ana, 'hit-undone');
  await tap(ana, 'Enter it again', 'Apply the hit');
  await landed(ana, 'Hit for 2');
  expect((await game.unit('Warden')).pending.armor).toBe(3);

  await test.step('Undo and then Redo leaves no unfinished copy', async () => {
    const seq = await game.newest();
    await tap(ana, 'Undo');
    await expect(region(ana, 'Result')).toBeHidden();
    await game.send({ type: 'redo', seq });
    await landed(ana, 'Hit for 2');
    await expect(ana.getByText(/^Unfinished/)).toHaveCount(0);
  });
});

test('a paper player is told of their overheat, and to rub out what is undone', async ({ club }) => {
  const game = await skirmish(club);
  const cy = await game.seat('Cy');
  const stalker = { playerId: game.cy.id, paper: {}, name: 'Stalker' };
  const kiln = { unitId: (await game.unit('Kiln')).id };
  const shot = { type: 'attack', round: 1, rolls: [{ purpose: 'toHit', total: 9 }] };
  const paper = region(cy, 'To mark on paper');
  await game.send({ ...shot, attacker: stalker, target: kiln, attack: { damageValue: 1, overheat: 2 } });
  await expect(paper).toContainText('Add 2 heat in the End Phase');

  await game.send({ ...shot, attacker: kiln, target: stalker, attack: {} });
  const seq = await game.newest();
  await paper.getByRole('checkbox', { name: /Mark 2 damage/ }).check();
  await game.send({ type: 'undo', seq });
  await expect(paper).toContainText('Rub out 2 damage');
  await look(cy, 'hit-rub-out');
  await paper.getByRole('checkbox', { name: /Taken back/ }).check();
  await game.send({ type: 'redo', seq });
  await expect(paper.getByRole('checkbox', { name: /Mark 2 damage/ })).not.toBeChecked();
});

test('a Charge that was not declared asks for its inches before any dice', async ({ club }) => {
  const ana = await (await skirmish(club)).seat('Ana');
  await row(ana, 'Kiln').tap();
  await row(ana, 'Warden').tap();
  await pick(ana, 'Kind of attack', 'Charge');
  await expect(ana.getByText(/^Enter the inches moved/)).toBeVisible();
  await look(ana, 'hit-undeclared-charge');
  await ana.getByLabel('Inches moved').fill('8');
  await pick(ana, 'To hit', 9);
  await landed(ana, 'Hit for 2');
});

test('a move is corrected in the End Phase, after the unit has shut down', async ({ club }) => {
  const game = await skirmish(club);
  const unitId = (await game.unit('Kiln')).id;
  await game.send({ type: 'correctUnit', unitId, combat: { fired: true, overheat: 4 } });
  await game.playUntil('end');
  const ana = await game.seat('Ana');
  await region(ana, 'What changed')
    .getByRole('link', { name: /Shuts down/ })
    .tap();
  await tap(ana, /^Correct the move/, 'In water', 'Save the move');
  await expect
    .poll(() => game.unit('Kiln'))
    .toMatchObject({ move: { mode: 'ground', inWater: true }, condition: { heat: 3 } });
});
