import type { Page } from '@playwright/test';
import { button, expect, openOptions, openTab, tap, test } from './support/club.ts';
import { look } from './support/look.ts';

const link = (page: Page, name: string) => page.getByRole('link', { name: new RegExp(`^${name}`) }).tap();
const panel = (page: Page, name: string) => page.getByRole('region', { name, exact: true });

const PAGES = [
  ['Movement', 'movement', 'Terrain costs', /Heavy woods\s*\+2"/],
  ['Attack modifiers', 'attacks', 'Range', /Medium\s*24"\s*\+2/],
  ["'Mech critical hits", 'mechs', "'Mech critical hit table", /7\s*MP Hit/],
  ['Vehicle damage', 'vehicles', 'Vehicle critical hit table', /11\s*Crew Killed/],
  ['Order of play', 'order', 'Unequal numbers: 8 against 5', /Pass 3\s*1 \(2 left\)\s*2 \(4 left\)/],
  ['Special abilities', 'specials', 'Glossary', /CASEII.*Ignores Ammo Hits/],
  ['Networks and spotters', 'networks', 'Networks', /C3BSS.*12\s*AECM/],
  ['Transports and infantry', 'transports', 'While carried', /On a 5 or 6/],
  ['Munitions', 'munitions', 'Alternate munitions', /Inferno \(SRM\)/],
  ['Fire and smoke', 'fire', 'Terrain that burns', /Light woods\s*5\s*6\/9\s*Light/],
];

for (const colorScheme of ['dark', 'light']) {
  test(`every page of the reference opens without a game, in the ${colorScheme} theme`, async ({ club }) => {
    const phone = await club.phone('/rules', { colorScheme });
    await expect(phone.getByRole('navigation', { name: 'Reference' })).toBeVisible();
    await look(phone, `rules-contents-${colorScheme}`);
    for (const [title, segment, section, text] of PAGES) {
      await link(phone, title);
      await expect(phone).toHaveURL(`/rules/${segment}`);
      await expect(panel(phone, section)).toContainText(text);
      await expect(phone.getByText('the rulebook governs')).toBeVisible();
      await look(phone, `rules-${segment}-${colorScheme}`);
      await phone.goBack();
    }
  });
}

test('the search finds rows on every page, and Back returns to them', async ({ club }) => {
  const phone = await club.phone('/rules');
  await phone.getByLabel('Search the rules').fill('hull down');
  await expect(panel(phone, 'Cover and hull down')).toBeVisible();
  await phone.getByLabel('Search the rules').fill('CASE');
  await expect(panel(phone, 'Glossary').getByRole('row').first()).toContainText('CASE: Ammunition storage');
  await look(phone, 'rules-search');
  await link(phone, 'Vehicle damage');
  await tap(phone, 'Back');
  await expect(phone.getByLabel('Search the rules')).toHaveValue('CASE');
  await phone.getByLabel('Search the rules').fill('vehicle critical hits');
  await expect(panel(phone, 'Vehicle critical hit table')).toBeVisible();
  await phone.getByLabel('Search the rules').fill('cheat sheet');
  await expect(phone.getByRole('link', { name: /^Cheat sheet/ })).toBeVisible();
  await look(phone, 'rules-search-page');
  await phone.getByLabel('Search the rules').fill('zeppelin');
  await expect(phone.getByText('Nothing here mentions "zeppelin"')).toBeVisible();
});

test('the device remembers its preset, and prints its cheat sheet on two pages', async ({ club }) => {
  const phone = await club.phone('/rules');
  await tap(phone, '7th printing');
  await phone.goto('/rules/cheat-sheet');
  await expect(phone.getByRole('heading', { name: 'cheat sheet: 7th printing' })).toBeVisible();
  await expect(panel(phone, 'Terrain costs')).toContainText(/or deeper\s*\+3"/);
  await look(phone, 'rules-cheat-sheet');
  const pagesOf = async (format: string, name: string) => {
    const pdf = await phone.pdf({ format, path: `screenshots/${name}.pdf` });
    return pdf.toString('latin1').match(/\/Type \/Page\b/g).length;
  };
  expect([await pagesOf('A4', 'cheat-sheet'), await pagesOf('Letter', 'cheat-sheet-letter')]).toEqual([2, 2]);
  for (const name of ['Special abilities', 'Fire and smoke']) await phone.getByRole('switch', { name }).tap();
  await expect(panel(phone, 'Wind')).toBeVisible();
  expect(await pagesOf('A4', 'cheat-sheet-whole')).toBeLessThanOrEqual(6);
});

test("in a game the pages follow its phase, its numbers and everyone's Settings", async ({ club }) => {
  const game = await club.game();
  const [ana, bo] = [await game.seat('Ana'), await game.seat('Bo', { colorScheme: 'light' })];
  await game.toMovement();
  await link(bo, 'Movement rules');
  await expect(panel(bo, 'Terrain costs')).toContainText(/or deeper\s*\+6"/);
  await panel(bo, 'Firing arcs and the rear hexside').scrollIntoViewIfNeeded();
  await look(bo, 'rules-arcs');

  await openOptions(ana, 'Settings');
  await expect(ana.getByRole('group', { name: 'Charge damage' })).toBeHidden();
  await tap(ana, '7th printing');
  await expect(panel(bo, 'Terrain costs')).toContainText(/or deeper\s*\+3"/);
  await look(ana, 'settings-rules');
  await expect(ana.getByText('Fire and smoke rules')).toHaveCount(0);
  await game.send({ type: 'setSettings', fire: true });
  for (const fold of ['Each rule on its own', 'Fire and smoke rules']) await ana.getByText(fold).tap();
  await tap(ana, '+6" of Move for each inch');
  await expect(ana.getByText('House rules')).toBeVisible();
  await look(ana, 'settings-switches');
  await expect(panel(bo, 'Terrain costs')).toContainText(/or deeper\s*\+6"/);

  await game.send({ type: 'setSettings', frontLoaded: true, fire: false });
  await openTab(bo, 'Rules');
  await expect(bo.getByRole('link', { name: /^House rules/ })).toBeVisible();
  await look(bo, 'rules-tab');
  await link(bo, 'Order of play');
  await expect(panel(bo, 'In this game')).toContainText(
    /Red: 5\s*Blue: 8\s*Pass 1\s*1 \(4 left\)\s*2 \(6 left\)/,
  );
  await panel(bo, 'In this game').scrollIntoViewIfNeeded();
  await look(bo, 'rules-this-game');
  await bo.emulateMedia({ media: 'print' });
  await expect(bo.getByRole('navigation', { name: 'Game', exact: true })).toBeHidden();
  await bo.emulateMedia({ media: 'screen' });

  await game.playUntil('combat');
  await openTab(bo, 'Turn');
  await expect(bo.getByRole('link', { name: 'To-hit' })).toBeVisible();
  await look(bo, 'turn-rules-links');
  await link(bo, 'To-hit');
  await expect(button(bo, 'To hit 6: override')).toBeVisible();
  await look(bo, 'rules-to-hit-in-game');
  await tap(bo, 'Back');
  await expect(bo.getByRole('navigation', { name: 'Rules for this phase' })).toBeVisible();
});

test('a laptop uses its width', async ({ club }) => {
  const laptop = await club.device('/rules/attacks', { viewport: { width: 1280, height: 800 } });
  const left = async (name: string) => (await panel(laptop, name).boundingBox()).x;
  expect(await left('Damage')).toBeGreaterThan(await left('Range'));
  await look(laptop, 'rules-laptop');
  await laptop.getByRole('link', { name: 'To-hit' }).click();
  await expect(panel(laptop, 'To hit')).toBeVisible();
  await look(laptop, 'to-hit-laptop');
});

test('the order of play fits a phone with many sides and long names', async ({ club }) => {
  const sides = ['Wolfhoundirregularsofthemarch', 'Teal', 'Gold', 'Grey'].map((name, index) => ({
    name,
    color: `#${index}${index}63c9`,
    players: [{ name: `Pilot ${index}`, lances: 2 * index + 1 }],
  }));
  const { code } = await club.game({ name: 'Four ways', sides });
  const phone = await club.phone(`/g/${code}/rules/order`);
  await expect(panel(phone, 'In this game')).toContainText('Pass 1 Gold 1, Grey 1');
  await panel(phone, 'In this game').scrollIntoViewIfNeeded();
  await look(phone, 'rules-many-sides');
});
