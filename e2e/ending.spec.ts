import { readFileSync } from 'node:fs';
import { BLANK_SCENARIO } from '../src/game/scenario/data.ts';
import { card, lance } from '../src/game/testing/cards.ts';
import { region, saidIn, TALLOW_FORD } from './support/attacks.ts';
import { button, expect, openOptions, tap, test } from './support/club.ts';
import { look } from './support/look.ts';

const zoneAt = (y: number) => [{ x: 0, y, width: BLANK_SCENARIO.size.width, depth: 10 }];
const SCENARIO = {
  ...BLANK_SCENARIO,
  title: 'The crossing',
  deploys: true,
  sides: [
    { name: 'Raiders', edge: 'south', zones: zoneAt(0) },
    { name: 'Garrison', edge: 'north', zones: zoneAt(BLANK_SCENARIO.size.depth - 10) },
  ],
  objectives: [
    { kind: 'hold', name: 'the ford', points: 2, winsAt: 2 },
    { kind: 'scan', name: 'the vault', points: 1, side: 1, secret: true },
    { kind: 'scan', name: 'the mill', points: 2, side: 0 },
  ],
  arrivals: [{ side: 1, round: 2, name: 'The relief column' }],
};
const heading = (page, name: string) => page.getByRole('heading', { name, exact: true });

test('a battle is deployed, relieved, withdrawn from and won', async ({ club }) => {
  const game = await club.game({ ...TALLOW_FORD, settings: { forcedWithdrawal: true } });
  const said = saidIn(game);
  const [red, blue] = (await game.view()).sides;
  const lances = [lance('Scouts', card('Heron', { armor: 1, structure: 2 })), lance('Line', 'Kiln')];
  await game.send({ type: 'addForce', playerId: red.players[0].id, lances });
  const [ana, bo, tv] = [await game.seat('Ana'), await game.seat('Bo'), await club.tv(game.code)];
  await game.send({ type: 'loadScenario', scenario: SCENARIO });
  const [ford, vault, mill] = ['the ford', 'the vault', 'the mill'].map(
    async (name) => (await game.view()).scenario.objectives.find(({ terms }) => terms.name === name).id,
  );

  await tap(ana, blue.name, 'Start the battle');
  await expect(region(bo, "Bo's turn")).toContainText('Place');
  await expect(region(bo, 'Where to set up')).toContainText('Within 10" of the north edge.');
  await expect(heading(tv, 'Deployment')).toBeVisible();
  await look(bo, 'ending-deploy');
  await look(tv, 'ending-deploy-tv');
  await tap(bo, 'Done already');
  await said('Bo finished placing');
  await game.playUntil('initiative');

  await game.toMovement();
  await game.playUntil('combat');
  const [heron, kiln] = Object.keys((await game.view()).units);
  await game.send({
    type: 'takeDamage',
    unitId: heron,
    damage: 2,
    rolls: [{ purpose: 'critical', total: 5 }],
  });
  const target = { playerId: blue.players[0].id, paper: {}, name: 'Warden' };
  const rolls = [{ purpose: 'toHit', total: 11 }];
  await game.send({
    type: 'attack',
    round: 1,
    attacker: { unitId: kiln },
    target,
    attack: { range: 'long' },
    rolls,
  });
  await game.playUntil('end');
  await expect(region(bo, 'Forced withdrawal')).toContainText('toward the north edge');
  await game.send({ type: 'holdObjective', objectiveId: await ford, round: 1, sideId: blue.id });
  await game.send({ type: 'countObjective', objectiveId: await vault, sideId: blue.id, by: 1 });
  await game.send({ type: 'countObjective', objectiveId: await mill, sideId: red.id, by: 1 });
  await game.send({ type: 'nextRound', round: 1 });

  for (const page of [ana, bo, tv])
    await expect(page.getByText(/^Arriving for .*: The relief column/)).toBeVisible();
  await tap(bo, 'Add 1 lance for Bo');
  await said('Bo brought on 1 lance');
  await look(bo, 'ending-arrival');
  await game.toMovement();
  await expect(tv.getByText('A1 must withdraw toward the south edge', { exact: true })).toBeVisible();
  await look(ana, 'ending-withdraw');
  await look(tv, 'ending-withdraw-tv');
  await tap(ana, 'Off the table: Heron (A1)');
  await said('Heron (A1) withdrew');
  await game.playUntil('end');

  await expect(tv.getByText(`Victory for ${blue.name}, if it ends here`)).toBeVisible();
  await look(tv, 'ending-offer-tv');
  const host = await game.hostPhone();
  await tap(host, 'End game');
  await look(host, 'ending-confirm');
  await host.getByRole('dialog').getByRole('button', { name: 'End game' }).tap();
  for (const page of [ana, tv])
    await expect(region(page, 'The result')).toContainText(/Victory for .*5 to 2.*Scan the vault.*Kiln/);
  await look(ana, 'ending-phone');
  await look(tv, 'ending-tv');

  await tap(ana, 'Share a picture');
  await expect(ana.getByRole('img', { name: /^Victory/ })).toHaveJSProperty('naturalWidth', 1200);
  await look(ana, 'ending-picture');
  const [download] = await Promise.all([ana.waitForEvent('download'), tap(ana, 'Save the picture')]);
  await download.saveAs('screenshots/ending-saved.png');
  expect(readFileSync('screenshots/ending-saved.png').readUInt32BE(16), 'its width').toBe(1200);

  await tap(host, 'Edit', 'A draw');
  await expect(heading(tv, `A draw between ${red.name} and ${blue.name}`)).toBeVisible();
});

test('a side concedes, a shared report opens with the winner, and Undo brings the game back', async ({
  club,
}) => {
  const game = await club.game();
  const phone = await game.seat('Ana');
  await game.toMovement();
  await openOptions(phone);
  await tap(phone, 'Concede');
  await expect(button(phone, 'Concede for Blue')).toHaveCount(0);
  await look(phone, 'ending-concede');
  await tap(phone, 'Concede for Red', 'Get a read-only link');
  const reader = await club.phone(
    new URL(await phone.getByLabel('Link to the report').inputValue()).pathname,
  );
  await expect(reader.getByRole('heading', { level: 2 }).nth(2)).toHaveText('Turn-start times');
  await expect(reader.getByRole('heading', { level: 2 }).first()).toHaveText('Victory for Blue');
  await look(reader, 'ending-shared');
  await tap(phone, /^Undo: Red conceded/);
  await expect(region(phone, "Ana's turn")).toBeVisible();
});
