import type { Page } from '@playwright/test';
import { landed, pick, region, roll, TALLOW_FORD } from './support/attacks.ts';
import { button, expect, openExtra, tap, test } from './support/club.ts';
import { codeOf, finishTurns, newBattle, rollInitiative } from './support/device.ts';
import { look } from './support/look.ts';

const follow = (phone: Page, name: string | RegExp) => phone.getByRole('link', { name }).tap();

async function openHand(phone: Page, side: string) {
  await follow(phone, new RegExp(`^${side}'s support cards`));
  await tap(phone, `Show ${side}'s cards`);
}

test('paper players on one device buy hands, hide a minefield, and answer with air cover', async ({
  club,
}) => {
  const phone = await club.phone();
  await newBattle(phone, { onDevice: true });
  await openExtra(phone, 'Battlefield Support');
  await pick(phone, 'Points for every side', 12);
  await expect(region(phone, 'Red')).toContainText('12 points, no cards chosen yet');
  await look(phone, 'support-points');
  await follow(phone, /^The cards/);
  await tap(phone, /^Heavy strike/, 'Damage: more');
  await phone.getByLabel('Cost in points').fill('3.2');
  await tap(phone, 'Save');
  await expect(phone.getByRole('alert')).toContainText('in steps of 0.5');
  await look(phone, 'support-card');
  await phone.getByLabel('Cost in points').fill('3,5');
  await tap(phone, 'Save');
  await expect(button(phone, /^Heavy strike · 3.5 points 6\+ for 3 damage/)).toBeVisible();
  const code = codeOf(phone);
  await phone.goto(`/g/${code}`);

  await openHand(phone, 'Red');
  await tap(phone, 'Heavy strike: more', 'Long Tom: more', 'Medium minefield: more');
  await expect(button(phone, 'Sniper: more')).toBeDisabled();
  await look(phone, 'support-choose');
  await tap(phone, 'Keep this hand', 'Lay: Medium minefield');
  await phone.getByLabel('Where').fill('the ford');
  await tap(phone, /^Hide it there/);
  await expect(region(phone, 'Hand')).toContainText('Hidden at the ford');
  await tap(phone, 'Back');
  await openHand(phone, 'Blue');
  await tap(phone, 'Heavy air cover: more', 'Keep this hand');
  await expect(region(phone, 'Hand')).toBeVisible();
  await tap(phone, 'Back', 'Start the battle');
  await rollInitiative(phone);
  await expect(phone.getByRole('main')).not.toContainText(/ford|minefield|strike|cover/i);

  await openHand(phone, 'Red');
  await tap(phone, 'Show it: Medium minefield');
  await expect(region(phone, 'Minefields')).toContainText('2" across');
  await look(phone, 'support-turn');
  await follow(phone, /^A unit entered/);
  await tap(phone, "A paper unit of Theo's");
  await roll(phone, 'To hit', 8);
  await landed(phone, 'Hit for 2');
  await tap(phone, 'Close');
  await expect(region(phone, 'Minefields')).toHaveCount(0);
  await finishTurns(phone, 'Mara', 'Theo');

  await openHand(phone, 'Red');
  await look(phone, 'support-hand');
  await tap(phone, 'Play: Heavy strike', "A paper unit of Theo's");
  await look(phone, 'support-declare');
  await tap(phone, 'Declare it');
  await expect(button(phone, 'Roll without waiting')).toBeVisible();
  await look(phone, 'support-waiting');
  await tap(phone, 'Play air cover', "Show Blue's cards");
  await look(phone, 'support-cover');
  await pick(phone, 'Air cover roll', 4);
  await roll(phone, 'To hit', 6);
  await landed(phone, 'Hit for 3');
  await look(phone, 'support-result');
  await tap(phone, 'Close');
  await expect(phone.getByRole('main')).toContainText(/Red's Heavy strike.*3/);
  await look(phone, 'support-notices');

  await phone.goto(`/new?from=${code}`);
  await expect(region(phone, 'What comes along')).toContainText('Support points: 12 for Red and 12 for Blue');
  await tap(phone, 'Create the game');
  await openHand(phone, 'Red');
  await expect(region(phone, 'Hand')).toContainText(/Medium minefield.*Heavy strike6\+ for 3.*Long Tom/);
});

test('a phone that is away holds up no air card, which Done names until it is rolled', async ({ club }) => {
  const game = await club.game(TALLOW_FORD);
  const [red, blue] = (await game.view()).sides;
  const phone = await game.seat('Ana');
  await (await game.seat('Bo')).context().setOffline(true);
  await game.send({ type: 'setSupportPoints', points: { [red.id]: 5, [blue.id]: 5 } });
  await game.send({ type: 'chooseSupport', sideId: red.id, hand: [{ cardId: 'lightBombing' }] });
  await game.send({ type: 'chooseSupport', sideId: blue.id, hand: [] });
  await game.toMovement();
  await game.playUntil('combat');

  await follow(phone, /^Support cards/);
  await tap(phone, 'Play: Light bombing');
  await game.send({ type: 'chooseSupport', sideId: red.id, hand: [] });
  await tap(phone, 'Declare it');
  await expect(phone.getByRole('main')).toContainText('Red holds no such card to play.');
  await game.send({ type: 'chooseSupport', sideId: red.id, hand: [{ cardId: 'lightBombing' }] });
  await tap(phone, 'Declare it');
  await expect(phone.getByText('Waiting for Blue to answer.')).toBeVisible();
  await tap(phone, 'Back', 'Done');
  await expect(phone.getByRole('dialog')).toContainText("Red's Light bombing: declared");
  await tap(phone, 'Go to its roll', 'Roll without waiting');
  await roll(phone, 'To hit', 5);
  await tap(phone, "A paper unit of Cy's", 'Hit 1 target');
  await landed(phone, 'On target: 1 hit');
  expect((await game.view()).undo.text).toContain('without waiting for Blue');
});

test("a teammate's hand replaces nobody's picks unasked, and the TV says who may answer a card", async ({
  club,
}) => {
  const game = await club.game(TALLOW_FORD);
  const [red, blue] = (await game.view()).sides;
  const phone = await game.seat('Bo');
  await game.send({ type: 'setSupportPoints', points: { [red.id]: 5, [blue.id]: 5 } });
  await game.send({ type: 'chooseSupport', sideId: red.id, hand: [{ cardId: 'heavyStrike' }] });
  await follow(phone, /^Support cards/);
  await tap(phone, 'Light air cover: more');
  await game.send({ type: 'chooseSupport', sideId: blue.id, hand: [{ cardId: 'sniper' }] });
  await expect(phone.getByText(/^The log will say that the hand was changed/)).toBeVisible();
  await tap(phone, 'Keep this hand');
  await expect(phone.getByText('Changed since you saw it: hand.')).toBeVisible();
  await look(phone, 'support-teammate');
  await tap(phone, 'Use mine');
  await expect(region(phone, 'Hand')).toContainText('Light air cover');

  await tap(phone, 'Back');
  await game.toMovement();
  await game.playUntil('combat');
  await game.send({ type: 'declareSupport', round: 1, playerId: red.players[0].id, cardId: 'heavyStrike' });
  const tv = await club.tv(game.code);
  await expect(tv.getByText("Red's Heavy strike: Blue may answer with air cover")).toBeVisible();
  await look(tv, 'support-tv');
  await tap(phone, 'Play air cover');
  await expect(phone.getByText(/does not say that this cover may answer/)).toBeVisible();
  await look(phone, 'support-cover-reading');
  await pick(phone, 'Air cover roll', 9);
  await expect(tv.getByText(/Heavy strike: /)).toHaveCount(0);
});
