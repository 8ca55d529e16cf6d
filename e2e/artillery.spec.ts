import { card, lance } from '../src/game/testing/cards.ts';
import { landed, lookInBothThemes, needs, pick, roll, row, TALLOW_FORD } from './support/attacks.ts';
import { button, type Club, expect, openExtra, tap, test } from './support/club.ts';
import { countTaps } from './support/countTaps.ts';
import { look } from './support/look.ts';

const gun = (name: string, special: string) =>
  card(name, { type: 'CV', move: '6"t', damage: '0/0/0', specials: [special] });
const GUNS = lance('Guns', gun('Ballista', 'ARTLT-1'), gun('Quiver', 'ARTAIS-2'), {
  ...card('Lantern', { specials: ['TAG', 'PRB'] }),
});
GUNS.units[1].abilities = ['Lucky 1'];

/** Ana has the guns, Bo has cards, and Cy is on paper. All are up in Combat. */
async function battle(club: Club, settings = {}, cards = true) {
  const game = await club.game(TALLOW_FORD);
  const [ana, bo] = (await game.view()).sides.flatMap((side) => side.players);
  if (cards) await game.send({ type: 'addForce', playerId: ana.id, lances: [GUNS] });
  if (cards)
    await game.send({
      type: 'addForce',
      playerId: bo.id,
      lances: [lance('Wall', card('Warden', { armor: 2 }))],
    });
  await game.send({ type: 'setSettings', simultaneousCombat: true, ...settings });
  await game.toMovement();
  await game.playUntil('combat');
  const said = (text: string | RegExp) =>
    expect.poll(async () => (await game.view()).undo.text).toMatch(text);
  const nextCombat = async () => {
    await game.playUntil('end');
    await game.send({ type: 'nextRound', round: (await game.view()).round });
    await game.toMovement();
    await game.playUntil('combat');
  };
  return { game, said, nextCombat, phone: await game.seat('Ana', { viewport: { width: 390, height: 760 } }) };
}

