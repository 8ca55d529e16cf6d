import type { Page } from '@playwright/test';
import { button, expect, tap, test } from './support/club.ts';
import { countTaps } from './support/countTaps.ts';
import { look } from './support/look.ts';

const group = (page: Page, name: string) => page.getByRole('group', { name, exact: true });
const answer = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
const unfold = (page: Page, title: string) => page.locator('summary', { hasText: title }).tap();

/** Taps a key in each of the named groups. */
async function pick(page: Page, keys: Record<string, string>) {
  for (const [name, key] of Object.entries(keys)) {
    await group(page, name).getByRole('button', { name: key }).first().tap();
  }
}

async function expectTotal(page: Page, name: string, total: number | string) {
  await expect(button(page, `${name} ${total}: override`)).toBeInViewport({ ratio: 1 });
}

for (const colorScheme of ['dark', 'light']) {
  test.describe(`in the ${colorScheme} theme`, () => {
    test('a usual shot takes four taps, and the next from that attacker fewer', async ({ club }) => {
      const phone = await club.phone('/rules/to-hit', { colorScheme });
      const taps = await countTaps(phone);
      await pick(phone, { Skill: '3', 'Attacker moved': 'Jump', "Target's TMM": '2', Woods: 'Light' });
      await expectTotal(phone, 'To hit', 10);
      expect([await taps(), await phone.evaluate(() => scrollY)]).toEqual([4, 0]);
      await expect(answer(phone, 'To hit')).toContainText(
        '17%Skill 3Medium range +2Jump +2TMM +2Light woods +1',
      );
      await look(phone, `to-hit-${colorScheme}`);

      await tap(phone, 'Roll for me');
      await expect(phone.getByText(/^Rolled ([2-9]: a miss|1[0-2]: a hit)/)).toBeVisible();
      await pick(phone, { 'Roll to hit': '12' });
      await expect(phone.getByText('Rolled 12: a hit, and a critical roll.')).toBeVisible();
      await pick(phone, { 'Roll to hit': '9' });
      await expect(phone.getByText('Rolled 9: a miss by 1.')).toBeInViewport();
      await look(phone, `to-hit-rolled-${colorScheme}`);
      await tap(phone, 'Next attack');
      await expectTotal(phone, 'To hit', 7);

      await phone.reload();
      await pick(phone, { Range: 'Short', "Target's TMM": '1', Smoke: 'Heavy' });
      await expectTotal(phone, 'To hit', 8);
    });

    test('physical attacks give the number, the damage and what the attacker takes', async ({ club }) => {
      const phone = await club.phone('/rules/physical', { colorScheme });
      await pick(phone, { Attack: 'Melee', "Attacker's Size": '3' });
      await expectTotal(phone, 'Damage', 4);
      await pick(phone, { Attack: 'Death From Above', "Target's TMM": '1' });
      await phone.getByLabel('Inches moved').fill('8');
      await expectTotal(phone, 'To hit', 8);
      await expectTotal(phone, 'Damage', 4);
      await expectTotal(phone, 'To the attacker', 3);
      await expect(answer(phone, 'To the attacker')).toContainText('4 on a miss');
      await look(phone, `physical-${colorScheme}`);
      await pick(phone, { 'Attacker moved': 'Ground' });
      await expect(phone.getByText("Death From Above attacks are for 'Mechs that jumped.")).toBeVisible();
      await pick(phone, { Attack: "Anti-'Mech", 'Short damage': '2' });
      await expectTotal(phone, 'Damage', 2);
      await expect(answer(phone, 'Damage')).toContainText('+1 critical roll');
    });

    test('a critical hit takes one tap, and heeds CASE, ENE, IndustrialMechs and motive damage', async ({
      club,
    }) => {
      const phone = await club.phone('/rules/critical', { colorScheme });
      const effect = phone.getByRole('status').filter({ hasText: /./ }).last();
      await tap(phone, '2');
      await expect(effect).toHaveText('Destroyed.');
      await tap(phone, 'CASE');
      await expect(effect).toContainText('1 more damage');
      await look(phone, `critical-${colorScheme}`);
      await tap(phone, 'ENE');
      await expect(effect).toContainText('nothing happens');
      await tap(phone, 'No Move left', '7');
      await expect(effect).toHaveText('No Move left: 1 damage instead.');

      await tap(phone, 'IndustrialMech', 'Start again', '3');
      await expect(phone.getByText('Tap roll 2 of 2')).toBeVisible();
      await tap(phone, '11');
      await expect(effect).toHaveText('Its second: destroyed.');
      await look(phone, `critical-twice-${colorScheme}`);

      await tap(phone, 'Vehicle', 'Motive damage', 'Hover', '10');
      await expect(answer(phone, 'Roll')).toContainText('Major motive damage2D6 10Hover +1');
      await look(phone, `motive-${colorScheme}`);
      await tap(phone, 'Infantry');
      await expect(phone.getByText('Infantry and destroyed units never roll.')).toBeVisible();
    });

    test('a move adds up its stretches, and says what it takes', async ({ club }) => {
      const phone = await club.phone('/rules/move-cost', { colorScheme });
      await tap(phone, 'Light woods', 'Heavy woods', '3');
      await expectTotal(phone, 'Move cost', '9"');
      await expect(phone.getByText('Within its Move, with 1" to spare.')).toBeVisible();
      await look(phone, `move-cost-${colorScheme}`);
      await tap(phone, 'Add a stretch');
      await button(answer(phone, 'Stretch 2'), 'Up or down: more').tap();
      await expectTotal(phone, 'Move cost', '13"');
      await expect(phone.getByText('Only by sprinting (15")')).toBeVisible();
      await unfold(phone, 'Unit');
      await tap(phone, 'Hover');
      await expect(phone.getByText('Heavy woods: this unit cannot enter.')).toBeVisible();
      await look(phone, `move-cost-barred-${colorScheme}`);
    });
  });
}

