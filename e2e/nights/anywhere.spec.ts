import { landed, pick, region, row } from '../support/attacks.ts';
import { button, expect, openExtra, openOptions, openTab, tap } from '../support/club.ts';
import { codeOf, finishTurns, newBattle, rollInitiative, saveBy } from '../support/device.ts';
import { changes } from '../support/field.ts';
import { look } from '../support/look.ts';
import { phoneWithHostGone, test } from '../support/site.ts';
import { attack, link, typeCard } from './kitchenTablet.ts';

test('two rounds on the static site with its host gone, and then on a server with a second phone', async ({
  club,
  site,
}) => {
  const phone = await phoneWithHostGone(club, site);
  const bring = async (name: string, card: string) => {
    await tap(phone, 'Type one in');
    await expect(phone.getByRole('dialog').getByLabel('Name', { exact: true })).toBeFocused();
    await typeCard(phone, card);
    await tap(phone, 'Done', `Bring for ${name}`);
  };
  const moveBoth = async (mode: string) => {
    for (const name of ['Mara', 'Theo']) {
      await region(phone, `${name}'s moves`).getByRole('button', { name: mode }).tap();
      await finishTurns(phone, name);
    }
  };

  await test.step('a new battle, with a card each and fire', async () => {
    await expect(phone.getByLabel('Game code')).toHaveCount(0);
    await newBattle(phone);
    await phone.getByText('How to get a server').tap();
    await look(phone, 'site-lobby');
    await link(phone, 'Bring unit cards').tap();
    await bring('Mara', 'Kiln|3|8||3/3/1||6|5|39||HT1/1/-');
    await expect(phone.getByText('Mara got 1 card')).toBeVisible();
    await bring('Theo', 'Warden|3|8||2/2/1||8|4|36||');
    await expect(region(phone, 'At the table')).toContainText('Theo 1 lance, 1 card');
    await openExtra(phone, 'Lay out the field');
    await phone.getByRole('switch', { name: /^Fire, smoke/ }).tap();
    await openTab(phone, 'Turn');
    await tap(phone, 'Start the battle');
  });

  await test.step('round 1: Kiln lights the woods, and Warden hits it', async () => {
    await rollInitiative(phone);
    await moveBoth('Ground');
    await row(phone, 'Kiln').tap();
    await tap(phone, 'Shoot at terrain', 'Heavy woods');
    await pick(phone, 'Ignition', 11);
    await expect(region(phone, 'Result')).toContainText('Woods 1 catches fire');
    await tap(phone, 'Close');
    await finishTurns(phone, 'Mara');
    await attack(phone, 'Warden', 'Kiln', { 'To hit': 10 });
    await landed(phone, 'Hit for 2');
    await tap(phone, 'Close');
    await phone.reload();
    await finishTurns(phone, 'Theo');
    await tap(phone, 'Work it out');
    await expect(changes(phone)).toContainText('Woods 1: place light smoke over it');
    await tap(phone, 'Next round');
  });

  await test.step('round 2: Kiln hits back, and the fire burns on', async () => {
    await rollInitiative(phone);
    await moveBoth('Stood still');
    await attack(phone, 'Kiln', 'Warden', { 'To hit': 10 });
    await landed(phone, 'Hit for 3');
    await tap(phone, 'Close');
    await finishTurns(phone, 'Mara');
    await attack(phone, 'Warden', 'Kiln', { 'To hit': 2 });
    await landed(phone, 'Miss');
    await tap(phone, 'Close');
    await finishTurns(phone, 'Theo');
    await tap(phone, 'Work it out', 'Next round');
    await expect(phone.getByRole('heading', { name: /^Round 3/ })).toBeVisible();
  });

  const file = await test.step('Invite moves it by file, and closes what is left', async () => {
    await openOptions(phone, 'Invite');
    await tap(phone, 'Move by file');
    const saved = await saveBy(phone, 'Save the file and move');
    await phone.reload();
    await expect(phone.getByRole('heading', { name: 'This game has moved' })).toBeVisible();
    await look(phone, 'site-moved');
    return saved;
  });

  await test.step("on the server it has its whole log, and Theo's phone joins", async () => {
    await phone.goto(club.origin);
    await phone.locator('input[type=file]').setInputFiles(file.path);
    await tap(phone, 'Resume');
    const code = codeOf(phone);
    const theo = await club.phone(`/g/${code}`);
    await tap(theo, /^Theo /);
    await pick(theo, "Blue's roll", 9);
    await expect(button(phone, /^Undo: .*9/)).toBeVisible();

    const { entries } = await club.server.api('GET', `/games/${code}/log?limit=500`);
    const lines = entries.map(({ text }) => text).reverse();
    expect(lines.slice(0, file.lines.length)).toEqual(file.lines);
    const { units, field } = await club.server.api('GET', `/games/${code}`);
    expect(Object.values(units).map(({ condition }) => condition.lostArmor)).toEqual([2, 3]);
    expect(Object.values(field.pieces)).toMatchObject([{ label: 'Woods 1', fire: {} }]);
  });
});

