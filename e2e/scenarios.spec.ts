import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { READY_SCENARIOS } from '../src/game/scenario/ready.ts';
import { lance } from '../src/game/testing/cards.ts';
import { group, pick, region } from './support/attacks.ts';
import { button, expect, tap } from './support/club.ts';
import { look } from './support/look.ts';
import { test } from './support/site.ts';

const ready = (title: string) => READY_SCENARIOS.find((scenario) => scenario.title === title);
const score = (page: Page) => page.getByRole('list', { name: 'Victory points' });
const follow = (page: Page, name: string | RegExp) => page.getByRole('link', { name }).tap();

const DUEL = {
  name: 'River war',
  sides: [
    { name: 'Red', color: '#d64545', players: [{ name: 'Ana', lances: 1 }] },
    { name: 'Blue', color: '#3b7dd8', players: [{ name: 'Bo', lances: 1 }] },
  ],
};

test('each side reads its briefing, the End Phase asks who holds the hill, and an answer is corrected', async ({
  club,
}) => {
  const game = await club.game(DUEL);
  await game.send({ type: 'loadScenario', scenario: ready('Raid on the Dishes') });
  const ana = await game.seat('Ana');
  const tv = await club.tv(game.code);
  await expect(region(ana, 'Briefing')).toContainText('Wreck the dishes');
  await expect(region(ana, 'Briefing')).not.toContainText('two thirds');
  await region(ana, 'Briefing').evaluate((panel) => panel.scrollIntoView());
  await look(ana, 'scenario-briefing');
  await expect(tv.getByText('The game ends after round 8')).toBeInViewport({ ratio: 1 });
  await expect(region(tv, 'Briefing')).not.toContainText('Wreck the dishes');
  await look(tv, 'scenario-tv-briefing');

  const highGround = ready('High Ground');
  const objectives = [
    ...highGround.objectives,
    { kind: 'kills', points: 1 },
    { kind: 'scan', name: 'the mill', points: 4, side: 0, secret: true },
  ];
  await game.send({ type: 'loadScenario', scenario: { ...highGround, objectives } });
  const playRound = async () => {
    await game.toMovement();
    await game.playUntil('end');
  };
  await playRound();
  await pick(ana, 'Who holds the hill?', 'Red');
  await pick(ana, 'Who holds the ford?', 'Blue');
  await expect(score(ana)).toContainText(/Red 2 VP.*Blue 1 VP/);
  await game.send({ type: 'nextRound', round: 1 });
  await playRound();
  await expect(group(ana, 'Who holds the hill?').getByRole('button', { name: 'Red' })).toHaveAttribute(
    'aria-pressed',
    'true',
  );
  await look(ana, 'scenario-end-phase');
  await tap(ana, 'BattleMech, for Red: more', 'Secret orders of Red', 'Scan the mill, for Red: more');
  await expect(ana.getByText('Worth 4 VP so far')).toBeVisible();
  await look(ana, 'scenario-secret');
  await expect(score(tv)).toContainText(/Red 9 VP.*Blue 2 VP/);
  await expect(tv.getByText('the mill')).toHaveCount(0);
  await tap(ana, 'Reveal', 'Reveal it');
  await expect(score(tv)).toContainText('Scan the mill 4');
  await expect(tv.getByRole('list', { name: 'Who holds what' })).toBeInViewport({ ratio: 1 });
  await look(tv, 'scenario-tv-end-phase');

  await follow(ana, 'Correct an earlier round');
  await pick(ana, 'Round', 1);
  await pick(ana, 'Who held the hill in round 1?', 'Nobody');
  await expect(score(ana)).toContainText('Red 11 VP');
  await look(ana, 'scenario-score');

  await ana.goto(`/g/${game.code}/field/scenario`);
  await tap(ana, /^Hold the ford/);
  await ana.getByLabel('Victory points').fill('5');
  await tap(ana, 'Save', 'Sides, arrivals and victory');
  await ana.getByLabel('A score that wins at once').fill('20');
  await tap(ana, 'Save');
  await expect(score(tv)).toContainText('Blue 10 VP');
  await expect.poll(async () => (await game.view()).scenario.plan.victory.points).toBe(20);
  expect(Object.values((await game.view()).scenario.plan.roles)).toMatchObject(highGround.sides);
  await look(ana, 'scenario-in-game');
});