test('no key is too narrow for its word, even at 320 px', async ({ club }) => {
  const phone = await club.phone('/rules', { viewport: { width: 320, height: 640 } });
  for (const segment of ['to-hit', 'physical', 'critical', 'move-cost']) {
    await phone.goto(`/rules/${segment}`);
    await expect(phone.locator('.calculator')).toBeVisible();
    await look(phone, `${segment}-320`);
    for (const fold of await phone.locator('summary').all()) await fold.tap();
    const overflowing = await phone
      .locator('.calculator button')
      .evaluateAll((keys) =>
        keys.filter((key) => key.scrollWidth > key.clientWidth).map((key) => key.textContent),
      );
    expect(overflowing).toEqual([]);
  }
});

test('an impossible shot says why', async ({ club }) => {
  const phone = await club.phone('/rules/to-hit');
  const why = answer(phone, 'To hit');
  await unfold(phone, 'line of sight');
  await phone.getByLabel('Measured distance').fill('far');
  await expect(phone.getByText('Enter inches, such as 6 or 6.5.')).toBeVisible();
  await phone.getByLabel('Measured distance').fill('42,5');
  await expect(why).toHaveText('Out of range: Long ends at 42".');
  await look(phone, 'to-hit-impossible');
  await pick(phone, { Range: 'Long', Smoke: 'Heavy' });
  await expect(phone.getByLabel('Measured distance')).toHaveValue('');
  await phone.getByLabel('Smoke in between').fill('4');
  await expect(why).toHaveText('No line of sight through 4" of heavy smoke.');
  await unfold(phone, 'Attacker:');
  await tap(phone, 'Shut down');
  await expect(why).toHaveText('A shut-down unit cannot attack.');
  await look(phone, 'to-hit-attacker');
});

test('specials, weather and damage count, and any number can be overridden', async ({ club }) => {
  const phone = await club.phone('/rules/to-hit');
  for (const title of ['Attacker:', 'Target:', 'line of sight', 'Damage and overheat'])
    await unfold(phone, title);
  await phone.getByLabel('All its specials').pressSequentially('ht1/1/-, xyz');
  await expect(phone.getByText('Not counted: XYZ.')).toBeVisible();
  await pick(phone, {
    Weather: 'Rain',
    'Damage at this range': '3',
    Overheat: '1',
    "Target's specials": 'STL',
  });
  await expectTotal(phone, 'To hit', 8);
  await expectTotal(phone, 'Damage', 4);
  await expect(answer(phone, 'Damage')).toContainText('+1 heat');
  await look(phone, 'to-hit-target');

  await tap(phone, 'To hit 8: override', 'To hit: fewer');
  await look(phone, 'to-hit-override');
  await tap(phone, 'Use this number');
  await expect(answer(phone, 'To hit')).toContainText(/58%.*Override −1/);
  await tap(phone, 'To hit 7: override', 'Go by the rules');
  await expectTotal(phone, 'To hit', 8);
});