test("the server dies in mid-game, and the game is finished on the host's phone", async ({ club }) => {
  const host = await club.phone();
  await newBattle(host);
  await host.getByRole('switch', { name: /^Keep a copy on this device/ }).tap();
  await expect(host.getByText('The copy is up to date.')).toBeVisible();
  await look(host, 'copy-lobby');
  const code = codeOf(host);
  const theo = await club.phone(`/g/${code}`);
  await tap(theo, /^Theo /);

  await test.step('the laptop dies after the moves', async () => {
    await tap(host, 'Start the battle');
    await pick(host, "Red's roll", 5);
    await pick(theo, "Blue's roll", 9);
    await finishTurns(host, 'Mara');
    await finishTurns(theo, 'Theo');
    await openOptions(host, 'Host tools');
    await expect(host.getByText('The copy is up to date.')).toBeVisible();
    await club.server.stop('SIGKILL');
  });

  await test.step('the host is warned off a reload, saves the file and carries on', async () => {
    await expect(host.getByText(/This device has a copy\. Do not reload/)).toBeVisible();
    await expect(theo.getByText(/has a copy/)).toHaveCount(0);
    await look(host, 'copy-lost');
    await tap(host, 'Use the copy');
    await look(host, 'copy-offer');
    expect((await saveBy(host, 'Save as a file')).lines.at(-1)).toBe('Theo finished moving');
    await tap(host, 'Carry on alone on this device');
    await expect(host.getByText(/cannot open again without the server/)).toBeVisible();
    await look(host, 'copy-carried-on');
    await tap(host, 'Hide this warning', 'Resume');
    await finishTurns(host, 'Mara', 'Theo');
  });

  await test.step('screens that were never opened are there, down to the report', async () => {
    await openExtra(host, 'Bring unit cards');
    await expect(button(host, 'Type one in')).toBeVisible();
    await openOptions(host);
    await tap(host, /^End game/);
    await host.getByRole('dialog').getByRole('button', { name: 'End game' }).tap();
    await expect(host.getByRole('heading', { name: 'Round times' })).toBeVisible();
    await expect(button(host, 'Get a read-only link')).toHaveCount(0);
  });

  await test.step('when the laptop is back, there are two games, each as it was left', async () => {
    await club.server.start();
    await host.goto('/');
    await host.getByRole('link', { name: /On the server as/ }).tap();
    await expect(host.getByText('This game was carried on alone here')).toBeVisible();
    await expect(host.getByRole('heading', { name: /^Round 1.*Combat/ })).toBeVisible();
    await link(host, 'Open that').tap();
    await expect(host.getByRole('heading', { name: 'Round times' })).toBeVisible();
  });
});
