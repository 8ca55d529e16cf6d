import type { Locator, Page } from '@playwright/test';
import { card, lance } from '../src/game/testing/cards.ts';
import { duel, group, landed, lookInBothThemes, needs, pick, row } from './support/attacks.ts';
import { button, type Club, expect, openTab, tap, test } from './support/club.ts';
import { look } from './support/look.ts';

const RED = [
  lance(
    'Signal',
    card('Beacon', { specials: ['C3M'], overheat: 1 }),
    card('Relay', { specials: ['C3S'], damage: '3/3/2' }),
    card('Lantern', { overheat: 2, specials: ['REAR1/1/-'] }),
    card('Cleaver', { specials: ['MEL'] }),
  ),
  lance(
    'Carts',
    card('Mortar', { type: 'CV', move: '6"t', damage: '2/3/3', specials: ['IF2', 'LRM1/2/2', 'SRM2/2'] }),
    card('Kiln', { type: 'CV', move: '8"t', damage: '5/5/2' }),
    card('Skiff', { type: 'CV', move: '18"h' }),
    card('Gnat', { type: 'CV', move: '20"v' }),
  ),
  lance(
    'Boots',
    card('Trolley', { type: 'CV', move: '10"w' }),
    card('Imp', { type: 'PM' }),
    card('Beetles', { type: 'BA', move: '6"j' }),
    card('Pickets', { type: 'CI', move: '2"f' }),
  ),
];

const BLUE = [
  lance(
    'Wall',
    card('Warden', { armor: 9, specials: ['AMS'] }),
    card('Shade', { specials: ['STL'] }),
    'Bastion',
    'Gate',
  ),
  lance('Yard', card('Hod', { type: 'IM' }), card('Barrow', { type: 'CV', move: '8"t' }), 'Post', 'Rail'),
  lance(
    'Ditch',
    card('Moth', { type: 'CV', move: '18"g' }),
    card('Punt', { type: 'CV', move: '8"n' }),
    card('Moles', { type: 'CI', move: '2"f' }),
    'Stile',
  ),
];

async function battle(club: Club, settings = {}) {
  const game = await duel(club, [RED, BLUE], settings, {
    name: 'Combined arms',
    sides: [
      { name: 'Red', color: '#c9302c', players: [{ name: 'Ana', lances: 3 }] },
      { name: 'Blue', color: '#2563c9', players: [{ name: 'Bo', lances: 3 }] },
    ],
  });
  await game.toMovement();
  await game.playUntil('combat');
  const phone = await game.seat('Ana', { viewport: { width: 390, height: 760 } });
  return { game, phone, lastLine: async () => (await game.view()).undo.text };
}

/** Touches a control where it lies. Unlike `tap`, this never scrolls, and fails if any of its height is hidden. */
async function touch(phone: Page, control: Locator) {
  const isInReach = () =>
    control.evaluate((element) => {
      const { x, width, top, bottom } = element.getBoundingClientRect();
      const shows = (y: number) => element.contains(document.elementFromPoint(x + width / 2, y));
      const isReady = !element.closest('[aria-disabled]') && !document.querySelector('.tap-shield');
      return scrollY === 0 && isReady && shows(top + 2) && shows(bottom - 2);
    });
  await expect.poll(isInReach, { message: `${control} is in reach`, intervals: [50] }).toBe(true);
  const { x, y, width, height } = await control.boundingBox();
  await phone.touchscreen.tap(x + width / 2, y + height / 2);
}

