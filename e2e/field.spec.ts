import type { Page } from '@playwright/test';
import { pick, region, row } from './support/attacks.ts';
import { button, expect, openExtra, openTab, tap, test } from './support/club.ts';
import { countTaps } from './support/countTaps.ts';
import { changes, woodland } from './support/field.ts';
import { look } from './support/look.ts';

/** Enters the End Phase's rolls, each under the heading that asks for it. */
async function roll(phone: Page, ...rolls: [string, number][]) {
  await tap(phone, 'Enter my own dice');
  await expect(button(phone, 'Roll for me')).toBeInViewport({ ratio: 1 });
  for (const [heading, total] of rolls) {
    await expect(phone.getByRole('heading', { name: heading })).toBeVisible();
    await pick(phone, heading.split(': ')[1], total);
  }
}

test('woods are lit, the fire spreads and burns units, one is put out, one burns out, and a dish falls', async ({
  club,
}) => {
  const game = await woodland(club, { fire: false });
  const ana = await game.seat('Ana');
  const bo = await game.seat('Bo', { colorScheme: 'light' });
  const tv = await club.tv(game.code);

  await test.step('the table turns fire on, and sets the wind and a dish', async () => {
    await expect(ana.getByRole('link', { name: 'Field' })).toHaveCount(0);
    await openExtra(ana, 'Lay out the field');
    await look(ana, 'field-empty');
    await ana.getByRole('switch', { name: /^Fire, smoke/ }).tap();
    await tap(ana, 'Change the weather', /^NE/);
    await pick(ana, 'Force', '2 roll 4');
    await look(ana, 'field-weather');
    await tap(ana, 'Set the weather', 'Add an objective');
    await ana.getByLabel('Label').fill('Dish');
    await ana.getByLabel('CF').fill('-3');
    await expect(ana.getByText('A CF is a whole number from 0 to 999.')).toBeVisible();
    await ana.getByLabel('CF').fill('14');
    await pick(ana, 'Owner', 'Blue');
    await look(ana, 'field-objective');
    await tap(ana, 'Add it');
    await expect(region(tv, 'The field')).toContainText('Force 2, blowing north-east');
    await expect(region(tv, 'The field')).toContainText('CF 14');
    await openTab(ana, 'Turn');
  });

  await test.step('round 1: a card shoots woods and lights them', async () => {
    await game.toMovement();
    await game.playUntil('combat');
    await row(ana, 'Kiln').tap();
    await look(ana, 'field-targets');
    await tap(ana, 'Shoot at terrain');
    await look(ana, 'field-terrain');
    await tap(ana, 'Heavy woods');
    const lighting = region(ana, 'Lighting it');
    await expect(lighting).toContainText('Heavy woods 6HT −2Wind +1');
    await expect(lighting).toContainText('Would burn 3 rounds: out in round 3, leaving rough.');
    await look(ana, 'field-attack-terrain');
    await pick(ana, 'Ignition', 5);
    await expect(region(ana, 'Result')).toContainText('Woods 1 catches fire');
    await look(ana, 'field-attack-result');
    await tap(ana, 'Close');
    await game.playUntil('end');
    await tap(bo, "I'll do it", 'Work it out');
    for (const page of [ana, bo, tv])
      await expect(changes(page)).toContainText('Woods 1: place light smoke over it');
  });

  await test.step("round 2: a 'Mech and a tank cross the fire, a shot goes through its smoke, and it spreads", async () => {
    await game.nextRound();
    await row(ana, 'Kiln').tap();
    await pick(ana, 'In fire', 'Entered or crossed');
    await look(ana, 'field-move');
    await tap(ana, 'Save the move');
    await tap(bo, 'Unit in fire');
    await pick(bo, 'Type', 'Vehicle');
    await bo.getByLabel('Its name').fill('Tank');
    await expect(bo.getByText('In the End Phase it takes 1 damage.')).toBeVisible();
    await look(bo, 'field-unit-in-fire');
    await tap(bo, 'Mark it');
    await expect(region(ana, 'The field')).toContainText("Bo's Tank");

    await game.playUntil('combat');
    await row(ana, 'Barrow').tap();
    await tap(ana, /^Bo's unit/);
    await pick(ana, 'Smoke', 'Light');
    await expect(region(ana, 'To hit')).toContainText('Light smoke +1');
    await expect(ana.getByText(/6"( or more)? of it blocks sight/)).toBeVisible();
    await pick(ana, 'To hit', 3);
    await tap(ana, 'Close');

    await game.playUntil('end');
    await tap(ana, 'Unit in fire', 'A2 Barrow', 'Mark it', "I'll do it");
    await pick(ana, 'Downwind of Woods 1', 'Add terrain');
    await tap(ana, 'Heavy jungle');
    await expect(bo.getByRole('group', { name: 'Gap to Jungle 1' })).toBeVisible();
    await look(bo, 'field-end-phase');
    await tap(ana, 'Enter my own dice');
    await pick(ana, 'Motive damage', 9);
    await expect(region(ana, 'Spread')).toContainText('Heavy jungle 7Spreading +1Wind +1');
    await look(ana, 'field-end-rolls');
    await pick(ana, 'Spread', 9);
    await expect(changes(tv)).toContainText('Woods 1: extend the smoke to 4" north-east');
    await expect(changes(tv)).toContainText('Jungle 1: place a fire marker');
    await expect(region(bo, 'To mark on paper')).toContainText("Bo's Tank, in fire");
    expect((await game.unit('Kiln')).condition.heat).toBe(1);
    expect((await game.unit('Barrow')).condition).toMatchObject({ lostArmor: 1, effects: ['motiveMinor'] });
    await look(bo, 'field-changes');
    await look(tv, 'field-tv-changes');
    await openTab(ana, 'Field');
    await expect(button(ana, /^Jungle 1/)).toContainText('Burns 4 more rounds: out in round 6');
    await ana
      .getByRole('heading', { name: 'Fire and smoke' })
      .evaluate((heading) => heading.scrollIntoView());
    await look(ana, 'field-fires');
    await openTab(ana, 'Turn');
  });

  await test.step('round 3: infantry put one fire out, the other burns out, and the End Phase is undone', async () => {
    await game.nextRound();
    await game.playUntil('combat');
    await row(ana, 'Pickets').tap();
    await tap(ana, 'Fight a fire', 'Fight the fire on Jungle 1');
    await tap(bo, /^Jungle 1/);
    await look(bo, 'field-piece');
    await tap(bo, /^Fight the fire/);
    await expect(region(bo, 'In the End Phase')).toContainText('Infantry 10Further units −1');
    await look(bo, 'field-fight');
    await tap(bo, 'Set them to work');
    await expect.poll(game.lastLine).toContain('1 infantry unit set about');
    await game.playUntil('end');

    const before = (await game.view()).field;
    const settle = () =>
      roll(ana, ['Jungle 1: Firefighting', 9], ['Woods 1: Dissipation', 2], ['Jungle 1: Spread', 2]);
    await settle();
    await expect(changes(bo)).toContainText('Jungle 1: put out');
    await tap(ana, /^Undo: Fire and smoke/);
    await expect(region(bo, 'Fire and smoke')).toBeVisible();
    expect((await game.view()).field).toEqual(before);
    await settle();
    await expect(changes(bo)).toContainText('Woods 1: burnt out, now rough');
    await game.send({ type: 'nextRound', round: 3 });
    await expect(bo.getByRole('heading', { name: /Round 4/ })).toBeVisible();
    await expect(changes(bo)).toContainText('Jungle 1: put out');
  });

  await test.step('round 4: the dish is destroyed, by paper and by a card', async () => {
    await game.toMovement();
    await game.playUntil('combat');
    await tap(bo, /^Dish/);
    await pick(bo, 'It takes damage', 12);
    await expect(region(tv, 'The field')).toContainText('CF 2');
    await row(ana, 'Barrow').tap();
    await tap(ana, /^Dish/, 'Apply the hit');
    await expect(region(ana, 'Result')).toContainText('Hit for 2: destroyed');
    await expect(region(bo, 'The field')).toContainText('Destroyed');
    await expect(region(tv, 'The field')).toContainText('CF 0');
  });
});

test('on paper, with three fires and app dice, the End Phase takes at most five taps', async ({ club }) => {
  const at = (x, y) => ({ x, y });
  const pieces = [
    { terrain: 'heavyWoods', at: at(12, 12) },
    { terrain: 'heavyJungle', at: at(34, 30) },
    { terrain: 'heavyBuilding', at: at(54, 10) },
    { terrain: 'lightWoods', at: at(17, 18) },
    { terrain: 'lightJungle', at: at(39, 36) },
    { terrain: 'industrial' },
    { terrain: null, label: 'Dish', at: at(64, 38) },
  ];
  const game = await woodland(club, { paper: true, pieces });
  await game.send({ type: 'setWeather', wind: { direction: 'north-east', force: 2 }, conditions: ['rain'] });
  await game.toMovement();
  await game.playUntil('combat');
  const ana = await game.seat('Ana', { colorScheme: 'light' });
  await openTab(ana, 'Field');
  const choose = async (label: string) => {
    await tap(ana, 'Light a fire');
    await ana.getByRole('dialog').getByRole('button', { name: label }).tap();
  };

  await choose('Woods 1');
  await tap(ana, 'Damage from the shot: more', 'Indirect fire');
  await expect(ana.getByText('Would burn 4 rounds')).toBeVisible();
  await look(ana, 'field-ignite');
  await tap(ana, 'Ignition 9: override', 'Ignition: fewer', 'Use this number');
  await pick(ana, 'Ignition roll', 8);
  await expect.poll(game.lastLine).toBe('Woods 1 caught fire (needed 8 by override, rolled 8); TF 8 left');
  await choose('Jungle 1');
  await tap(ana, 'By accident');
  await pick(ana, 'Ignition roll', 12);
  await choose('Building 1');
  await tap(ana, 'Inferno', 'Set it alight');
  await expect.poll(game.lastLine).toBe('Building 1 was set alight by inferno');

  await game.playUntil('end');
  await openTab(ana, 'Turn');
  await tap(ana, 'Next round');
  await expect(ana.getByText('the app will roll for them')).toBeVisible();
  await tap(ana, 'Start it anyway');
  await expect(changes(ana)).toContainText('Building 1: place heavy smoke over it');
  await game.toMovement();
  await game.playUntil('end');

  await expect(region(ana, 'Fire and smoke')).toBeVisible();
  await expect(ana.locator('.toast')).toHaveCount(0);
  const taps = await countTaps(ana);
  await tap(ana, "I'll do it");
  await look(ana, 'field-three-fires');
  await pick(ana, 'Downwind of Woods 1', 'Woods 2 by the sketch');
  await pick(ana, 'Downwind of Jungle 1', 'Jungle 2 by the sketch');
  await pick(ana, 'Downwind of Building 1', 'Industrial 1');
  await tap(ana, 'Roll them all');
  await expect(changes(ana)).toContainText('Jungle 1: extend the smoke to 4" north-east');
  expect(await taps()).toBeLessThanOrEqual(5);
  expect((await game.lastLine()).match(/spread \d+/g)).toHaveLength(3);

  // The app's dice decide which of them caught, and a TV with many fires words them more briefly.
  for (const { id, fire } of Object.values((await game.view()).field.pieces)) {
    if (fire?.litRound === 2 && fire.outRound === null)
      await game.send({ type: 'correctFire', pieceId: id, burning: false });
  }
  await game.nextRound();
  await game.send({ type: 'setVictoryPoints', sideId: (await game.view()).sides[0].id, points: 3 });
  const tv = await club.tv(game.code);
  await expect(region(tv, 'The field')).toContainText('Woods 1 burns to round 4');
  await look(tv, 'field-tv-sketch');

  await openTab(ana, 'Field');
  await look(ana, 'field-tab');
  await openTab(ana, 'Rules');
  await ana.getByRole('link', { name: /^To-hit/ }).tap();
  await expect(region(ana, 'To hit')).toContainText('Rain +1');
});