test('a paper player gets C3, Narc and a munition from the calculator', async ({ club }) => {
  const phone = await club.phone('/rules');
  await phone.locator('summary').first().tap();
  await tap(phone, /^AC, LRM, SRM/);
  await phone.goto('/rules/to-hit');
  await unfold(phone, 'Attacker: heat');
  await phone.getByLabel('All its specials').fill('SRM2/2');
  await unfold(phone, 'Damage and overheat');
  await pick(phone, { 'Damage at this range': '4' });
  await unfold(phone, 'Indirect fire');
  await unfold(phone, 'TAG, Narc');
  await pick(phone, { 'C3 friend at': 'Short', 'On the target': 'Narc' });
  await expectTotal(phone, 'To hit', 4);
  await expectTotal(phone, 'Damage', 5);
  await pick(phone, { Munition: 'Inferno' });
  await expectTotal(phone, 'Damage', 2);
  await expect(answer(phone, 'Damage')).toContainText('+2 heat');
  await look(phone, 'to-hit-equipment');
});

test('artillery scatters and flies off-board, and each kind of air attack has its number', async ({
  club,
}) => {
  const phone = await club.phone('/rules/artillery');
  await look(phone, 'rules-artillery');
  await phone.getByRole('navigation', { name: 'Calculators' }).getByRole('link', { name: 'Artillery' }).tap();
  await expectTotal(phone, 'To hit', 9);
  await look(phone, 'calculator-artillery');
  await pick(phone, { 'To hit': '7', 'Scatter direction': '4' });
  await expect(phone.getByRole('img', { name: 'Scatter: 4" south' })).toBeVisible();
  await look(phone, 'calculator-scatter');
  await pick(phone, { Fire: 'Off-board', Spotter: 'Saw the point' });
  await phone.getByLabel('Distance').fill('100');
  await expectTotal(phone, 'To hit', 10);
  await expect(phone.getByText('It flies for 2 rounds.')).toBeVisible();
  await expect(phone.getByRole('img', { name: /^Scatter/ })).toHaveCount(0);

  await phone.goto('/rules/air-attack');
  await pick(phone, { 'Attacker flies at': 'Middle', "Target's TMM": '2' });
  await expectTotal(phone, 'To hit', 9);
  await look(phone, 'calculator-strike');
  await pick(phone, { 'Work out': 'Strafe' });
  await expect(phone.getByText('A unit strafes only from Low altitude.')).toBeVisible();
  await pick(phone, { 'Attacker flies at': 'Low', "Target's TMM": '1', 'Short damage': '5' });
  await expectTotal(phone, 'To hit', 8);
  await expectTotal(phone, 'Damage to each', 3);
  await look(phone, 'calculator-strafe');
  await pick(phone, {
    'Work out': 'Bomb',
    'Attacker flies at': 'High',
    'To hit': '8',
    'Scatter direction': '3',
  });
  await expect(phone.getByRole('img', { name: 'Scatter: 2" ahead' })).toBeVisible();
  await pick(phone, { 'Work out': 'Ground to air' });
  await expectTotal(phone, 'To hit', 8);
  await pick(phone, { 'Work out': 'Air to air', 'Attacker flies at': 'Low' });
  await tap(phone, 'Tailing');
  await expectTotal(phone, 'To hit', 6);
  await look(phone, 'calculator-dogfight');
  await pick(phone, { 'Work out': 'Control Roll', 'Critical hits': 'Thruster Hit' });
  await expect(answer(phone, 'Control Roll')).toContainText('Skill 4Atmosphere +2Thruster Hit +4');
  await pick(phone, { Altitude: 'High' });
  await phone
    .getByRole('group', { name: 'Control Roll', exact: true })
    .getByRole('button', { name: '9', exact: true })
    .tap();
  await expect(phone.getByText('It drops to Middle altitude')).toBeVisible();
  await look(phone, 'calculator-control');
  for (const page of ['aerospace', 'support']) {
    await phone.goto(`/rules/${page}`);
    await look(phone, `rules-${page}`);
  }
});
