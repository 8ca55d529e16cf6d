import { formation } from '../src/game/testing/cards.ts';
import {
  duel,
  group,
  landed,
  lookInBothThemes,
  needs,
  pick,
  region,
  row,
  saidIn,
} from './support/attacks.ts';
import { button, expect, openTab, tap, test } from './support/club.ts';
import { look } from './support/look.ts';

const ACE = { name: 'Heron', skill: 3, abilities: ['Lucky 2', 'Demoralizer'], commander: true };
const RED = formation('Guns', 'Fire', 'Barrow', 'Kiln', 'Tongs', ACE);
const BLUE = formation('Wall', undefined, { name: 'Warden', armor: 9 });

test("a formation's Sniper is handed out, shows in the working, and a miss is rerolled", async ({ club }) => {
  const game = await duel(club, [[RED], [BLUE]]);
  const said = saidIn(game);
  const phone = await game.seat('Ana', { viewport: { width: 360, height: 740 } });

  await openTab(phone, 'Units');
  await look(phone, 'pilots-offer');
  await tap(phone, 'Use them');
  await said('pilot abilities are on and formation bonuses are on');
  await openTab(phone, 'Turn');
  const enemy = await game.seat('Bo');
  await expect(enemy.getByText("Ana's Guns does not qualify for its formation, Fire Lance.")).toBeVisible();
  await expect(region(enemy, 'Points'), 'no format is set').toHaveCount(0);
  await openTab(enemy, 'Units');
  await expect(region(enemy, 'Guns')).toContainText('It does not qualify. Needs 3 units with the role');
  await look(enemy, 'pilots-unqualified');
  await game.send({ type: 'startGame' });
  await phone.getByText("This round's bonuses").tap();
  await pick(phone, 'Sniper for 2 units', 'Heron (A4)');
  await said('gave Sniper to Kiln (A2) and Heron (A4)');
  await lookInBothThemes(phone, 'pilots-round-bonus');

  const { round, order } = await game.view();
  await game.send({ type: 'pickOrder', round, order });
  await game.playUntil('combat');
  await row(phone, 'Heron').tap();
  await row(phone, 'Warden').tap();
  await group(phone, 'Range').getByRole('button', { name: /^Long/ }).tap();
  await needs(phone, 7);
  await expect(phone.getByRole('listitem').filter({ hasText: 'Sniper' })).toHaveText('Sniper −2');
  await pick(phone, 'To hit', 4);
  await expect(group(phone, 'To hit')).toHaveCount(0);
  await lookInBothThemes(phone, 'pilots-reroll');
  await tap(phone, 'Reroll: Lucky, 2 left');
  await pick(phone, 'To hit', 8);
  await landed(phone, 'Hit for 1');
  await said('Lucky rerolled a roll of 4, 1 reroll left');

  await tap(phone, 'Close', /^Intimidate: Heron/, 'Warden (B1)');
  await look(phone, 'pilots-intimidate');
  await pick(phone, 'Intimidate', 9);
  await said('intimidated Warden (B1) (needed 9, rolled 9)');

  await openTab(phone, 'Units');
  await expect(region(phone, 'Guns')).toContainText('Fire Lance · Sniper: A2 and A4');
  await look(phone, 'pilots-list');
  await phone.getByRole('link', { name: /^A4 Heron/ }).tap();
  await expect(button(phone, 'Lucky 2 (1 left)')).toBeVisible();
  await look(phone, 'pilots-card');
});
