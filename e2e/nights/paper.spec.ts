/** Paper night: six players and a TV, with nothing but names and lance counts. */
import { gunzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import {
  button,
  expect,
  Game,
  leaveOptions,
  openOptions,
  openTab,
  tap,
  test,
  topOf,
} from '../support/club.ts';

import { look } from '../support/look.ts';

const [ZOE, MAX, LAYLA] = ['Zoë', 'Maximiliane-Theodora von Überall', 'ليلى عبد الرحمن'];
const [CY, INIGO, NOA] = ['Cy', 'Íñigo', 'נועה'];
const [GARRISON, COVER, SECRET] = ["Garnison d'Élysée", 'Grain Convoy', 'Ashen Choir'];

/** What a paper player's own screens must never speak of. */
const LAYERS = /\b(cards?|forces?|fire|smoke|terrain|field|points)\b/i;

/** How many things there are to decide on a screen. The buttons that answer one question count once. */
const choicesOn = (page: Page) =>
  page.evaluate(() => {
    const controls = [...document.querySelectorAll('a, button, input, select, textarea, summary')];
    const shown = controls.filter((control) => control.checkVisibility() && !control.matches(':disabled'));
    return new Set(shown.map((control) => (control.ariaPressed ? control.parentElement : control))).size;
  });
/** None of these counts is above that of release 0.1.0, and none may rise: the tracker must stay simple. */
const expectChoices = (page: Page, count: number) =>
  expect.poll(() => choicesOn(page), { message: `choices on ${page.url()}` }).toBe(count);

/** A toast is gone in seconds, so a slow machine must not be asked to catch it. */
const recordToasts = (page: Page) =>
  page.locator('.toasts').evaluate((toasts) => {
    window.told = '';
    new MutationObserver(() => {
      window.told += toasts.textContent;
    }).observe(toasts, { childList: true });
  });
const expectTold = (page: Page, news: string) =>
  expect.poll(() => page.evaluate(() => window.told)).toContain(news);
const unpack = (payload: string | Buffer) =>
  typeof payload === 'string' ? payload : gunzipSync(payload).toString();

test('six players and a TV play an evening on paper', async ({ club }) => {
  const laptop = await club.device('/', { viewport: { width: 1366, height: 768 }, hasTouch: true });
  const phones: Record<string, Page> = {};
  let tv: Page;
  let game: Game;

  /** Every live message to two devices that must not know the secret. */
  const overheard: string[] = [];
  const listenTo = (page: Page) => {
    page.on('websocket', (socket) =>
      socket.on('framereceived', ({ payload }) => overheard.push(unpack(payload))),
    );
    return page.reload();
  };
  const expectPaperOnly = async (page: Page) =>
    expect(await page.locator('body').innerText()).not.toMatch(LAYERS);
  const lancesOf = async (name: string) =>
    (await game.view()).sides.flatMap(({ players }) => players).find((player) => player.name === name)
      ?.lances;
  const everyone = (check) => Promise.all([laptop, tv, ...Object.values(phones)].map(check));
  const expectMoment = (moment: string) =>
    everyone(async (page) => {
      await expect(page.getByRole('heading', { level: 1 })).toHaveText(moment);
      await expectPaperOnly(page);
      if (page !== tv)
        await expect(
          page.getByRole('navigation', { name: 'Game', exact: true }).getByRole('link'),
        ).toHaveText(['Turn', 'Rules', 'Log']);
    });
  const expectUp = (...names: string[]) =>
    expect(tv.getByRole('list', { name: 'Up now' }).getByRole('heading')).toHaveText(names);
  /** One step: the TV names who is up, and each of them takes their turn. */
  const play = async (...names: string[]) => {
    await expectUp(...names);
    await Promise.all(names.map((name) => tap(phones[name], 'Starting my turn', 'Done')));
  };
  const setFirstReminder = async (minutes: string) => {
    await openOptions(laptop, 'Turn reminders');
    for (const slot of [1, 2, 3, 4, 5])
      await laptop.getByLabel(`Reminder ${slot}`).fill(slot === 1 ? minutes : '');
    await tap(laptop, 'Save reminders');
    await expect.poll(async () => (await game.view()).reminderMinutes).toEqual([Number(minutes)]);
    await leaveOptions(laptop);
  };

  await test.step('the host sets up on a laptop', async () => {
    await expectChoices(laptop, 7);
    await laptop.getByRole('link', { name: 'New battle' }).click();
    await expectChoices(laptop, 12);
    await laptop.getByLabel('Name of the game').fill('Friday at the Café Zürich');
    for (const [was, name, players] of [
      ['Red', GARRISON, [ZOE, MAX, LAYLA]],
      ['Blue', COVER, [CY, INIGO]],
    ] as const) {
      await laptop.getByRole('region', { name: was }).getByRole('textbox', { name: 'Side name' }).fill(name);
      for (const player of players) {
        await laptop.keyboard.press('Enter');
        await laptop.keyboard.insertText(player);
      }
    }
    await tap(laptop, `${ZOE}'s lances: more`, `${CY}'s lances: more`, `${INIGO}'s lances: more`);
    await laptop
      .getByRole('region', { name: COVER })
      .getByRole('switch', { name: 'Secret identity' })
      .click();
    await laptop.getByRole('textbox', { name: 'True name' }).fill(SECRET);
    await expectPaperOnly(laptop);
    await laptop.reload();
    await expect(laptop.getByRole('textbox', { name: 'True name' })).toHaveValue(SECRET);
    await tap(laptop, 'Create the game');
    await expect(laptop.getByRole('img', { name: /^QR code/ })).toBeVisible();
    game = new Game(club, await laptop.evaluate(() => JSON.parse(localStorage['lancecall.games'])[0]));
    tv = await club.tv(game.code);
    await expect(tv.getByText('Take your seats')).toBeVisible();
    await expect(laptop.getByRole('textbox', { name: 'Host link' })).toBeHidden();
    await listenTo(tv);
    await setFirstReminder('30');
  });

  await test.step('five players scan the code', async () => {
    // The first of them taps the wrong name.
    phones[ZOE] = await game.seat(MAX);
    await tap(phones[ZOE], 'Not you?', new RegExp(`^${ZOE} `));
    await expect(phones[ZOE].getByText(`You are ${ZOE}`)).toBeVisible();
    for (const name of [MAX, LAYLA])
      phones[name] = await game.seat(name, { colorScheme: name === MAX ? 'light' : 'dark' });
    await listenTo(phones[MAX]);
    await expectPaperOnly(phones[LAYLA]);
    await expectChoices(phones[LAYLA], 8);
    // On plain HTTP and without ntfy, nothing can reach a pocket.
    await expect(phones[LAYLA].getByText('Set up alerts')).toHaveCount(0);
    for (const name of [CY, INIGO]) {
      phones[name] = await club.phone(`/g/${game.code}`);
      await tap(phones[name], new RegExp(`^${name} `));
      await expect(phones[name].getByText('Waiting to be let in')).toBeVisible();
      await tap(name === CY ? laptop : phones[CY], `Let in ${name}`);
      await expect(phones[name].getByText(`You are ${name}`)).toBeVisible();
    }
    await tap(phones[INIGO], `Secret of ${COVER}`);
    await expect(phones[INIGO].getByRole('dialog')).toContainText(SECRET);
    await look(phones[INIGO], 'secret');
    await tap(phones[INIGO], 'Keep it secret');
    await tap(laptop, 'Start the battle');
  });

  await test.step('Initiative is a tie, and is rolled again', async () => {
    await expectMoment('Round 1 · Initiative');
    await expectChoices(phones[ZOE], 20);
    await tap(phones[ZOE], '7');
    await expect(tv.getByText('Rolled 7', { exact: true })).toBeVisible();
    await tap(phones[CY], '7');
    await expect(phones[ZOE].getByText('A tie: roll again')).toBeVisible();
    await tap(phones[LAYLA], '4');
    await tap(phones[INIGO], '9');
    await expectMoment('Round 1 · Movement');
  });

  await test.step('a slow player is reminded', async () => {
    await expectChoices(phones[ZOE], 10);
    await play(ZOE);
    await play(CY);
    await expectUp(MAX);
    await setFirstReminder('0.02');
    const reminder = phones[MAX].getByRole('dialog', { name: 'Take your turn' });
    await expect(reminder).toContainText('TAKE YOUR TURN!!!');
    await expect(tv.getByText('TAKE YOUR TURN!!!')).toBeVisible();
    await expect(phones[LAYLA].getByRole('dialog')).toHaveCount(0);
    await reminder.getByRole('button', { name: 'Starting my turn' }).tap();
    await setFirstReminder('30');
    await tap(phones[MAX], 'Done');
  });

  await test.step('a sixth player arrives late', async () => {
    await expect(button(phones[INIGO], 'Starting my turn')).toBeEnabled();
    const place = () => topOf(phones[INIGO], 'Starting my turn');
    const before = await place();
    const noa = await club.phone(`/g/${game.code}`);
    await tap(noa, `Add yourself to ${COVER}`);
    await noa.getByLabel('Name').fill(NOA);
    await tap(noa, 'Join');
    await expect(button(phones[INIGO], `Let in ${NOA}`)).toBeVisible();
    expect(await place(), 'the request moves no button').toBe(before);
    await expect(button(phones[ZOE], `Let in ${NOA}`)).toHaveCount(0);
    await tap(phones[CY], `Let in ${NOA}`);
    phones[NOA] = noa;
    await expectMoment('Round 1 · Movement');
    await play(INIGO);
    await expectUp(LAYLA);
    await game.playUntil('combat');
  });

  await test.step('round 1 ends with a loss', async () => {
    await expectMoment('Round 1 · Combat');
    await play(ZOE, MAX, LAYLA);
    await play(CY, INIGO, NOA);
    await expectMoment('Round 1 · End Phase');
    await expectChoices(phones[LAYLA], 11);
    const before = await topOf(phones[LAYLA], "I'm ready");
    await tap(phones[CY], `${CY}'s lances: fewer`, "I'm ready");
    await expect(phones[CY].getByText('You are ready')).toBeVisible();
    for (const name of [ZOE, MAX, INIGO, NOA]) await tap(phones[name], "I'm ready");
    await expect(phones[LAYLA].getByText(`Waiting for ${LAYLA}.`)).toBeVisible();
    expect(await topOf(phones[LAYLA], 'Next round'), 'the others move no button').toBe(before);
    expect(await lancesOf(CY)).toBe(1);
    await tap(phones[LAYLA], 'Next round');
    await expectMoment('Round 2 · Initiative');
    await tap(phones[ZOE], '11');
    await tap(phones[NOA], '3');
  });

  await test.step('a phone dies, and its owner returns on another', async () => {
    await expectUp(CY);
    await phones[CY].close();
    phones[CY] = await club.phone(`/g/${game.code}`);
    await expect(phones[CY].getByText('Back on another phone?')).toBeVisible();
    await tap(phones[CY], new RegExp(`^${CY} `));
    await tap(phones[INIGO], `Let in ${CY}`);
    await play(CY);
  });

  await test.step('a player leaves in the middle of her turn', async () => {
    await expectUp(ZOE);
    await tap(phones[ZOE], 'Starting my turn');
    await openOptions(phones[ZOE]);
    await expectChoices(phones[ZOE], 17);
    await tap(phones[ZOE], 'I have to leave');
    await recordToasts(phones[LAYLA]);
    await tap(phones[ZOE], `${LAYLA} takes over`);
    await expect(phones[ZOE].getByText('You are watching.')).toBeVisible();
    await expectTold(phones[LAYLA], `${LAYLA}, you now have 3 lances.`);
    expect([await lancesOf(ZOE), await lancesOf(LAYLA)]).toEqual([undefined, 3]);
    await phones[ZOE].close();
    delete phones[ZOE];
    await play(LAYLA);
  });

  await test.step('the convoy is revealed', async () => {
    expect(overheard.join()).toContain(COVER);
    expect(overheard.join()).not.toContain(SECRET);
    // Not even the screens of those who know show it unasked.
    await everyone(async (page) => expect(await page.content()).not.toContain(SECRET));
    await everyone(recordToasts);
    await tap(phones[CY], `Secret of ${COVER}`, 'Reveal to everyone');
    await everyone((page) => expectTold(page, `${COVER} is now ${SECRET}!`));
    await everyone((page) => expect(page.getByRole('list', { name: 'Sides' })).toContainText(SECRET));
  });

  await test.step('the game is ended by mistake', async () => {
    await openOptions(phones[MAX]);
    await tap(phones[MAX], 'End game');
    await phones[MAX].getByRole('dialog').getByRole('button', { name: 'End game' }).tap();
    await expectMoment('Game over');
    await expect(phones[CY].getByText('Ended by mistake?')).toBeVisible();
    await tap(phones[CY], 'Undo: The game was ended', 'Undo it');
    await expectMoment('Round 2 · Movement');
    await expectUp(INIGO);
    // A stray tap on Redo does not end it again.
    await tap(phones[LAYLA], 'Redo: The game was ended', 'Cancel');
    await openTab(phones[NOA], 'Log');
    await expect(phones[NOA].locator('s')).toHaveText('The game was ended');
    await phones[NOA].goBack();
    await play(INIGO);
    await expectUp(MAX);
    await game.playUntil('end');
    await expectMoment('Round 2 · End Phase');
  });

  await test.step('the report, and Play again', async () => {
    await openOptions(laptop);
    // The layers are there for a table that wants them, behind one row.
    await expect(laptop.getByText(LAYERS)).toHaveCount(1);
    await expect(laptop.getByRole('link', { name: /^Add to this game/ })).toBeVisible();
    await tap(laptop, 'End game');
    await laptop.getByRole('dialog').getByRole('button', { name: 'End game' }).click();
    await everyone((page) =>
      expect(page.getByRole('table', { name: 'Round times' }).getByRole('rowheader')).toHaveText(['1', '2']),
    );
    await expectMoment('Game over');
    const times = phones[NOA].getByRole('table', { name: 'Turn-start times' });
    await expect(times.getByRole('row', { name: MAX }).getByRole('cell').nth(3)).toHaveText('1');
    await expect(times).toContainText(`${ZOE} (left)`);
    await laptop.getByRole('link', { name: 'Play again' }).click();
    await expect(laptop.getByRole('textbox', { name: 'True name' })).toHaveValue(SECRET);
    await tap(laptop, 'Create the game');
    await expect(button(laptop, 'Start the battle')).toBeVisible();
    const { sides } = await club.server.api('GET', `/games/${laptop.url().split('/').at(-1)}`);
    expect(
      sides.map(({ name, players }) => [name, ...players.map((player) => `${player.name} ${player.lances}`)]),
    ).toEqual([
      [GARRISON, `${ZOE} 2`, `${MAX} 1`, `${LAYLA} 1`],
      [COVER, `${CY} 2`, `${INIGO} 2`],
    ]);
  });
});
