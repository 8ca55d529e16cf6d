import type { Page } from '@playwright/test';
import { landed, needs, pick, region } from '../support/attacks.ts';
import { test as base, button, expect, Game, openExtra, openOptions, openTab, tap } from '../support/club.ts';
import { changes } from '../support/field.ts';
import { look } from '../support/look.ts';
import { ARMIES } from './mega/armies.ts';
import { Wifi } from './mega/wifi.ts';

const SIDES = {
  Red: ['Ana', 'Bo', 'Cy', 'Di'],
  Blue: ['Eli', 'Flo', 'Gus', 'Hal'],
  Green: ['Ivy', 'Jo', 'Kit', 'Lou'],
};
const ON_PAPER = ['Hal', 'Lou'];

const test = base.extend<{ wifi: Wifi }>({
  wifi: async ({ club }, use) => {
    const wifi = new Wifi(club.server.port);
    await use(wifi);
    wifi.close();
  },
});

/** A unit's row, by the tag on its base. */
const tagged = (page: Page, tag: string) =>
  page.getByRole('button', { name: new RegExp(`^${tag} `) }).first();

async function bring(phone: Page, file, action = 'Bring to the game') {
  await phone.locator('input[type=file]').setInputFiles(file);
  await expect(phone.getByRole('dialog').getByRole('status')).toContainText('15 units');
  await tap(phone, action);
  await expect(phone.getByRole('dialog')).toHaveCount(0);
}

