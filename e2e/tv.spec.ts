import type { Page } from '@playwright/test';
import { expect, test } from './support/club.ts';

const NAMES = [
  'Ana',
  'Bartholomew',
  'Cy',
  'Maximiliane',
  'Ed',
  'Fay',
  'Gustavo Adolfo',
  'Hal',
  'Ida',
  'Jo',
  'Konstantinos',
  'Lu',
];
const SIDES = [
  'Ember Company',
  'Tidewatch Guard',
  'Grain Convoy',
  'Ashen Choir',
  'Iron Herons',
  'Salt Raiders',
  'Lantern Watch',
  'Marrow Militia',
];

/** Twelve players, dealt out to that many sides. */
function twelveOn(sides: number) {
  return {
    name: 'Raid on Marrow Ridge',
    sides: SIDES.slice(0, sides).map((name, side) => ({
      name,
      color: ['#c9302c', '#2563c9', '#2e8b57', '#d4a017'][side % 4],
      players: NAMES.filter((_, at) => at % sides === side).map((player) => ({
        name: player,
        lances: side < 2 ? 3 : 1,
      })),
    })),
  };
}

/** The text of each side, name and clock that is shortened, or reaches beyond its box or into its cut corner. */
function cutOff(tv: Page) {
  return tv
    .locator('.tv-strength li, .tv-strength p, .tv-side, .tv-tile h2, .tv-tile [role=timer]')
    .evaluateAll((parts) =>
      parts
        .filter((part) => {
          if (!part.checkVisibility()) return false;
          const box = part.parentElement.closest('.tv-strength, .tv-tile');
          const [inner, outer] = [part.getBoundingClientRect(), box.getBoundingClientRect()];
          const corner = Number.parseFloat(getComputedStyle(box).borderTopLeftRadius);
          const [top, bottom] = [inner.top - outer.top, outer.bottom - inner.bottom];
          const [left, right] = [inner.left - outer.left, outer.right - inner.right];
          const shortened = [part, ...part.querySelectorAll('*')].some(
            (each) => each.scrollWidth > each.clientWidth + 1,
          );
          return shortened || Math.min(top, bottom, right, top + left - corner, bottom + right - corner) < -1;
        })
        .map((part) => part.textContent),
    );
}

for (const sides of [3, 8]) {
  test(`a 1280×720 TV shows every side and clock of twelve players on ${sides} sides`, async ({ club }) => {
    const game = await club.game({
      ...twelveOn(sides),
      settings: { simultaneousCombat: true, turnLimitMinutes: 10 },
    });
    const tv = await club.device(`/g/${game.code}/tv`, { viewport: { width: 1280, height: 720 } });
    const expectWhole = async (moment: string) => {
      await expect(tv.locator(`.tv[data-phase=${moment.split('-')[0]}]`)).toBeVisible();
      await expect
        .configure({ soft: true })
        .poll(() => cutOff(tv), { message: moment, timeout: 2000 })
        .toEqual([]);
      await tv.screenshot({ path: `screenshots/tv-720-${sides}-${moment}.png` });
    };
    await expectWhole('setup');
    await game.send({ type: 'startGame' });
    await expectWhole('initiative');
    await game.toMovement();
    await expectWhole('movement');
    await game.send({ type: 'endPhase', round: 1, phase: 'movement' });
    await expectWhole('combat');
    await game.send({ type: 'setSettings', fire: true });
    await game.send({
      type: 'addPieces',
      pieces: [{ terrain: null, label: 'Relay dish', at: { x: 9, y: 9 } }],
    });
    await expect(tv.getByRole('region', { name: 'The field' })).toBeVisible();
    await expectWhole('combat-field');
  });
}

test('the printed report keeps the names of twelve players whole', async ({ club }) => {
  const game = await club.game(twelveOn(2));
  await game.toMovement();
  await game.send({ type: 'endGame' });
  const page = await game.hostPhone({ viewport: { width: 700, height: 1000 }, isMobile: false });
  await page.emulateMedia({ media: 'print' });
  const names = page.getByRole('table', { name: 'Turn-start times' }).locator('tbody bdi');
  await expect(names).toHaveCount(12);
  await page.screenshot({ path: 'screenshots/report-printed.png', fullPage: true });
  const broken = await names.evaluateAll((all) =>
    all
      .filter((name) => name.getClientRects().length > name.textContent.split(' ').length)
      .map((name) => name.textContent),
  );
  expect(broken).toEqual([]);
  expect(
    await page
      .locator('.report-panel')
      .evaluateAll((all) => all.filter((panel) => panel.scrollWidth > panel.clientWidth).length),
  ).toBe(0);
});
