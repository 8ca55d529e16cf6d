import type { Page } from '@playwright/test';
import { button, EXAMPLE, expect, leaveOptions, openOptions, openTab, tap, test } from './support/club.ts';
import { look } from './support/look.ts';

const SECRET = 'Ashen Choir';

test('five phones and a TV play eight lances against five for two rounds, by tapping only', async ({
  club,
}) => {
  const ana = await club.phone('/');
  const phones = { Ana: ana };
  let tv: Page;

  /** Checks on the TV who is up, and has each of them take their turn. */
  const play = async (steps: string) => {
    for (const step of steps.split(' | ')) {
      const names = step.split(' + ');
      await expect(tv.getByRole('list', { name: 'Up now' }).getByRole('heading')).toHaveText(names);
      await Promise.all(names.map((name) => tap(phones[name], 'Starting my turn', 'Done')));
    }
  };
  const everyone = (check) => Promise.all([...Object.values(phones), tv].map(check));
  const headings = () => everyone((page) => page.getByRole('heading', { level: 1 }).allTextContents());
  /** All at once, so that a failure tells one stale screen from a tap that never arrived. */
  const expectMoment = (moment: string) =>
    expect.poll(headings, { intervals: [200] }).toEqual([...Object.values(phones), tv].map(() => [moment]));
  const setReminders = async (first: string) => {
    await openOptions(ana, 'Turn reminders');
    for (const slot of [1, 2, 3, 4, 5])
      await ana.getByLabel(`Reminder ${slot}`).fill(slot === 1 ? first : '');
    await tap(ana, 'Save reminders');
    await expect(button(ana, 'Save reminders')).toBeDisabled();
    await leaveOptions(ana);
  };

  await test.step('the host sets up, and everyone takes a seat', async () => {
    expect(await ana.evaluate(() => window.isSecureContext)).toBe(false);
    await look(ana, 'home');
    await ana.getByRole('link', { name: 'New battle' }).tap();
    await ana.getByLabel('Name of the game').fill(EXAMPLE.name);
    for (const side of EXAMPLE.sides) {
      const form = ana.getByRole('region', { name: side.name });
      for (const [index, { name, lances }] of side.players.entries()) {
        await form.getByRole('textbox', { name: `Player ${index + 1}` }).fill(name);
        for (let count = 1; count < lances; count++) await tap(ana, `${name}'s lances: more`);
      }
    }
    await ana.getByRole('region', { name: 'Blue' }).getByRole('switch', { name: 'Secret identity' }).tap();
    await ana.getByRole('textbox', { name: 'True name' }).fill(SECRET);
    await look(ana, 'setup');
    await tap(ana, 'Create the game');
    await expect(ana.getByRole('img', { name: /^QR code/ })).toBeVisible();
    await look(ana, 'lobby');
    const code = ana.url().split('/').at(-1);
    tv = await club.tv(code);
    await ana.getByRole('link', { name: 'Take a seat' }).tap();
    await tap(ana, /^Ana /);

    phones.Bo = await club.phone('/');
    await phones.Bo.getByLabel('Game code').fill(`${code.slice(0, 3)} ${code.slice(3)}`.toLowerCase());
    await tap(phones.Bo, 'Join');
    await expect(button(phones.Bo, /^Ana .*taken/i)).toBeVisible();
    await look(phones.Bo, 'join');
    await tap(phones.Bo, /^Bo /);
    await look(tv, 'tv-setup');

    for (const name of ['Cy', 'Di', 'Ed']) {
      phones[name] = await club.phone(`/g/${code}`, { colorScheme: name === 'Di' ? 'light' : 'dark' });
      await tap(phones[name], new RegExp(`^${name} `));
      await expect(phones[name].getByText('Waiting to be let in')).toBeVisible();
      await expect(button(phones.Bo, `Let in ${name}`)).toHaveCount(0);
      await tap(name === 'Cy' ? ana : phones.Cy, `Let in ${name}`);
      await expect(phones[name].getByText(`You are ${name}`)).toBeVisible();
    }
    await setReminders('30');
    await tap(ana, 'Start the battle');
  });

  await test.step('round 1 follows the rulebook', async () => {
    await expectMoment('Round 1 · Initiative');
    await look(phones.Cy, 'initiative');
    await tap(phones.Bo, '7');
    await look(tv, 'tv-initiative');
    await tap(phones.Cy, '7');
    await expect(ana.getByText('A tie: roll again')).toBeVisible();
    await tap(ana, '4');
    await tap(phones.Di, '9');

    await expect(phones.Cy.getByText("You're next")).toBeVisible();
    await expect(phones.Ed.getByRole('list', { name: 'Next' })).toHaveText('CyBoDiAnaEd + Cy4 more');
    await expect(ana.getByText('Reminders saved')).toHaveCount(0);
    await look(ana, 'my-turn');
    await look(phones.Cy, 'up-next');
    await play('Ana | Cy | Bo | Di | Ana');
    await look(tv, 'tv-movement');
    await look(phones.Di, 'waiting-light');
    await play('Ed + Cy | Bo | Di + Cy | Ana | Di + Cy');
    await expectMoment('Round 1 · Combat');
    await play('Ana + Bo');
    await look(phones.Di, 'combat-light');
    await play('Cy + Di + Ed');

    await expectMoment('Round 1 · End Phase');
    await tap(phones.Bo, "I'm ready");
    await look(phones.Cy, 'end-phase');
    await look(tv, 'tv-end-phase');
    for (const name of ['Cy', 'Di', 'Ed']) await tap(phones[name], "I'm ready");
    await expect(ana.getByText('Waiting for Ana.')).toBeVisible();
    await tap(ana, 'Next round');
    await expectMoment('Round 2 · Initiative');
    await tap(ana, '3');
    await tap(phones.Ed, '11');
    await play('Ana');
  });

  await test.step('a reminder fires, on the slow phone and the TV only', async () => {
    await expect(button(phones.Cy, 'Starting my turn')).toBeVisible();
    const before = await phones.Cy.evaluate(() => window.alerts);
    await setReminders('0,02');
    const reminder = phones.Cy.getByRole('dialog', { name: 'Take your turn' });
    await expect(reminder).toContainText('TAKE YOUR TURN!!!');
    await expect(phones.Cy).toHaveTitle('TAKE YOUR TURN!!!');
    await expect(tv.getByText('TAKE YOUR TURN!!!')).toBeVisible();
    await expect(phones.Bo.getByRole('dialog')).toHaveCount(0);
    const after = await phones.Cy.evaluate(() => window.alerts);
    expect(after.vibrations).toBe(before.vibrations + 1);
    expect(after.tones).toBeGreaterThan(before.tones);
    await look(phones.Cy, 'reminder');
    await look(tv, 'tv-reminder');
    await reminder.getByRole('button', { name: 'Starting my turn' }).tap();
    await expect(reminder).toHaveCount(0);
    await setReminders('30');
    await tap(phones.Cy, 'Done');
  });

  await test.step('a Give and a removal in mid-Movement', async () => {
    await openOptions(phones.Bo, 'Players');
    await look(phones.Bo, 'players');
    await tap(phones.Bo, 'Give from Bo', 'Lances: more');
    await look(phones.Bo, 'give');
    await tap(phones.Bo, 'Give 2 lances to Ana');
    await leaveOptions(phones.Bo);
    await play('Ana');

    await expect(button(phones.Di, 'Starting my turn')).toBeVisible();
    await openOptions(phones.Cy, 'Players');
    await tap(phones.Cy, 'Remove Di');
    await look(phones.Cy, 'remove');
    await tap(phones.Cy, 'Ed takes over');
    await leaveOptions(phones.Cy);
    await expect(phones.Di.getByText('You are watching.')).toBeVisible();
    await play('Ed');
  });

  await test.step('Blue is revealed', async () => {
    for (const page of [ana, phones.Bo, phones.Di, tv]) expect(await page.content()).not.toContain(SECRET);
    await openOptions(phones.Cy, 'Teams');
    await look(phones.Cy, 'teams');
    await tap(phones.Cy, 'Secret of Blue', 'Reveal to everyone');
    await leaveOptions(phones.Cy);
    await everyone((page) => expect(page.getByRole('list', { name: 'Sides' })).toContainText(SECRET));
  });

  await test.step('a phone goes offline, taps, and returns', async () => {
    await ana.context().setOffline(true);
    await expect(ana.getByText('Offline: this may be out of date')).toBeVisible();
    await tap(ana, 'Starting my turn', 'Done');
    await expect(ana.getByText('2 actions not sent yet')).toBeVisible();
    await look(ana, 'offline');
    await expect(tv.getByRole('list', { name: 'Up now' })).toContainText(/Ana.*waiting/);
    await ana.context().setOffline(false);
    await expect(ana.getByText('not sent yet')).toHaveCount(0);
    await play('Ed + Cy');
  });

  await test.step('the server is killed, and carries on', async () => {
    await expect(button(ana, 'Starting my turn')).toBeVisible();
    await club.server.stop('SIGKILL');
    await everyone((page) => expect(page.getByText('Offline', { exact: true })).toBeVisible());
    await club.server.start();
    await everyone((page) => expect(page.getByText('Live', { exact: true })).toBeVisible());
    await play('Ana | Ed + Cy | Ana | Ed + Cy');
    await expectMoment('Round 2 · Combat');
    await play('Ana');
  });

  await test.step('the game is ended, and Undo brings it back', async () => {
    await tap(phones.Cy, 'Starting my turn');
    await openOptions(ana);
    await look(ana, 'options');
    await tap(ana, 'End game');
    await ana.getByRole('dialog').getByRole('button', { name: 'End game' }).tap();
    await expectMoment('Game over');
    await everyone((page) =>
      expect(page.getByRole('table', { name: 'Round times' }).getByRole('rowheader')).toHaveText(['1', '2']),
    );
    const times = phones.Bo.getByRole('table', { name: 'Turn-start times' });
    await expect(times.getByRole('row', { name: /Cy/ }).getByRole('cell').nth(3)).toHaveText('1');
    await expect(times).toContainText('Di (left)');
    await look(phones.Bo, 'game-over');
    await look(tv, 'tv-game-over');

    await tap(phones.Bo, 'Undo: The game was ended', 'Undo it');
    await expectMoment('Round 2 · Combat');
    await tap(phones.Cy, 'Done');
    await play('Ed');
    await expectMoment('Round 2 · End Phase');
    await openTab(phones.Bo, 'Log');
    await expect(phones.Bo.locator('s')).toHaveText('The game was ended');
    await look(phones.Bo, 'log');
  });
});
