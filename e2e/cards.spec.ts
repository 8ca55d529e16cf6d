import type { Page } from '@playwright/test';
import { group, landed, lookInBothThemes, needs, pick, region, row, TALLOW_FORD } from './support/attacks.ts';
import { button, expect, openExtra, openTab, tap, test } from './support/club.ts';
import { countTaps } from './support/countTaps.ts';
import { look } from './support/look.ts';

const SPREADSHEET = `Name;Lance;Type;Size;Move;S;M;L;OV;Armour;Structure;Skill;PV
Lantern;Hammer;BM;2;10;2;2;1;4;4;3;4;28
Kiln;Hammer;BM;3;10;5;5;2;0;4;5;4;41`;

const member = (name: string, type: string, motive: string) => ({
  name,
  type,
  size: 2,
  move: [{ move: 10, type: motive }],
  damage: { short: 3, medium: 3, long: 1 },
  armor: 4,
  structure: 3,
  abilities: [],
  basePoints: 27,
});
const JEFFS_GROUP = JSON.stringify({
  name: 'Wall',
  members: [member('Warden', 'BM', ''), member('Barrow', 'CV', 't')],
});

const link = (phone: Page, name: string | RegExp) => phone.getByRole('link', { name, exact: true });
const changesOf = (phone: Page, name: string) => region(phone, 'What changed').getByRole('link', { name });

async function bring(phone: Page, name: string, text: string) {
  await openExtra(phone, 'Bring unit cards');
  await phone
    .locator('input[type=file]')
    .first()
    .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
  await tap(phone, 'Bring to the game');
  await openTab(phone, 'Turn');
}

/** Picks an attacker from the Turn screen or a result, and then its target. */
async function aim(phone: Page, attacker: string, target: string) {
  await row(phone, attacker).tap();
  await row(phone, target).tap();
}

