/** What each release kept on a phone. See support/writePhoneFixtures.ts before changing any of it. */
import { copyFileSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { region } from './support/attacks.ts';
import { button, type Club, expect, Game, tap, test } from './support/club.ts';

const FIXTURES = join(import.meta.dirname, 'fixtures');

/** Today's server on that release's database, and a phone with all that it had stored. */
async function upgrade(club: Club, release: string, path: string) {
  const { game, kept } = JSON.parse(readFileSync(join(FIXTURES, release, 'phone.json'), 'utf8'));
  await club.server.dispose();
  mkdirSync(club.server.dataDir);
  copyFileSync(join(FIXTURES, release, 'lancecall.db'), join(club.server.dataDir, 'lancecall.db'));
  await club.server.start();
  const storageState = { cookies: [], origins: [{ ...kept, origin: club.origin }] };
  return { game: new Game(club, game), phone: await club.phone(path, { storageState }) };
}

for (const release of readdirSync(FIXTURES)) {
  test(`the forces and the catalog of ${release} open whole`, async ({ club }) => {
    const { phone } = await upgrade(club, release, '/forces');
    await expect(phone.getByText('3 cards')).toBeVisible();
    await phone.getByRole('link', { name: /^Iron Herons/ }).tap();
    await expect(region(phone, 'Command')).toContainText(/2\sarmor\slost.*Heat\s1.*1\shit.*ARM\sspent/);
    await expect(region(phone, 'Command')).toContainText('Tin Héron TH-1');
    await expect(region(phone, 'Support')).toContainText('Mudlark Tank');
  });

  test(`the seat of ${release} holds, its unsent taps arrive once, and its scenario is laid out`, async ({
    club,
  }) => {
    const { game, phone } = await upgrade(club, release, '/');
    await phone.getByRole('link', { name: /^Cinder Wood/ }).tap();
    await expect(button(phone, 'Undo: Ana finished attacking')).toBeVisible();
    const pieces = async () =>
      Object.values((await game.view()).field.pieces).map(({ label, tf }) => `${label} ${tf}`);
    expect(await pieces()).toEqual(['Dish 58', 'Woods 1 9']);

    const [draft] = JSON.parse(
      await phone.evaluate((key) => localStorage[key], `lancecall.attacks.${game.code}`),
    );
    await phone.goto(`/g/${game.code}/attack/entry/${draft.id}`);
    await expect(region(phone, 'Result')).toContainText('Hit for 2');

    await game.send({ type: 'editScenario', notes: '' });
    await phone.goto(`/g/${game.code}/field/scenario`);
    await tap(phone, 'Lay out Cinder Wood', 'Replace them');
    await expect(region(phone, 'Scenario notes')).toContainText('Hold the dish.');
    expect(await pieces()).toEqual(['Dish 60', 'Woods 1 9']);
  });
}

// The first release had no games on a device, pilots or scenarios with a plan.
for (const release of readdirSync(FIXTURES).filter((name) => name !== '0.1.0')) {
  test(`the game on the device, the pilots and the written scenario of ${release} open whole`, async ({
    club,
  }) => {
    const { phone } = await upgrade(club, release, '/forces');
    await phone.getByRole('link', { name: /^Iron Herons/ }).tap();
    await expect(region(phone, 'Command')).toContainText('Sniper');

    await phone.goto('/scenarios');
    await phone.getByRole('link', { name: /^Our Orders/ }).tap();
    await expect(region(phone, 'Briefing')).toContainText(/The second wave.*A secret objective/s);

    await phone.goto('/');
    await phone.getByRole('link', { name: /^Demo: Raid on Marrow Ridge/ }).tap();
    await expect(phone.getByRole('heading', { level: 1 })).toHaveText('Round 1 · Combat');
    await tap(phone, /^Undo: Bellows BW-9 \(A1\) hit Breakwater BK-7 \(F1\) for 4/);
    await expect(button(phone, 'Undo: Ana started attacking')).toBeVisible();
  });
}