test('a garrison stays hull down until it moves, and a card scores as it leaves', async ({ club }) => {
  const game = await club.game(DUEL);
  const raid = ready('Raid on the Dishes');
  const exit = { kind: 'leave', points: 5, side: 1, edge: 'north' };
  await game.send({ type: 'loadScenario', scenario: { ...raid, deploys: false, objectives: [exit] } });
  const playerId = (await game.view()).sides[1].players[0].id;
  await game.send({ type: 'addForce', playerId, lances: [lance('Ridge', 'Kiln', 'Tongs', 'Relic')] });
  const bo = await game.seat('Bo');
  await game.toMovement();
  await game.send({ type: 'finishTurn', turnId: (await game.view()).turns[0].id });
  const hullDown = region(bo, "Bo's moves").getByText('Hull down');
  await expect(hullDown).toHaveCount(3);
  await tap(bo, /Kiln/);
  await look(bo, 'scenario-hull-down-move');
  await bo
    .getByRole('dialog')
    .getByRole('button', { name: /^Ground/ })
    .tap();
  await tap(bo, 'Save the move');
  await expect(hullDown).toHaveCount(2);
  await look(bo, 'scenario-hull-down');

  await game.playUntil('end');
  await bo.getByText('Take a card off by the north edge').tap();
  await tap(bo, /^Kiln \(/);
  await expect(score(bo)).toContainText('Blue 5 VP');
  await look(bo, 'scenario-leaving');
});

test('on the static site a scenario is written in New battle, shared, played and played again', async ({
  club,
  site,
}) => {
  const phone = await club.phone(site.url('/new'));
  await region(phone, 'Red').getByLabel('Player 1', { exact: true }).fill('Mara');
  await region(phone, 'Blue').getByLabel('Player 1', { exact: true }).fill('Theo');
  await look(phone, 'scenario-new-battle');
  await tap(phone, 'Pick a scenario');
  await look(phone, 'scenario-pick');
  const cutShort = {
    name: 'cut.json',
    mimeType: 'application/json',
    buffer: Buffer.from('{"pieces":[{"terrain":"lava"}]}'),
  };
  await phone.locator('input[type=file]').setInputFiles(cutShort);
  await expect(phone.getByRole('alert')).toContainText('piece 1, terrain');

  await tap(phone, 'Write your own');
  await phone.getByLabel('Title').fill('The Mast');
  const attackers = region(phone, 'Side 1');
  await attackers.getByLabel(/^Briefing/).fill('Fell it by dawn.');
  await attackers.getByRole('button', { name: 'West' }).tap();
  await look(phone, 'scenario-editor');
  await region(phone, 'Side 2').getByRole('button', { name: 'Add a zone' }).tap();
  const sketch = phone.getByRole('dialog').getByRole('img', { name: /^Sketch/ });
  const tapAt = async (x: number, y: number) => {
    const { width, height } = await sketch.boundingBox();
    await sketch.tap({ position: { x: (width * x) / 72, y: height - (height * y) / 48 } });
  };
  await tapAt(40, 10);
  await tapAt(64, 40);
  await look(phone, 'scenario-zone');
  await tap(phone, 'Add it', 'Add a target');
  await phone.getByLabel('Label').fill('Mast');
  await tapAt(52, 24);
  await tap(phone, 'Add it', 'Add a way to score', 'Destroy');
  await expect(phone.getByRole('alert')).toContainText('must belong to one side');
  await pick(phone, 'Who can score it', 'Attackers');
  await pick(phone, 'What to destroy', 'Mast');
  await look(phone, 'scenario-objective');
  await tap(phone, 'Add it');
  await look(phone, 'scenario-editor-table');
  await tap(phone, 'Use it', 'Swap sides');
  await look(phone, 'scenario-chosen');
  await tap(phone, 'Share');
  const link = await phone.getByLabel('Link', { exact: true }).inputValue();
  const [download] = await Promise.all([phone.waitForEvent('download'), tap(phone, 'Save as a file')]);
  const { scenario } = JSON.parse(readFileSync(await download.path(), 'utf8'));
  expect(scenario.sides[0].zones).toEqual([{ x: 40, y: 10, width: 24, depth: 30 }]);

  await tap(phone, 'Close', 'Create the game');
  await expect(region(phone, 'Briefing')).toContainText(
    /Blue Attackers.*Fell it by dawn.*Blue: Destroy the target/,
  );
  await phone.goto(site.url('/'));
  await follow(phone, 'Play again: The Mast');
  await expect(region(phone, 'Scenario')).toContainText('Blue Attackers');

  const friend = await club.phone(link);
  await tap(friend, 'Save on this device');
  await expect(button(friend, 'Delete')).toBeVisible();
  await look(friend, 'scenario-received');
  await tap(friend, 'Play it');
  await expect(region(friend, 'Scenario')).toContainText('The Mast');
});