test('twelve players on three sides fight over two dishes with 150 cards, in wind and fire', async ({
  club,
  wifi,
}) => {
  const farEnd = { baseURL: await wifi.open() };
  const ana = await club.phone('/');
  let game: Game;
  let [eli, hal, ivy, tv]: Page[] = [];
  const everyone = (check: (page: Page) => Promise<unknown>) =>
    Promise.all([ana, eli, hal, ivy, tv].map(check));
  const expectMoment = (moment: string) =>
    everyone((page) => expect(page.getByRole('heading', { level: 1 })).toHaveText(moment));
  const units = async () => Object.values<{ id; tag; condition; pending }>((await game.view()).units);
  const unit = async (tag: string) => (await units()).find((each) => each.tag === tag);
  const lastLine = async () => (await game.view()).undo.text;
  /** The shots of the players who have no browser here. */
  const shoot = async (from: string, at: string, total: number) =>
    game.send({
      type: 'attack',
      round: (await game.view()).round,
      attacker: { unitId: (await unit(from)).id },
      target: { unitId: (await unit(at)).id },
      attack: { range: 'short' },
      rolls: [{ purpose: 'toHit', total }],
    });

  await test.step('Ana sets up three sides, and the room joins', async () => {
    await ana.getByRole('link', { name: 'New battle' }).tap();
    await ana.getByLabel('Name of the game').fill('The Dishes of Cinder Vale');
    await ana.getByText(/^Add a scenario or a side/).tap();
    await tap(ana, 'Add a side');
    for (const [side, names] of Object.entries(SIDES)) {
      for (const [index, name] of names.entries()) {
        await region(ana, side)
          .getByRole('textbox', { name: `Player ${index + 1}` })
          .fill(name);
        if (ON_PAPER.includes(name)) await tap(ana, `${name}'s lances: more`);
      }
    }
    await tap(ana, 'Create the game');
    await expect(ana.getByRole('img', { name: /^QR code/ })).toBeVisible();
    game = new Game(club, await ana.evaluate(() => JSON.parse(localStorage.getItem('lancecall.games'))[0]));
    // No reminder may cover a screen, however slowly this runs.
    await game.send({ type: 'setReminders', minutes: [60] });
    await ana.getByRole('link', { name: 'Take a seat' }).tap();
    await tap(ana, /^Ana /);
    tv = await club.tv(game.code);
    ivy = await game.seat('Ivy', { colorScheme: 'light' });
    eli = await game.seat('Eli', farEnd);
    hal = await game.seat('Hal', farEnd);
  });

  await test.step('three players bring their own files, and Ana brings those that were sent to her', async () => {
    for (const [phone, file] of [
      [ana, ARMIES.jeffs],
      [eli, ARMIES.mekbay],
      [ivy, ARMIES.workbook],
    ] as const) {
      await openExtra(phone, 'Bring');
      await bring(phone, file);
    }
    const files = Object.values(ARMIES);
    await openExtra(ana, 'Bring');
    for (const [index, name] of ['Bo', 'Cy', 'Di', 'Flo', 'Gus', 'Jo', 'Kit'].entries()) {
      // After each one the screen offers the next player without cards, so she only picks the first and steps over Hal.
      if (name === 'Bo' || name === 'Jo') await pick(ana, 'For', name);
      await bring(ana, files[index % files.length], `Bring for ${name}`);
    }
    await tap(ana, "That's all");
    expect(await units()).toHaveLength(150);
    for (const phone of [eli, ivy]) await openTab(phone, 'Turn');
  });

  await test.step('Ana lays out two dishes, the woods and the wind', async () => {
    await openExtra(ana, 'Lay out the field');
    await ana.getByRole('switch', { name: /^Fire, smoke/ }).tap();
    await tap(ana, 'Change the weather', /^NE/);
    await pick(ana, 'Force', '2 roll 4');
    await tap(ana, 'Set the weather');
    for (const [label, owner] of [
      ['North dish', 'Blue'],
      ['South dish', 'Green'],
    ]) {
      await tap(ana, 'Add an objective');
      await ana.getByLabel('Label').fill(label);
      await pick(ana, 'Owner', owner);
      await tap(ana, 'Add it');
    }
    await tap(ana, 'Add terrain', 'Heavy jungle');
    await expect(button(ana, /^Jungle 1/)).toBeVisible();
    await ana.getByRole('link', { name: /^Sketch/ }).tap();
    const sketch = ana.getByRole('img', { name: /^Sketch/ });
    for (const [label, across, down] of [
      ['North dish', 0.5, 0.3],
      ['South dish', 0.5, 0.8],
      ['Jungle 1', 0.6, 0.32],
    ] as const) {
      await expect(ana.getByText(`Tap where ${label} is.`)).toBeVisible();
      const { width, height } = await sketch.boundingBox();
      await sketch.tap({ position: { x: across * width, y: down * height } });
    }
    await openTab(ana, 'Turn');
    await tap(ana, 'Start the battle');
    await expect(region(tv, 'The field')).toContainText(/Force 2, blowing north-east.*North dish/);
  });

  await test.step('round 1: each side rolls, and the lances move', async () => {
    await pick(ana, "Red's roll", 4);
    await pick(eli, "Blue's roll", 7);
    await pick(ivy, "Green's roll", 10);
    await expectMoment('Round 1 · Movement');
    await tap(ana, 'Ground', 'Done');
    await expect.poll(lastLine).toContain('Ana finished');
    await game.playUntil('combat');
  });

  await test.step('Ana finds her targets among a hundred, and lights the woods', async () => {
    await tagged(ana, 'A2').tap();
    await tagged(ana, 'D4').tap();
    await needs(ana, 7);
    await pick(ana, 'To hit', 9);
    await pick(ana, 'Motive damage', 9);
    await landed(ana, 'Hit for 3');
    await expect(region(eli, 'Hits on your units')).toContainText(
      /Barrow.*motive.*Hit by Lantern LT-2 \(A2\) for 3/,
    );

    await tagged(ana, 'A1').tap();
    await pick(ana, 'Whose', 'Field');
    await tap(ana, 'Shoot at terrain', 'Heavy woods');
    await pick(ana, 'Ignition', 8);
    await landed(ana, 'Woods 1 catches fire');

    await tagged(ana, 'B1').tap();
    await pick(ana, 'Whose', 'Hal');
    await tap(ana, /^Hal's unit/);
    await ana.getByLabel("Target's name").fill('Strider');
    await pick(ana, "Target's TMM", 1);
    await pick(ana, 'To hit', 8);
    await landed(ana, 'Mark 5 damage');

    // The second shot at the same miniature starts from what was typed for the first.
    await tagged(ana, 'B2').tap();
    await look(ana, 'mega-targets');
    await tap(ana, /^Hal's Strider.*TMM 1/);
    await needs(ana, 7);
    await pick(ana, 'To hit', 7);
    await landed(ana, 'Mark 2 damage');
    await hal.getByRole('checkbox', { name: /^Hal's Strider, hit by Warden.*Mark 5 damage/ }).tap();
    await expect(region(hal, 'To mark on paper')).toContainText('1 to tick off');
    await look(hal, 'mega-to-mark');

    await tagged(ana, 'B3').tap();
    await ana.getByLabel('Search targets').fill('north');
    await tap(ana, /^North dish/, 'Apply the hit');
    await landed(ana, 'Hit for 5');
    await tap(ana, 'Close');
    await expect(region(tv, 'The field')).toContainText(/North dish.*CF 55/);
    await shoot('K1', 'D3', 9);
    await shoot('K2', 'D1', 3);
    await shoot('L1', 'D1', 9);
    await expect(region(eli, 'Hits on your units')).toContainText(
      /Kiln.*Thimble.*Destroyed, pending.*Barrow/,
    );
    await look(eli, 'mega-hits');
    await openTab(ivy, 'Rules');
    await shoot('N1', 'G2', 9);
    await expect(ivy.getByText('G2: Hit by Kiln KN-4 (N1) for 4 and 1 heat')).toBeVisible();
    await openTab(ivy, 'Turn');
    await game.finishStep();
  });

  await test.step("Eli's Wi-Fi drops in the middle of his attacks, and Hal shoots from paper", async () => {
    await tagged(eli, 'D1').tap();
    await tagged(eli, 'A2').tap();
    const placeOfRanges = () => eli.getByRole('group', { name: 'Range' }).boundingBox();
    const before = await placeOfRanges();
    wifi.drop();
    await expect(eli.getByText('Offline', { exact: true })).toBeVisible();
    expect(await placeOfRanges(), 'the drop moves no button').toEqual(before);
    await pick(eli, 'To hit', 10);
    await expect(eli.getByText(/Not sent yet/)).toBeVisible();
    wifi.restore();
    await landed(eli, 'Hit for 4');
    expect((await unit('A2')).pending.armor).toBe(4);
    await tap(eli, 'Close', 'Done');

    await tap(hal, /^Attack with a paper unit/);
    await tagged(hal, 'A2').tap();
    await pick(hal, 'Damage at this range', 3);
    await pick(hal, 'To hit', 11);
    await landed(hal, 'destroyed');
    await tap(hal, 'Close', 'Done');
    await expect.poll(lastLine).toContain('Hal finished');
    await expect(region(ana, 'Hits on your units')).toContainText(/Hit by Hal's unit for 3.*Hit by Kiln/);
    await game.finishStep();
  });

  await test.step('Lou has no phone, so Eli enters her shot at him, and Ivy is warned off a wreck', async () => {
    await eli.getByRole('link', { name: "Enter a shot from Lou's paper unit" }).tap();
    await tagged(eli, 'E1').tap();
    await pick(eli, 'Damage at this range', 2);
    await pick(eli, 'To hit', 8);
    await landed(eli, 'Hit for 2');
    await tap(eli, 'Close');

    await tagged(ivy, 'G1').tap();
    await ivy.getByLabel('Search targets').fill('d3');
    await ivy.getByLabel('Search targets').press('Enter');
    await expect(ivy.getByText("This round's damage has destroyed this target already.")).toBeVisible();
    await ivy.goBack();
    await expect(ivy.getByLabel('Search targets')).toBeVisible();
    await tap(ivy, 'Back');
    await expect(region(ivy, 'Attacks')).toContainText('15 to go');
    await expect(ivy.getByText(/^Unfinished/)).toHaveCount(0);
    await tagged(ivy, 'G1').tap();
    await expect(ivy.getByRole('heading', { name: 'Target for Kiln KN-4 (G1)' })).toBeVisible();
    await ivy.goBack();
    await game.playUntil('end');
  });

  await test.step('the End Phase raises smoke', async () => {
    await expect(region(eli, 'Fire and smoke')).toContainText('One player works them out');
    await expect(button(eli, 'Work it out')).toHaveCount(0);
    await tap(ivy, "I'll do it", 'Work it out');
    await everyone((page) => expect(changes(page)).toContainText('Woods 1: place light smoke over it'));
    await game.send({ type: 'nextRound', round: 1 });
  });

  await test.step('round 2: units cross the fire, and it spreads to the jungle', async () => {
    await game.toMovement();
    await expectMoment('Round 2 · Movement');
    await tagged(ana, 'A4').tap();
    await pick(ana, 'In fire', 'Entered or crossed');
    await tap(ana, 'Save the move');
    await tap(hal, 'Unit in fire');
    await tap(hal, 'Mark it');
    await expect(region(ana, 'The field')).toContainText("Hal's");
    await game.playUntil('end');
    await expectMoment('Round 2 · End Phase');
    await tap(ivy, 'Unit in fire');
    await tap(ivy, /^G1 /, 'Mark it');
    await pick(ivy, 'Downwind of Woods 1', 'Jungle 1');
    await expect(ana.getByRole('group', { name: 'Gap to Jungle 1' })).toBeVisible();
    await tap(ivy, 'Enter my own dice');
    await pick(ivy, 'Motive damage', 5);
    await pick(ivy, 'Spread', 11);
    await expect(changes(tv)).toContainText('Jungle 1: place a fire marker');
    await expect(region(hal, 'To mark on paper')).toContainText(/Hal's 'Mech, in fire:\s+Add 1 heat/);
    expect((await unit('A4')).condition.lostArmor).toBe(1);
    expect((await unit('G1')).condition.heat).toBe(1);
    await game.send({ type: 'nextRound', round: 2 });
  });

  await test.step('round 3: infantry fight the fire, and the wind turns', async () => {
    await game.toMovement();
    await game.playUntil('combat');
    await game.finishStep();
    await game.finishStep();
    await tagged(ivy, 'G5').tap();
    await pick(ivy, 'Whose', 'Field');
    await tap(ivy, 'Fight the fire on Jungle 1');
    await expect.poll(lastLine).toContain('set about');
    await game.playUntil('end');
    await openTab(ana, 'Field');
    await tap(ana, 'Change the weather');
    await ana.getByRole('switch', { name: 'Roll the wind every round' }).tap();
    await tap(ana, 'Set the weather');
    await openTab(ana, 'Turn');
    await tap(ana, 'Enter my own dice');
    await pick(ana, 'Firefighting', 10);
    await pick(ana, 'Dissipation', 3);
    await pick(ana, 'Wind direction', 4);
    await pick(ana, 'Wind force', 3);
    await expect(changes(tv)).toContainText('Jungle 1: put out');
    await expect(changes(tv)).toContainText('Woods 1: swing the smoke to 6" south');
  });

  await test.step('the server is stopped, and a week later everyone resumes from the home screen', async () => {
    const before = await game.view();
    await club.server.stop();
    await everyone((page) => page.goto('about:blank'));
    await club.server.start();
    await tv.goto(`/g/${game.code}/tv`);
    for (const phone of [ana, eli, hal, ivy]) {
      await phone.goto('/');
      await phone.getByRole('link', { name: /^The Dishes of Cinder Vale/ }).tap();
    }
    await expectMoment('Round 3 · End Phase');
    expect(await game.view()).toMatchObject({ units: before.units, field: before.field });
    await expect(changes(hal)).toContainText('Jungle 1: put out');
    await tap(ana, 'Next round', 'Start it anyway');
    await expectMoment('Round 4 · Initiative');
    await pick(eli, "Blue's roll", 5);
    await expect.poll(lastLine).toBe('Blue rolled 5');
  });

  await test.step('they call it there, and the report has the whole battle', async () => {
    await openOptions(ana);
    await tap(ana, /^End game/);
    await ana.getByRole('dialog').getByRole('button', { name: /^End/ }).tap();
    await expectMoment('Game over');
    const { combat } = await club.server.api('GET', `/games/${game.code}/report`);
    const tally = (name: string) => combat.players.find((player) => player.name === name);
    expect(tally('Ana')).toMatchObject({ attacks: 5, damageTaken: 8 });
    expect(tally('Hal')).toMatchObject({ kills: 1, damageTaken: 7 });
  });
});
