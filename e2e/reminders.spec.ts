/** What phones and the TV sound and show while the table waits. */
import { button, expect, leaveOptions, openOptions, tap, test } from './support/club.ts';

const heard = (page) => page.evaluate(() => window.alerts);
const vibrations = (page) => expect.poll(async () => (await heard(page)).vibrations);
const reminder = (page) => page.getByRole('dialog', { name: 'Take your turn' });

test('a turn is called, reminded ever more loudly, once after a sleep, and not while paused', async ({
  club,
}) => {
  const game = await club.game();
  const cy = await game.seat('Cy', { reducedMotion: 'no-preference' });
  const tv = await club.tv(game.code);
  await tv.evaluate(() => {
    window.spoken = [];
    speechSynthesis.speak = ({ text }) => window.spoken.push(text);
  });
  await expect(tv.getByText('Click anywhere for sound')).toBeVisible();
  await button(tv, 'Speak names').click();
  await expect(tv.getByText('Click anywhere for sound')).toHaveCount(0);

  await test.step('the tap that took the seat has unlocked the chime', async () => {
    await game.toMovement();
    await game.finishStep();
    await vibrations(cy).toBe(1);
    expect((await heard(cy)).tones).toBe(3);
    await expect.poll(() => tv.evaluate(() => window.spoken)).toContain('Cy, your turn');
    expect((await heard(tv)).tones).toBeGreaterThan(0);
  });

  await test.step('a pause outlasts a roster edit, and holds the reminders back', async () => {
    await expect(cy.getByRole('region', { name: "Cy's turn" }).getByRole('timer')).not.toHaveText(
      /^0:0[01]$/,
    );
    await game.send({ type: 'pause' });
    await game.send({ type: 'setReminders', minutes: [0.01] });
    await game.send({
      type: 'renamePlayer',
      playerId: (await game.view()).sides[0].players[1].id,
      name: 'Bea',
    });
    await expect(cy.getByRole('list', { name: 'Next' })).toContainText('Bea');
    await expect(reminder(cy)).toHaveCount(0);
    await tap(cy, 'Resume');
    await expect(reminder(cy)).toContainText('Reminder 1');
    await vibrations(cy).toBe(2);
    expect((await heard(cy)).tones).toBe(3 + 6);
    await expect(cy).toHaveTitle('TAKE YOUR TURN!!!');
    await expect(cy).toHaveTitle(/^Your turn/);
  });

  await test.step('four missed reminders come as one', async () => {
    await cy.context().setOffline(true);
    await expect(cy.getByText('Offline', { exact: true })).toBeVisible();
    await game.send({ type: 'setReminders', minutes: [0.01, 0.015, 0.02, 0.025, 0.03] });
    await expect(tv.getByRole('list', { name: 'Up now' }).getByRole('timer')).not.toHaveText(/^0:0[012]$/);
    await cy.context().setOffline(false);
    await expect(reminder(cy)).toContainText('Reminder 5');
    await vibrations(cy).toBe(3);
    expect((await heard(cy)).tones).toBe(3 + 6 + 18);
  });

  await test.step('starting the turn ends a pause, and a muted phone only vibrates', async () => {
    await game.send({ type: 'pause' });
    await expect(reminder(cy)).toHaveCount(0);
    await tap(cy, 'Starting my turn');
    await expect(button(cy, 'Resume')).toHaveCount(0);
    await openOptions(cy, 'Alerts on this phone');
    await cy.getByRole('switch', { name: /^Mute/ }).tap();
    await tap(cy, 'Test my alert');
    await vibrations(cy).toBe(4);
    expect((await heard(cy)).tones).toBe(3 + 6 + 18);
    await leaveOptions(cy);
    await expect(cy.getByText('This device is muted.')).toBeVisible();
  });
});

test('Initiative and the End Phase chime only those who are awaited', async ({ club }) => {
  const game = await club.game();
  const [ana, cy] = [await game.seat('Ana'), await game.seat('Cy')];
  await game.send({ type: 'startGame' });
  await tap(ana, 'Roll for me');
  await expect(button(cy, "Change Red's roll")).toBeVisible();
  await game.send({ type: 'setReminders', minutes: [0.01, 0.02] });
  await vibrations(cy).toBe(1);
  expect((await heard(ana)).vibrations).toBe(0);

  await game.send({ type: 'setReminders', minutes: [] });
  await game.toMovement();
  for (const phase of ['movement', 'combat']) await game.send({ type: 'endPhase', round: 1, phase });
  await tap(cy, "I'm ready");
  await expect(ana.getByText('Waiting for Bo, Di and Ed.')).toBeVisible();
  const before = [await heard(ana), await heard(cy)];
  await game.send({ type: 'setReminders', minutes: [0.01, 0.02] });
  await vibrations(ana).toBe(before[0].vibrations + 1);
  expect(await heard(cy)).toEqual(before[1]);
});
