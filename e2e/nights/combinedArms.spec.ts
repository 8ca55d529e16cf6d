import type { Page } from '@playwright/test';
import { group, landed, pick, region, roll, row, saidIn } from '../support/attacks.ts';
import { button, expect, openOptions, openTab, tap, test } from '../support/club.ts';
import { finishTurns } from '../support/device.ts';
import { changes } from '../support/field.ts';
import { expectInSight, look } from '../support/look.ts';
import { FORCES, SLATE_PASS } from './combinedArms/armies.ts';

const banners = (phone: Page) => phone.locator('.bottom-banners > .banner');

test('ten players use every layer with 100 cards, and the laptop dies in round 3', async ({ club }) => {
  const game = await club.game(SLATE_PASS);
  const { sides } = await game.view();
  const [red, blue] = sides;
  const idOf = (name: string) =>
    sides.flatMap(({ players }) => players).find((each) => each.name === name).id;
  const said = saidIn(game);
  const tagged = async (tag: string) =>
    Object.values<{ id; tag }>((await game.view()).units).find((unit) => unit.tag === tag).id;
  const ana = await game.hostPhone();
  const eli = await game.seat('Eli');
  const hal = await game.seat('Hal');

  await test.step('forces, hands and a copy on the phone of the host', async () => {
    await ana.getByRole('link', { name: 'Take a seat' }).tap();
    await tap(ana, /^Ana /);
    // No reminder may cover a screen, however slowly this runs.
    await game.send({ type: 'setReminders', minutes: [60] });
    for (const [name, lances] of Object.entries(FORCES))
      await game.send({ type: 'addForce', playerId: idOf(name), lances });
    expect(Object.keys((await game.view()).units)).toHaveLength(100);
    await game.send({ type: 'setWeather', wind: { direction: 'north', force: 2 } });
    await game.send({ type: 'setSupportPoints', points: { [red.id]: 12, [blue.id]: 12 } });
    for (const { id } of sides)
      await game.send({ type: 'chooseSupport', sideId: id, hand: [{ cardId: 'heavyStrike' }] });
    await tap(ana, /^Burrs \(B3\)/, /^Inside Barrow/);
    await said('Burrs (B3) was put inside Barrow (B2)');
    await ana.getByRole('switch', { name: /^Keep a copy on this device/ }).tap();
    await tap(ana, 'Start the battle');
  });

  await test.step('the dice for Initiative are in sight, under a formation and a command bonus', async () => {
    await expectInSight(group(eli, "Blue's roll"));
    await look(eli, 'combined-initiative');
    await ana.getByText("This round's bonuses").tap();
    await pick(ana, 'Sniper for 2 units', 'Lantern (A3)');
    await said(/gave Sniper to .*Lantern/);
    await pick(ana, "Red's roll", 4);
    await pick(hal, "Blue's roll", 9);
  });

  await test.step('the infantry get off, and the fighters move last', async () => {
    await expectInSight(button(ana, 'Starting my turn'));
    await tap(ana, 'Train', 'Ground', /^Dismount/);
    await said('Burrs (B3) dismounted');
    while (!(await game.view()).airMoves) await game.finishStep();
    await group(ana, 'Altitude of Wing').getByRole('button', { name: /^Low/ }).tap();
    await said('flew at Low altitude');
    await game.playUntil('combat');
  });

  await test.step("a teammate's air card asks Blue, and moves nothing on Ana's screen", async () => {
    const turn = region(ana, "Ana's turn");
    await expect(turn).toContainText('Attack');
    const before = await turn.boundingBox();
    await game.send({ type: 'declareSupport', round: 1, playerId: idOf('Di'), cardId: 'heavyStrike' });
    await expect(region(ana, "Red's Heavy strike")).toContainText('Waiting for Blue');
    expect(await turn.boundingBox()).toEqual(before);
    await expectInSight(row(ana, 'Beacon'));
    await look(ana, 'combined-attackers');
    await expectInSight(button(eli, 'No air cover'));
    await tap(eli, 'No air cover');
    await expect(region(hal, "Blue's answer")).toHaveCount(0);
    const [playedId] = Object.keys((await game.view()).support.played);
    const targets = [{ target: { unitId: await tagged('R1') } }];
    await game.send({
      type: 'rollSupport',
      round: 1,
      playedId,
      targets,
      rolls: [{ purpose: 'toHit', total: 9 }],
    });
  });

  await test.step('Ana shoots through her network, shells a paper unit, strafes and lights the woods', async () => {
    await row(ana, 'Lantern').tap();
    await tap(ana, /^At Long, N2/);
    await pick(ana, 'C3 friend at', 'Short');
    await pick(ana, 'To hit', 9);
    await landed(ana, 'Hit for 1');
    await tap(ana, /^Fire Long Tom/);
    await roll(ana, 'To hit', 11);
    await look(ana, 'combined-blast');
    await pick(ana, 'Whose', 'Hal');
    await tap(ana, `A paper unit of Hal's: under the 2" template`, 'Hit 1 target');
    await landed(ana, 'On target: 1 hit');
    await expect(region(hal, 'To mark on paper')).toContainText('hit by Ballista');
    await row(ana, 'Skua').tap();
    await tap(ana, 'Strafe', /^Lantern \(N3\)/);
    await roll(ana, 'To hit', 11);
    await said(/Skua.*hit Lantern \(N3\)/);
    await row(ana, 'Kiln').tap();
    await pick(ana, 'Whose', 'Field');
    await tap(ana, 'Shoot at terrain', 'Heavy woods');
    await pick(ana, 'Ignition', 11);
    await landed(ana, 'Woods 1 catches fire');
    await tap(ana, 'Close');
    await game.finishStep();
  });

  await test.step('Eli plots a shell with no Wi-Fi, and Hal hits a fighter from paper', async () => {
    await tap(eli, /^Fire Long Tom/);
    await pick(eli, 'Fire', 'Off-board');
    await eli.getByLabel('Distance from the gun').fill('80');
    await eli.getByLabel('Point', { exact: true }).fill('The ford');
    await eli.context().setOffline(true);
    await tap(eli, 'Plot it: lands in round 2');
    await eli.context().setOffline(false);
    await said('plotted a shot');

    await tap(hal, /^Attack with a paper unit/);
    await row(hal, 'Shrike').tap();
    await pick(hal, 'Damage at this range', 2);
    await pick(hal, 'To hit', 11);
    await landed(hal, 'Hit for 2');
    await tap(hal, 'Close');
    await game.playUntil('end');
  });

  await test.step('the End Phase asks for the fire, and then for a Control Roll', async () => {
    await expectInSight(button(ana, 'Work it out'));
    await tap(ana, 'Work it out');
    await expect(changes(hal)).toContainText('Woods 1: place light smoke over it');
    await expectInSight(group(ana, 'Control Roll'));
    await look(ana, 'combined-end-phase');
    await pick(ana, 'Control Roll', 10);
    await tap(ana, "I'm ready");
    await said('Ana');
    await game.send({ type: 'nextRound', round: 1 });
  });

  await test.step('round 2: the shell lands', async () => {
    await game.toMovement();
    await game.playUntil('combat');
    await game.finishStep();
    const land = eli.getByRole('link', { name: /^Land it/ });
    await expectInSight(land);
    await land.tap();
    await roll(eli, 'To hit', 12);
    await pick(eli, 'Whose', 'Ana');
    await tap(eli, `Relay (A2): under the 2" template`, 'Hit 1 target');
    await landed(eli, 'On target: 1 hit');
    await game.playUntil('end');
    await game.send({ type: 'nextRound', round: 2 });
  });

  await test.step('round 3: the laptop dies, and one banner says so', async () => {
    await game.toMovement();
    await game.playUntil('combat');
    await openOptions(ana, 'Host tools');
    await expect(ana.getByText('The copy is up to date.')).toBeVisible();
    await club.server.stop('SIGKILL');
    await tap(ana, 'Back', 'Back', 'No shot for A2');
    await expect(banners(ana)).toHaveText([/This device has a copy.*2 actions not sent yet/]);
    await expectInSight(button(ana, 'Done'));
    await look(ana, 'combined-lost');
    await openTab(ana, 'Units');
    await expect(banners(ana)).toHaveCount(1);
    await tap(ana, 'Use the copy');
    await expect(ana.getByRole('dialog')).toContainText('It lacks 2 later actions');
    await tap(ana, 'Carry on alone on this device', 'Hide this warning', 'Resume');
  });

  await test.step("Ana's phone goes round the table, one player at a time", async () => {
    await expect(ana.getByRole('region', { name: /'s turn$/ })).toHaveCount(1);
    await expect(row(ana, 'Relay').getByRole('img', { name: /^Armor 1 of 4/ })).toBeVisible();
    await pick(ana, 'Up now, in any order', 'Cy');
    await expectInSight(button(ana, 'Done'));
    await look(ana, 'combined-carried-on');
    await row(ana, 'Warden').tap();
    await tap(ana, /^At Short, N1/);
    await pick(ana, 'To hit', 10);
    await landed(ana, 'Hit for 2');
    await tap(ana, 'Close');
    await finishTurns(ana, 'Cy', 'Ana', 'Bo', 'Di', 'Lou', 'Eli', 'Flo', 'Gus', 'Ivy', 'Hal');
    await tap(ana, 'Roll them all');
    await expect(button(ana, 'Roll them all')).toHaveCount(0);
    await tap(ana, 'Next round');
    await expect(ana.getByRole('heading', { level: 1 })).toHaveText('Round 4 · Initiative');
    await look(ana, 'combined-alone-initiative');
    await expectInSight(group(ana, "Red's roll"));
  });
});