test('twelve units attack in at most 45 taps, with no scrolling', async ({ club }) => {
  const { game, phone, lastLine } = await battle(club);
  await lookInBothThemes(phone, 'arms-turn');
  const counter = await phone.evaluateHandle(() => {
    const counts = { taps: 0, scrolls: 0 };
    addEventListener('pointerdown', () => counts.taps++, true);
    addEventListener('scroll', () => counts.scrolls++, true);
    return counts;
  });
  const key = (field: string, name: string | number) =>
    touch(phone, group(phone, field).getByRole('button', { name: String(name), exact: true }));
  const aim = async (attacker: string, range: string, tag: string) => {
    await touch(phone, row(phone, attacker));
    await touch(phone, button(phone, new RegExp(`^At ${range}, ${tag}:`)));
  };
  const roll = async (needed: number, total: number, result: string) => {
    await needs(phone, needed);
    await key('To hit', total);
    await landed(phone, result);
  };

  await aim('Beacon', 'Medium', 'D1');
  await key('C3 friend at', 'Short');
  await key('Woods', 'Light');
  await roll(7, 7, 'Hit for 2');
  // The woods and the network's range still hold.
  await aim('Relay', 'Long', 'D1');
  await roll(7, 8, 'Hit for 2');
  await aim('Lantern', 'Medium', 'D3');
  await key('Cover', 'Partial cover');
  await roll(9, 5, 'Miss');
  await aim('Cleaver', 'Short', 'D4');
  await key('Kind of attack', 'Melee');
  await roll(6, 9, 'Hit for 3');
  await aim('Mortar', 'Long', 'E3');
  await key('Kind of attack', 'Indirect');
  await touch(phone, group(phone, 'Spotted by').getByRole('button').first());
  await roll(12, 4, 'Miss');
  await aim('Kiln', 'Short', 'E4');
  await key('To hit', 8);
  await key('Critical hit', 6);
  await landed(phone, 'Weapon Hit');
  await aim('Skiff', 'Medium', 'D2');
  await roll(9, 9, 'Hit for 2');
  await aim('Gnat', 'Short', 'F4');
  await roll(6, 7, 'Hit for 2');
  await aim('Trolley', 'Medium', 'D1');
  await roll(9, 3, 'Miss');
  await aim('Imp', 'Medium', 'E1');
  await roll(8, 10, 'Hit for 2');
  await aim('Beetles', 'Short', 'F3');
  await key('To hit', 11);
  await landed(phone, 'Hit for 2');
  await touch(phone, button(phone, 'No shot for C4'));
  await touch(phone, button(phone, 'Done'));
  await expect.poll(lastLine).toBe('Ana finished attacking');

  const { taps, scrolls } = await counter.jsonValue();
  expect(taps).toBeLessThanOrEqual(45);
  expect(scrolls).toBe(0);
  test.info().annotations.push({ type: 'taps', description: String(taps) });
  const { units, noShots } = await game.view();
  expect(Object.values<{ combat }>(units).filter(({ combat }) => combat?.attacks)).toHaveLength(11);
  expect(Object.keys(noShots).map((id) => units[id].card.name)).toEqual(['Pickets']);
});

test('targets are compared in their list, and munitions and REAR fire have their rows', async ({ club }) => {
  const { phone, lastLine } = await battle(club, {
    fire: true,
    rules: { munitions: 'on', darkness: 'night' },
  });
  await row(phone, 'Lantern').tap();
  await expect(row(phone, 'Shade')).toContainText('STL');
  await expect(button(phone, 'At Medium, D2: needs 9')).toBeVisible();
  await lookInBothThemes(phone, 'arms-targets');
  await row(phone, 'Bastion').tap();
  for (const absent of ['Munition', 'C3 friend at', 'Darkness'])
    await expect(group(phone, absent)).toHaveCount(0);
  await pick(phone, 'Also fires REAR', 'Short');
  await lookInBothThemes(phone, 'arms-aim');
  await pick(phone, 'To hit', 9);
  await landed(phone, 'Hit for 1');
  await look(phone, 'arms-result');
  await row(phone, 'Lantern').tap();
  await row(phone, 'Gate').tap();
  await expect(button(phone, 'REAR')).toHaveAttribute('aria-pressed', 'true');
  await expect(phone.getByText('already attacked')).toHaveCount(0);
  await pick(phone, 'To hit', 9);
  await landed(phone, 'Hit for 1');

  await row(phone, 'Mortar').tap();
  await row(phone, 'Post').tap();
  await needs(phone, 10);
  await tap(phone, /^Target is in a searchlight/, /^All \d+…/);
  await look(phone, 'arms-munitions');
  await phone.getByRole('button', { name: /^Inferno \(SRM\)/ }).tap();
  await needs(phone, 8);
  await look(phone, 'arms-inferno');
  await pick(phone, 'To hit', 8);
  await expect.poll(lastLine).toMatch(/hit Post \(E3\) for 1 and 2 heat \(Inferno munition/);
});

test('a tap on a pip marks damage down to it, and the critical hit is ticked in its box', async ({
  club,
}) => {
  const { phone } = await battle(club);
  await openTab(phone, 'Units');
  await look(phone, 'arms-list');
  await phone.getByRole('link', { name: /^B2 Kiln/ }).tap();
  await button(phone, 'Mark damage to structure').locator('i').last().tap();
  await expect(group(phone, 'Damage').getByRole('button', { pressed: true })).toHaveText('5');
  await pick(phone, 'Critical hit', 9);
  await pick(phone, 'Motive damage', 2);
  await landed(phone, '5 damage');
  await tap(phone, 'Close');
  await expect(phone.getByRole('img', { name: 'Weapon Hit: 0, 1 pending' })).toBeVisible();
  await lookInBothThemes(phone, 'arms-card');
});