test('two forces on cards play three rounds with a paper player', async ({ club }) => {
  const game = await club.game(TALLOW_FORD);
  const [ana, bo, cy] = [await game.seat('Ana'), await game.seat('Bo'), await game.seat('Cy')];
  await bring(ana, 'Hammer.csv', SPREADSHEET);
  await bring(bo, 'wall.json', JEFFS_GROUP);
  await tap(ana, 'Start the battle');

  const finish = (...phones: Page[]) => Promise.all(phones.map((phone) => tap(phone, /^Done( already)?$/)));
  const move = async (anasMode: string) => {
    await Promise.all([tap(ana, '4'), tap(bo, '9')]);
    await tap(ana, anasMode, 'Done');
    await tap(bo, 'Ground', 'Done');
    await finish(cy);
  };
  const nextRound = async () => {
    for (const phone of [bo, cy]) await tap(phone, "I'm ready");
    await expect(ana.getByText('Waiting for Ana.')).toBeVisible();
    await tap(ana, 'Next round');
  };

  await test.step('round 1: a usual hit takes four taps from the card, and one more for each further roll', async () => {
    await move('Ground');
    await expect(region(ana, 'Attacks')).toContainText('2 to go');
    await lookInBothThemes(ana, 'cards-combat');
    await openTab(ana, 'Units');
    await link(ana, /Lantern/).tap();
    const taps = await countTaps(ana);
    await link(ana, 'Attack').tap();
    await row(ana, 'Warden').tap();
    await tap(ana, /^Short/);
    await pick(ana, 'To hit', 6);
    await landed(ana, 'Hit for 2');
    expect(await taps()).toBe(4);

    await aim(ana, 'Kiln', 'Barrow');
    await tap(ana, /^Short/);
    await pick(ana, 'To hit', 9);
    await pick(ana, 'Critical hit', 6);
    await pick(ana, 'Motive damage', 9);
    await landed(ana, 'Minor motive damage');
    expect(await taps()).toBe(4 + 4 + 2);
    // Taking aim has started her turn.
    await tap(ana, 'Close', 'Done');
  });

  await test.step('two attacks land on one target at once, and the later one reaches its structure', async () => {
    await aim(bo, 'Warden', 'Kiln');
    await tap(cy, /^Attack with a paper unit/);
    await row(cy, 'Kiln').tap();
    await pick(cy, 'Damage at this range', 3);
    for (const phone of [bo, cy])
      await expect(group(phone, 'To hit').getByRole('button').first()).toBeEnabled();
    await Promise.all([pick(bo, 'To hit', 8), pick(cy, 'To hit', 10)]);
    const asked = async () => {
      const shown = await Promise.all([bo, cy].map((phone) => group(phone, 'Critical hit').isVisible()));
      return [bo, cy].filter((_, index) => shown[index]);
    };
    await expect.poll(async () => (await asked()).length).toBe(1);
    await pick((await asked())[0], 'Critical hit', 6);
    for (const phone of [bo, cy]) {
      await landed(phone, 'Hit for 3');
      await tap(phone, 'Close');
    }
    await finish(bo, cy);
    await expect(changesOf(ana, 'Kiln')).toContainText(/Armor 4 → 0.*Structure 5 → 3.*Weapon Hit/);
    await expect(changesOf(bo, 'Barrow')).toContainText(/Structure 3 → 2.*motive/);
    await nextRound();
  });

  await test.step('round 2: a paper player is told what to mark, and an earlier attack is undone alone', async () => {
    await move('Stood still');
    await aim(ana, 'Kiln', 'Warden');
    await needs(ana, 7);
    await pick(ana, 'To hit', 7);
    await pick(ana, 'Critical hit', 5);
    await landed(ana, 'Hit for 4');
    await row(ana, 'Lantern').tap();
    await tap(ana, /^Cy's unit/);
    await pick(ana, "Target's TMM", 1);
    await pick(ana, 'Overheat', 4);
    await pick(ana, 'To hit', 8);
    await landed(ana, 'Mark 6 damage');
    await expect(region(cy, 'To mark on paper')).toContainText(
      "Cy's unit, hit by Lantern (A1): Mark 6 damage.",
    );
    await lookInBothThemes(cy, 'cards-notice');

    await tap(ana, 'Close');
    await openTab(ana, 'Log');
    await tap(ana, /^Take back: Kiln \(A2\) hit Warden/, 'Undo only this');
    await openTab(ana, 'Turn');
    await expect(region(ana, 'Attacks')).toContainText('1 to go');
    await aim(ana, 'Kiln', 'Barrow');
    // Last round's motive damage has cost it a point of TMM.
    await needs(ana, 6);
    await pick(ana, 'To hit', 6);
    await landed(ana, 'Hit for 4: destroyed');
    await tap(ana, 'Close');
    await finish(ana);
  });

  await test.step('a destroyed unit still fires, and an overheated one shuts down', async () => {
    await aim(bo, 'Barrow', 'Lantern');
    await pick(bo, 'To hit', 6);
    await landed(bo, 'Hit for 3');
    await tap(bo, 'Close');
    await finish(bo, cy);
    await expect(changesOf(ana, 'Lantern')).toContainText(/Armor 4 → 1.*Heat 0 → 4.*Shuts down/);
    await expect(changesOf(ana, 'Barrow')).toContainText('Destroyed');
    await expect(changesOf(ana, 'Warden')).toHaveCount(0);
    await nextRound();
  });

  await test.step('round 3: a lance is wiped out, and the shut-down unit restarts', async () => {
    await move('Ground');
    await ana.getByText('Attacked, or unable to: 1').tap();
    await aim(ana, 'Lantern', 'Warden');
    await expect(ana.getByText('A shut-down unit cannot attack.')).toBeVisible();
    await tap(ana, 'Back');
    await expect(ana.getByRole('heading', { name: /^Target for Lantern/ })).toBeVisible();
    await tap(ana, 'Back');
    await aim(ana, 'Kiln', 'Warden');
    await pick(ana, 'To hit', 11);
    await pick(ana, 'Critical hit', 12);
    await landed(ana, 'Hit for 4: destroyed');
    await tap(ana, 'Close');
    await finish(ana);
    await finish(bo, cy);
    await expect(changesOf(ana, 'Lantern')).toContainText(/Heat 4 → 0.*Restarts/);
    await expect(changesOf(bo, 'Warden')).toContainText('Destroyed');
    await expect(button(cy, "I'm ready")).toBeVisible();
    await look(ana, 'cards-end');
    const { round, sides } = await game.view();
    expect([round, sides.flatMap((side) => side.players.map(({ lances }) => lances))]).toEqual([
      3,
      [1, 0, 1],
    ]);
  });
});
