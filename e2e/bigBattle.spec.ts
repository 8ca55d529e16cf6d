import type { Page } from '@playwright/test';
import { card, lance } from '../src/game/testing/cards.ts';
import { duel, group, landed, needs, pick, region, roll, row, saidIn } from './support/attacks.ts';
import { button, expect, openTab, tap, test } from './support/club.ts';
import { look } from './support/look.ts';

const FIGHTER = { type: 'AF', move: '6a', damage: '3/3/2', armor: 3 };
const BALLISTA = card('Ballista', { type: 'CV', move: '6"t', damage: '0/0/0', specials: ['ARTLT-2'] });
const sturdy = (name: string) => card(name, { armor: 9, damage: '2/2/2' });
const RED = [lance('Guns', BALLISTA, sturdy('Lantern')), lance('Wing', card('Shrike', FIGHTER))];
const BLUE = [lance('Wall', sturdy('Warden'), sturdy('Kiln')), lance('Flight', card('Tern', FIGHTER))];

const follow = (phone: Page, name: RegExp) => phone.getByRole('link', { name }).tap();

async function buy(phone: Page, cardName: string) {
  await follow(phone, /^Support cards/);
  await tap(phone, `${cardName}: more`, 'Keep this hand');
  await expect(region(phone, 'Hand')).toContainText(cardName);
  await tap(phone, 'Back');
}

test('three phones play artillery, support cards and fighters through three rounds', async ({ club }) => {
  test.slow();
  const game = await duel(club, [RED, BLUE]);
  const [red, blue] = (await game.view()).sides;
  await game.send({ type: 'setReminders', minutes: [] });
  await game.send({ type: 'setSupportPoints', points: { [red.id]: 5, [blue.id]: 5 } });
  const [ana, bo, cy] = [await game.seat('Ana'), await game.seat('Bo'), await game.seat('Cy')];
  const said = saidIn(game);
  const unit = async (name: string) =>
    Object.values((await game.view()).units).find(({ card }) => card.name === name);
  const lostArmor = (...names: string[]) =>
    Promise.all(names.map(async (name) => (await unit(name)).condition.lostArmor));
  const nextCombat = async () => {
    await game.playUntil('end');
    await game.send({ type: 'nextRound', round: (await game.view()).round });
    await game.toMovement();
    await game.playUntil('combat');
  };
  await buy(ana, 'Heavy strike');
  await buy(bo, 'Heavy air cover');
  await game.toMovement();
  for (let view = await game.view(); !view.airMoves; view = await game.view()) await game.finishStep();
  await group(ana, 'Altitude of Wing').getByRole('button', { name: /^Low/ }).tap();
  await said('flew at Low altitude');
  await game.finishStep();
  await group(bo, 'Altitude of Flight').getByRole('button', { name: /^Low/ }).tap();
  await said(/Tern.* flew at Low altitude|Flight.* flew at Low altitude/);
  await game.playUntil('combat');

  await test.step('a shell scatters onto a friend and a paper unit', async () => {
    await tap(ana, /^Fire Long Tom/);
    await roll(ana, 'To hit', 7);
    await roll(ana, 'Scatter direction', 4);
    await expect(ana.getByRole('img', { name: 'Scatter: 4" south' })).toBeVisible();
    await tap(ana, /^Lantern .*2" template/, `A paper unit of Cy's: under the 6" template`, 'Hit 2 targets');
    await landed(ana, 'Scattered 4" south: 2 hit');
    await expect(cy.getByText(/hit by Ballista/)).toBeVisible();
    await expect(cy.getByText(/^Mark 1 damage/)).toBeVisible();
  });

  await test.step('an off-board shot is plotted in secret', async () => {
    await tap(ana, /^Fire Long Tom/);
    await pick(ana, 'Fire', 'Off-board');
    await ana.getByLabel('Distance from the gun').fill('120');
    await ana.getByLabel('Point', { exact: true }).fill('The old mill');
    await tap(ana, 'Plot it: lands in round 3');
    await expect(bo.getByText(/plotted a shot/)).toBeVisible();
    await expect(bo.getByText(/old mill/)).toHaveCount(0);
  });

  await test.step('air cover cancels a strike, from a phone that was on another screen', async () => {
    await openTab(bo, 'Log');
    await follow(ana, /^Support cards/);
    await tap(ana, 'Play: Heavy strike', /^Warden/, 'Declare it');
    await expect(bo.getByText(/Heavy strike at Warden .* is declared/)).toBeVisible();
    await expect(ana.getByText('Waiting for Blue to answer.')).toBeVisible();
    await expect(button(ana, 'Play air cover')).toHaveCount(0);
    await openTab(bo, 'Turn');
    await expect(button(cy, 'No air cover')).toBeVisible();
    await look(cy, 'support-question');
    await tap(bo, 'Play air cover');
    await pick(bo, 'Air cover roll', 5);
    await expect(ana.getByText(/^Air cover has cancelled/)).toBeVisible();
    await expect(button(cy, 'No air cover')).toHaveCount(0);
    await tap(ana, 'Close');
  });

  await test.step('a fighter strafes two units', async () => {
    await row(ana, 'Shrike').tap();
    await tap(ana, 'Strafe', /^Warden/, /^Kiln/);
    await roll(ana, 'To hit', 10);
    await roll(ana, 'To hit', 11);
    await landed(ana, '2 hit');
    await said(/hit Warden .* for 2.*hit Kiln .* for 2/);
  });

  await test.step('a fighter is shot down from the ground', async () => {
    await row(ana, 'Lantern').tap();
    await row(ana, 'Tern').tap();
    await needs(ana, 8);
    await roll(ana, 'To hit', 9);
    // The hit is over its threshold, and a 2 is a Fuel Hit.
    await roll(ana, 'Critical hit', 2);
    await landed(ana, 'destroyed');
    await tap(ana, 'Close');
  });

  await test.step('the shell that scattered is undone alone', async () => {
    await openTab(ana, 'Log');
    await ana.getByRole('listitem').filter({ hasText: 'it scattered' }).getByRole('button').tap();
    await ana.getByRole('dialog').getByRole('button', { name: 'Undo only this' }).tap();
    await expect(cy.getByText(/rub out 1 damage/)).toBeVisible();
    await openTab(ana, 'Turn');
    await nextCombat();
    expect(await lostArmor('Lantern', 'Warden', 'Kiln')).toEqual([0, 2, 2]);
    expect((await unit('Tern')).condition.effects).toContain('destroyed');
  });

  await test.step('the plotted shell comes up by itself in round 3', async () => {
    await expect(ana.getByRole('heading', { name: 'Round 2 · Combat' })).toBeVisible();
    await expect(ana.getByText(/^Shell due/)).toHaveCount(0);
    await nextCombat();
    await expect(bo.getByText(/^Shell due: .* at The old mill/)).toBeVisible();
    await follow(ana, /^Land it/);
    await needs(ana, 11);
    await roll(ana, 'To hit', 11);
    await tap(ana, /^Kiln .*2" template/, 'Hit 1 target');
    await landed(ana, 'On target: 1 hit');
    await game.playUntil('end');
    expect(await lostArmor('Warden', 'Kiln')).toEqual([2, 5]);
  });
});
