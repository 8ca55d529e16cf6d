import { landed, pick, region, row } from '../support/attacks.ts';
import { button, expect, leaveOptions, openOptions, tap } from '../support/club.ts';
import { finishTurns, rollInitiative } from '../support/device.ts';
import { expectInSight, look } from '../support/look.ts';
import { phoneWithHostGone, test } from '../support/site.ts';

test('two people pass one phone with no connection, from starter lances to a winner', async ({
  club,
  site,
}) => {
  const phone = await phoneWithHostGone(club, site);
  await phone.context().setOffline(true);
  await phone.clock.install();
  await phone.reload();
  const moveBoth = async () => {
    await rollInitiative(phone);
    await finishTurns(phone, 'Mara', 'Theo');
  };

  await test.step('eleven taps and two names lead to the first roll', async () => {
    const counter = await phone.evaluateHandle(() => {
      const counts = { taps: 0 };
      addEventListener('pointerdown', () => counts.taps++, true);
      return counts;
    });
    await phone.getByRole('link', { name: 'New battle' }).tap();
    await region(phone, 'Red').getByLabel('Player 1', { exact: true }).fill('Mara');
    await region(phone, 'Blue').getByLabel('Player 1', { exact: true }).fill('Theo');
    await tap(phone, 'Pick a scenario', /^High Ground/, 'Create the game');
    await expect(region(phone, 'Briefing')).toContainText('Hold the hill');
    await expect(phone.getByRole('button', { name: /^Start/ })).toHaveText(['Start the battle']);
    const bring = phone.getByRole('link', { name: /^Bring unit cards.*starter lances/ });
    await expectInSight(bring);
    await look(phone, 'pickup-lobby');
    await bring.tap();
    await tap(phone, 'Take a starter lance', /^Harbour Watch/, 'Bring for Mara');
    await expect(phone.getByRole('heading', { name: 'A starter lance for Theo' })).toBeVisible();
    await look(phone, 'pickup-starters');
    await tap(phone, /^Hearthguard/, 'Bring for Theo');
    await expect(region(phone, 'At the table')).toContainText(/Mara 1 lance, 4 cards.*Theo 1 lance, 4 cards/);
    await expectInSight(button(phone, 'Start the battle'));
    await look(phone, 'pickup-ready');
    await tap(phone, 'Start the battle');
    expect((await counter.jsonValue()).taps).toBeLessThanOrEqual(11);
  });

  await test.step('nobody starts a turn, and a long think is not nagged', async () => {
    await rollInitiative(phone);
    const turn = region(phone, "Mara's turn");
    await expect(turn.getByRole('button')).toHaveText(['Done']);
    await phone.clock.fastForward('20:00');
    await expect(turn.getByRole('timer')).toHaveText(/^20:/);
    await look(phone, 'pickup-move');
    await expect(phone.getByRole('dialog')).toHaveCount(0);
    expect(await phone.evaluate(() => window.alerts)).toEqual({ vibrations: 0, tones: 0 });
    await phone.clock.setSystemTime(Date.now());
  });

  await test.step('they try being called, and think better of it', async () => {
    for (const starts of [1, 0]) {
      await openOptions(phone, 'Turn reminders');
      await phone.getByRole('switch', { name: /^Call and remind on this device/ }).tap();
      await leaveOptions(phone);
      await expect(button(phone, 'Starting my turn')).toHaveCount(starts);
    }
  });

  await test.step('Mara taps Done too soon, and enters a shot at the wrong target', async () => {
    await finishTurns(phone, 'Mara');
    await tap(phone, /^Undo: Mara finished/);
    await region(phone, "Mara's moves").getByRole('button', { name: 'Ground' }).tap();
    await finishTurns(phone, 'Mara', 'Theo');
    await row(phone, 'Breakwater').tap();
    await tap(phone, /^At Short, B1/);
    await pick(phone, 'To hit', 9);
    await landed(phone, 'Hit for 4');
    await tap(phone, 'Close', /^Undo: Breakwater/);
    await expect(region(phone, 'Attacks')).toContainText('4 to go');
    await row(phone, 'Breakwater').tap();
    await tap(phone, /^At Short, B4/);
    await pick(phone, 'To hit', 9);
    await landed(phone, 'Hit for 4');
    await tap(phone, 'Close');
    await finishTurns(phone, 'Mara');
  });

  await test.step("the page is reloaded in the middle of Theo's attack", async () => {
    await row(phone, 'Dowser').tap();
    await tap(phone, /^At Medium, A2/);
    await pick(phone, 'To hit', 10);
    await phone.reload();
    await pick(phone, 'Motive damage', 4);
    await landed(phone, 'Hit for 3');
    await tap(phone, 'Close');
    await finishTurns(phone, 'Theo');
  });

  await test.step('Red holds everything for four rounds, and wins', async () => {
    await pick(phone, 'Who holds the hill?', 'Blue');
    for (const place of ['hill', 'ford', 'bridge']) await pick(phone, `Who holds the ${place}?`, 'Red');
    await expect(region(phone, 'What changed')).toContainText(/Barrow Tank.*Lantern/);
    await expect(region(phone, 'What changed')).not.toContainText('Kiln');
    await look(phone, 'pickup-score');
    for (const points of [8, 12, 16]) {
      await tap(phone, 'Next round');
      await moveBoth();
      await finishTurns(phone, 'Mara', 'Theo');
      await expect(region(phone, 'Score the round')).toContainText(`Red ${points} VP`);
    }
    await expectInSight(button(phone, 'End game'));
    await look(phone, 'pickup-won');
    await tap(phone, 'End game');
    await phone.getByRole('dialog').getByRole('button', { name: 'End game' }).tap();
    await expect(region(phone, 'The result')).toContainText(/Victory for Red.*16 to 0/);
    await look(phone, 'pickup-result');
  });
});