test('a blast scatters onto two units in at most 8 taps, survives a reload, and is undone in one', async ({
  club,
}) => {
  const { game, said, phone } = await battle(club);
  const paper = await game.seat('Cy');
  await look(phone, 'artillery-attackers');
  const taps = await countTaps(phone);
  await tap(phone, /^Fire Long Tom/);
  await needs(phone, 9);
  await look(phone, 'artillery-aim');
  await roll(phone, 'To hit', 6);
  await roll(phone, 'Scatter direction', 3);
  await expect(phone.getByRole('img', { name: 'Scatter: 6" south-east' })).toBeVisible();
  await tap(phone, 'Warden (B1): under the 2" template');
  await phone.reload();
  await tap(phone, `A paper unit of Cy's: under the 6" template`);
  await lookInBothThemes(phone, 'artillery-under');
  await tap(phone, 'Hit 2 targets');
  await expect(phone.getByRole('heading', { name: /^Critical hit: Warden/ })).toBeVisible();
  expect(await taps()).toBeGreaterThan(4);
  expect(await taps()).toBeLessThanOrEqual(8);

  await roll(phone, 'Critical hit', 6);
  await landed(phone, 'Scattered 6" south-east: 2 hit');
  await said(/hit Warden \(B1\) for 3; critical 6: Weapon Hit; hit Cy's unit for 1/);
  await look(phone, 'artillery-result');
  await expect(paper.getByText(/hit by Ballista/)).toBeVisible();
  await tap(phone, 'Undo');
  await expect(paper.getByText(/rub out 1 damage/)).toBeVisible();
  await expect(phone.getByRole('heading', { name: /^Critical hit: Warden/ })).toBeVisible();

  // Done hands a blast in as far as it is rolled.
  const turnTab = phone.url().replace(/\/attack.*/, '');
  await phone.goto(turnTab);
  await tap(phone, /^Fire Arrow IV/);
  await roll(phone, 'To hit', 9);
  await tap(phone, 'Ballista (A1)', 'Hit 1 target');
  await phone.goto(turnTab);
  await tap(phone, 'Done');
  await expect(phone.getByRole('dialog')).toContainText('motive damage: Ballista (A1) still to roll');
  await tap(phone, 'Done anyway');
  await expect
    .poll(async () => Object.values((await game.view()).owedHits))
    .toMatchObject([{ motive: true }]);
});

test('a gun is offered where its unit has no damage, rerolls a miss, and fires indirectly into woods', async ({
  club,
}) => {
  const { said, phone } = await battle(club, {
    fire: true,
    pilotAbilities: true,
    rules: { munitions: 'on' },
  });
  await row(phone, 'Quiver').tap();
  await row(phone, 'Warden').tap();
  await look(phone, 'artillery-offered');
  await tap(phone, /^Fire Arrow IV/);
  await needs(phone, 11);
  await roll(phone, 'To hit', 4);
  await tap(phone, 'Reroll: Lucky, 1 left');
  await roll(phone, 'To hit', 11);
  await tap(phone, 'Hit 1 target');
  await said(
    /at Warden \(B1\): on target \(Lucky rerolled a roll of 4, 0 rerolls left, needed 11, rolled 11\); hit Warden/,
  );

  await tap(phone, /^Fire Arrow IV/);
  await pick(phone, 'Fire', 'Indirect');
  await tap(phone, /^A3/, /^TAG within/);
  await phone.getByText('Rounds:').tap();
  await pick(phone, 'Rounds', 'Inferno');
  await needs(phone, 10);
  await look(phone, 'artillery-indirect');
  await roll(phone, 'To hit', 10);
  await phone.getByText('Other terrain').tap();
  await tap(phone, 'Light woods', 'Hit 1 target');
  await said(/spotted by Lantern.*Woods 1 was set alight by inferno/);
});

test('a homing round follows TAG, and counter-battery fire lands on its gun', async ({ club }) => {
  const { said, phone } = await battle(club);
  await tap(phone, /^Fire Arrow IV/);
  await pick(phone, 'Rounds', 'Homing');
  await tap(phone, 'Warden (B1)');
  await expect(phone.getByText(/no TAG hit on Warden/)).toBeVisible();
  await look(phone, 'artillery-homing');
  await roll(phone, 'To hit', 4);
  await landed(phone, 'Hit for 2');

  await tap(phone, /^Fire Long Tom/, 'Counter-battery', 'A unit…');
  await look(phone, 'artillery-enemy-gun');
  await tap(phone, "A paper unit of Cy's");
  await pick(phone, 'Its shells seen', 3);
  await phone.getByLabel('Distance from the gun').fill('30');
  await look(phone, 'artillery-counter');
  await tap(phone, 'Plot it: lands in this round');
  await phone.getByRole('link', { name: /^Land it/ }).tap();
  await expect(phone.getByText('3 damage on 10+, or else 1 damage on 9+')).toBeVisible();
  await look(phone, 'artillery-counter-lands');
  await roll(phone, 'To hit', 9);
  await said("hit Cy's unit for 1 (needed 9, rolled 9)");
});

test('a paper gun plots in secret, and its shell comes up by itself a round later', async ({ club }) => {
  const { game, said, nextCombat, phone } = await battle(club, {}, false);
  const enemy = await game.seat('Bo');
  await openExtra(phone, 'Fire artillery from paper');
  await pick(phone, 'Fire', 'Off-board');
  await phone.getByLabel('Distance from the gun').fill('80');
  await phone.getByLabel('Point', { exact: true }).fill('The old mill');
  await look(phone, 'artillery-plot');
  await tap(phone, 'Plot it: lands in round 2');
  await said("Ana's unit plotted a shot of its Sniper artillery");
  await phone.getByText('Shells in flight: 1').tap();
  await look(phone, 'artillery-in-flight');
  await expect(enemy.getByText(/plotted a shot/)).toBeVisible();
  await expect(enemy.getByText(/old mill|in flight/)).toHaveCount(0);

  await nextCombat();
  await expect(enemy.getByText(/^Shell due: .* at The old mill/)).toBeVisible();
  await look(phone, 'artillery-due');
  const tv = await club.tv(game.code);
  await expect(tv.getByText(/^Shell due/)).toBeVisible();
  await look(tv, 'artillery-tv');
  await tap(phone, 'Done already');
  await expect(phone.getByRole('dialog')).toContainText('at The old mill is due');
  await tap(phone, 'Land the shell');
  await roll(phone, 'To hit', 11);
  await tap(phone, "A paper unit of Bo's", 'Hit 1 target');
  await landed(phone, 'On target: 1 hit');
  await expect(enemy.getByText(/hit by Ana's unit/)).toBeVisible();

  await tap(phone, 'Close', /^Fire Sniper artillery/);
  await expect(phone.getByRole('heading', { name: 'It will hit without a roll' })).toBeVisible();
  await expect(button(phone, 'Plot it: lands in round 3')).toBeVisible();
});

test('a gun in reserve fires off-board, and its next point is not taken for pre-plotted', async ({
  club,
}) => {
  const { game, said, phone } = await battle(club, {}, false);
  const playerId = (await game.view()).sides[0].players[0].id;
  const battery = lance('Battery', card('Onager', { skill: 2, specials: ['ARTLT-1'] }));
  await game.send({ type: 'addForce', playerId, lances: [{ ...battery, reserve: true }] });
  const [unitId] = Object.keys((await game.view()).units);
  await phone.goto(`/g/${game.code}/units/${unitId}`);
  await button(phone, /^Fire Long Tom off-board/).scrollIntoViewIfNeeded();
  await look(phone, 'artillery-reserve');
  await tap(phone, /^Fire Long Tom off-board/);
  await phone.getByLabel('Distance from the gun').fill('80');
  await phone.getByLabel('Point', { exact: true }).fill('The ford');
  await phone.getByRole('switch', { name: /^Pre-plotted/ }).tap();
  await tap(phone, 'Plot it: lands in round 2');
  await said(/^Ana's Onager.* plotted a shot of its Long Tom$/);

  await tap(phone, /^Fire Long Tom/);
  await expect(phone.getByRole('heading', { name: 'It will hit without a roll' })).toBeVisible();
  await phone.getByLabel('Point', { exact: true }).fill('The mill');
  await expect(phone.getByText('Off-board +7')).toBeVisible();
  await expect(phone.getByText('Skill 2')).toBeVisible();
  await look(phone, 'artillery-next-point');
});
