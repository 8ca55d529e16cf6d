import { landed, needs, pick, region, row } from '../support/attacks.ts';
import { button, expect, Game, openTab, tap, test } from '../support/club.ts';
import { look } from '../support/look.ts';
import {
  attack,
  effortOf,
  link,
  modeButton,
  move,
  ON_ITS_SIDE,
  rollInitiative,
  typeCard,
  UPRIGHT,
} from './kitchenTablet.ts';

// Name, Size, Move, Jump, damage, OV, Armor, Structure, PV, Skill, specials.
const MARAS = [
  'Lantern|2|10|10|3/3/1|2|5|4|34||CASE',
  'Kiln|3|8||5/4/1||6|5|39|3|MEL',
  'Thimble|1|14||2/1/0||2|2|19||',
  'Dowser|3|8||2/3/3||6|6|38||IF2',
];
const THEOS = ['Gull|1|12||2/2/0||2|2|20||', 'Warden|3|8||4/4/1||5|4|36||', 'Midge|1|14||1/1/0||1|1|12||'];

test('kitchen table: two people, one tablet, and a lance each typed in by hand', async ({ club }) => {
  const tablet = await club.phone('/', { viewport: UPRIGHT });
  let game: Game;
  const view = () => game.view();
  const unit = async (name: string) =>
    Object.values((await view()).units).find(({ card }) => card.name === name);
  const box = (name: string) => tablet.getByRole('dialog').getByLabel(name, { exact: true });
  const isUp = (name: string, task: string) => expect(region(tablet, `${name}'s turn`)).toContainText(task);
  const changesOf = (name: string) => region(tablet, 'What changed').getByRole('link', { name });

  await test.step('Mara sets the game up: by single unit, under the 7th printing', async () => {
    await link(tablet, 'New battle').tap();
    await region(tablet, 'Red').getByLabel('Player 1', { exact: true }).fill('Mara');
    await region(tablet, 'Blue').getByLabel('Player 1', { exact: true }).fill('Theo');
    await tap(tablet, 'Create the game');
    await expect(button(tablet, /^Start on this device alone/)).toBeVisible();
    game = new Game(club, await tablet.evaluate(() => JSON.parse(localStorage['lancecall.games'])[0]));
    await link(tablet, /^Settings/).tap();
    await tap(tablet, 'A single unit', '7th printing', 'Back');
    await expect(link(tablet, /^Settings/)).toContainText('Moving by unit · 7th printing');
  });

  await test.step('she types her lance in without leaving the keyboard', async () => {
    await link(tablet, 'Bring unit cards').tap();
    const effort = await effortOf(tablet, async () => {
      await tap(tablet, 'Type one in');
      await expect(box('Name')).toBeFocused();
      for (const card of MARAS) await typeCard(tablet, card);
      await expect(tablet.getByRole('dialog')).toContainText('So far: Lantern, Kiln, Thimble, Dowser');
      await tap(tablet, 'Done', 'Bring to the game');
    });
    expect(effort).toEqual({ taps: 3, keys: MARAS.join('|').length + 1 });
  });

  await test.step("Theo's half-typed tank outlasts a closed sheet and a reload", async () => {
    await link(tablet, 'Bring cards for Theo').tap();
    await tap(tablet, 'Type one in');
    await expect(box('Name')).toBeFocused();
    for (const card of THEOS) await typeCard(tablet, card);
    await box('Type').selectOption('CV');
    await typeCard(tablet, 'Barrow|2|8');
    await tap(tablet, 'Close');
    await expect(button(tablet, 'Finish Barrow')).toBeVisible();
    await tablet.reload();
    await tap(tablet, 'Finish Barrow');
    await expect(box('Name')).toHaveValue('Barrow');
    await look(tablet, 'kitchen-card-resumed');
    await box('Short').tap();
    await typeCard(tablet, '2/2/1||2|1|18');
    await tap(tablet, 'Add and close', 'Bring to the game');
    for (const name of ['Mara', 'Theo'])
      await expect(region(tablet, `${name}'s units`)).toContainText('4 cards');
    expect((await unit('Barrow')).card).toMatchObject({ type: 'CV', move: '8"t', damage: '2/2/1' });
    await tap(tablet, 'Start on this device alone, without reminders');
  });

  await test.step('round 1: one tap moves a unit and passes the turn on', async () => {
    await rollInitiative(tablet, 5, 9);
    await isUp('Mara', 'Move 1 unit');
    await expect(region(tablet, "Blue's cards").getByRole('link')).toHaveCount(4);
    await look(tablet, 'kitchen-moves');
    const effort = await effortOf(tablet, () =>
      move(tablet, { Lantern: 'Jump', Warden: 'Stood still', Kiln: 'Ground', Gull: 'Ground' }),
    );
    expect(effort.taps).toBe(4);
  });

  await test.step('nothing chimes, or asks for a phone', async () => {
    expect((await view()).reminderMinutes).toEqual([]);
    await expect(tablet.getByText(/phone|seat|alert|invite/i)).toHaveCount(0);
    expect(await tablet.evaluate(() => window.alerts)).toEqual({ vibrations: 0, tones: 0 });
  });

  await test.step('Mara taps Sprint by mistake, and one Undo gives her the turn back', async () => {
    await move(tablet, { Thimble: 'Sprint' });
    await isUp('Theo', 'Move 1 unit');
    await tap(tablet, /^Undo: .*Thimble/);
    await isUp('Mara', 'Move 1 unit');
    expect((await unit('Thimble')).move).toBeUndefined();
    await tablet.reload();
    await move(tablet, { Thimble: 'Ground', Midge: 'Sprint', Dowser: 'Stood still', Barrow: 'Ground' });
  });

  await test.step('she overheats for a kill, and scores a critical hit', async () => {
    await isUp('Mara', 'Attack with 4 units');
    await attack(tablet, 'Lantern', 'Gull', { Range: 'Short', Overheat: 2, 'To hit': 10 });
    await landed(tablet, 'Hit for 5: destroyed');
    await attack(tablet, 'Kiln', 'Warden', { 'To hit': 7 });
    await landed(tablet, 'Hit for 4');
    await attack(tablet, 'Dowser', 'Warden', { 'To hit': 8, 'Critical hit': 6 });
    await landed(tablet, 'Weapon Hit');
    await attack(tablet, 'Thimble', 'Midge', { 'To hit': 4 });
    await landed(tablet, 'Miss');
    await tap(tablet, 'Done');
  });

  await test.step('Theo fires back at full strength, and Midge, which sprinted, is not asked to', async () => {
    await isUp('Theo', 'Attack with 4 units');
    await expect(region(tablet, 'Attacks')).toContainText('3 to go');
    await attack(tablet, 'Gull', 'Lantern', { 'To hit': 11 });
    await landed(tablet, 'Hit for 2');
    await attack(tablet, 'Warden', 'Kiln', { 'To hit': 6 });
    await landed(tablet, 'Hit for 4');
    await attack(tablet, 'Barrow', 'Thimble', { 'To hit': 5 });
    await landed(tablet, 'Miss');
    await tap(tablet, 'Done');
    await expect(changesOf('Lantern')).toContainText(/Armor 5 → 3.*Heat 0 → 2/);
    await expect(changesOf('Gull')).toContainText('Destroyed');
    await expect(changesOf('Warden')).toContainText(/Structure 4 → 2.*Weapon Hit/);
  });

  await test.step('they agree that Kiln took a point less, and put its card right', async () => {
    await changesOf('Kiln').tap();
    await tap(tablet, /^Correct by hand/, 'Armor left: more', 'Save the correction');
    await expect(tablet.getByRole('img', { name: 'Armor 3 of 6' })).toBeVisible();
    await expect(tablet.getByRole('dialog')).toHaveCount(0);
    await tablet.goBack();
    await expect(changesOf('Kiln')).toContainText('Corrected: armor 2 → 3');
    await tap(tablet, 'Next round');
  });

  await test.step('they turn the tablet, and look up what a Charge does in their printing', async () => {
    await tablet.setViewportSize(ON_ITS_SIDE);
    await openTab(tablet, 'Rules');
    await expect(link(tablet, /^7th printing/)).toBeVisible();
    await tablet.getByLabel('Search the rules').fill('charge');
    await expect(tablet.getByRole('main')).toContainText(/Size.*TMM/);
    await openTab(tablet, 'Turn');
  });

  await test.step('round 2: heat has slowed Lantern, and Thimble charges out of a minimum move', async () => {
    await rollInitiative(tablet, 10, 4);
    await move(tablet, { Warden: 'Stood still' });
    await expect(modeButton(tablet, 'Lantern', 'Ground')).toHaveText('Ground 6"');
    await expect(modeButton(tablet, 'Dowser', 'Sprint')).toBeInViewport({ ratio: 1 });
    await look(tablet, 'kitchen-moves-on-its-side');
    await move(tablet, { Kiln: 'Ground', Midge: 'Stood still' });
    await expect(modeButton(tablet, 'Thimble', 'Ground')).toBeEnabled();
    await row(tablet, 'Thimble').tap();
    await tap(tablet, 'Minimum move 2"');
    await tablet.getByRole('switch', { name: 'Declare Charge' }).tap();
    await tap(tablet, 'Midge (B3)', 'Save and end the turn');
    await isUp('Theo', 'Move 1 unit');
  });

  await test.step('a move marked on its card passes the turn too, and the bigger side moves two', async () => {
    await openTab(tablet, 'Units');
    await link(tablet, /Barrow/).tap();
    await tap(tablet, 'Mark the move', 'Save and end the turn');
    await openTab(tablet, 'Turn');
    await isUp('Mara', 'Move 2 units');
    await move(tablet, { Lantern: 'Stood still', Dowser: 'Ground' });
  });

  await test.step("a Charge, a melee attack and a last shot finish Theo's lance", async () => {
    await isUp('Theo', 'Attack with 3 units');
    await attack(tablet, 'Warden', 'Kiln', { Range: 'Short', 'To hit': 8 });
    await landed(tablet, 'Hit for 3');
    await tap(tablet, 'Close', 'Done');
    await isUp('Mara', 'Attack with 4 units');
    await row(tablet, 'Thimble').tap();
    await needs(tablet, 5);
    await pick(tablet, 'To hit', 7);
    await landed(tablet, 'destroyed');
    await attack(tablet, 'Kiln', 'Warden', { 'Kind of attack': 'Melee', 'To hit': 6 });
    await landed(tablet, 'Hit for 4: destroyed');
    await attack(tablet, 'Dowser', 'Barrow', { 'To hit': 9 });
    await landed(tablet, 'Hit for 3: destroyed');
    await tap(tablet, 'Close', 'Done');
    await expect(changesOf('Lantern')).toContainText('Heat 2 → 0');
  });

  await test.step('Mara has won, and they read the report', async () => {
    await tap(tablet, 'End game');
    await tablet.getByRole('dialog').getByRole('button', { name: 'End game' }).tap();
    await expect(button(tablet, /^Undo: .*ended/)).toBeVisible();
    const { phase, round, sides } = await view();
    expect([phase, round, sides.map(({ players }) => players[0].lances)]).toEqual(['over', 2, [4, 0]]);
    await tablet.setViewportSize(UPRIGHT);
    await expect(tablet.getByRole('heading', { name: 'Victory for Red' })).toBeVisible();
    await expect(tablet.getByRole('heading', { name: 'Round times' })).toBeVisible();
    await openTab(tablet, 'Log');
    await expect(tablet.locator('s')).toHaveText([/Thimble \(A3\) sprinted/]);
  });
});
