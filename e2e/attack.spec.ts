import type { Page } from '@playwright/test';
import { card, lance } from '../src/game/testing/cards.ts';
import { duel, group, landed, lookInBothThemes, needs, pick, region, row } from './support/attacks.ts';
import { button, type Club, expect, type Game, tap, test } from './support/club.ts';
import { look } from './support/look.ts';

/** Red: Ana with cards. Blue: Bo with cards, and Cy on paper. Every card has TMM 2, so a Medium shot needs 8. */
async function skirmish(club: Club, { rules = undefined, more = [] } = {}) {
  const hammer = lance(
    'Hammer',
    card('Lantern', { overheat: 2, damage: '2/2/0', specials: ['IF1', 'REAR1/1/-'] }),
    card('Kiln', { damage: '5/5/2' }),
    card('Thimble', { damage: '1/0*/0', move: '10"j' }),
  );
  const wall = lance('Wall', card('Warden', { size: 3 }), card('Barrow', { type: 'CV', move: '10"t' }));
  const game = await duel(club, [[hammer], [wall, ...more]], { rules });
  await game.toMovement();
  await game.playUntil('combat');

  const unit = async (name: string) =>
    Object.values<{ id; card; pending; combat }>((await game.view()).units).find(
      ({ card }) => card.name === name,
    );
  const party = async (name: string) => ({ unitId: (await unit(name)).id });
  return Object.assign(game, {
    unit,
    async open(phone: Page, how: string, name: string) {
      await phone.goto(`/g/${game.code}/attack/${how}/${(await unit(name)).id}`);
    },
    async shoot(attacker: string, target: string, toHit: number) {
      const ends = { attacker: await party(attacker), target: await party(target) };
      await game.send({
        type: 'attack',
        round: 1,
        ...ends,
        attack: {},
        rolls: [{ purpose: 'toHit', total: toHit }],
      });
    },
    /** The attacks that stand, oldest first. */
    async attacks() {
      const { entries } = await club.server.api('GET', `/games/${game.code}/log`);
      const standing = entries.filter(
        ({ text, undone }) => !undone && /^[^:]* (hit|missed|took \d+) /.test(text),
      );
      return standing
        .map(({ text }) => text)
        .filter((text) => !/^Und/.test(text))
        .reverse();
    },
  });
}

/** Ana's phone, with her turn under way. From its next page load, a test can lose what it hears. */
async function onBadWifi(game: Game) {
  const ana = await game.seat('Ana');
  await tap(ana, 'Starting my turn');
  await expect(ana.getByText(/^Undo: Ana started/)).toBeVisible();
  const wifi = { deaf: false };
  await ana.routeWebSocket(/\/live$/, (socket) => {
    const server = socket.connectToServer();
    server.onMessage((message) => wifi.deaf || socket.send(message));
  });
  return { ana, wifi };
}

test('a hit asks for each roll that is due, and the last one sends it', async ({ club }) => {
  const game = await skirmish(club);
  const ana = await game.seat('Ana');
  await game.open(ana, 'from', 'Kiln');
  await expect(ana.getByRole('heading', { level: 3 })).toHaveText([/Bo · Wall/, /Cy/]);
  await lookInBothThemes(ana, 'attack-targets');
  await row(ana, 'Barrow').tap();
  await needs(ana, 8);
  await expect(region(ana, 'To hit')).toContainText(/42%.*Skill 4.*Medium range \+2.*TMM \+2/);
  await lookInBothThemes(ana, 'attack-aim');

  await pick(ana, 'To hit', 11);
  await tap(ana, 'Take back the 11');
  await pick(ana, 'To hit', 9);
  await pick(ana, 'Critical hit', 6);
  await expect(ana.getByRole('list', { name: 'Rolls' })).toContainText(/9.*Hit\. 5 damage.*6.*Critical hit/);
  await lookInBothThemes(ana, 'attack-rolls');
  expect(await game.attacks()).toEqual([]);
  await pick(ana, 'Motive damage', 9);
  await landed(ana, 'Hit for 5');
  await lookInBothThemes(ana, 'attack-result');
  expect(await game.attacks()).toEqual([
    expect.stringMatching(/^Kiln \(A2\) hit Barrow \(B2\) for 5 .*critical 6.*motive 9/),
  ]);
  expect((await game.attacks())[0]).toContain('a roll of 11 was taken back');

  await test.step('Undo takes back this attack alone, and asks for its last roll again', async () => {
    await game.shoot('Warden', 'Thimble', 2);
    await tap(ana, 'Undo');
    await pick(ana, 'Motive damage', 'Roll for me');
    await landed(ana, 'app dice');
    expect(await game.attacks()).toEqual([
      expect.stringContaining('Warden (B1) missed'),
      expect.stringContaining('app dice'),
    ]);
  });

  await test.step('the next attacker is one tap away', async () => {
    await expect(region(ana, 'Next attacker')).toContainText('2 to go');
    await row(ana, 'Thimble').tap();
    await row(ana, 'Barrow').tap();
    await pick(ana, 'To hit', 11);
    await pick(ana, 'Minimal damage', 3);
    await landed(ana, 'Hit for 0');
  });

  await test.step('the roll of an attack that is given up is logged with the next, and the last attack offers Done', async () => {
    await row(ana, 'Lantern').tap();
    await row(ana, 'Warden').tap();
    await pick(ana, 'To hit', 12);
    await ana.goto(`/g/${game.code}`);
    await tap(ana, /^Discard: Lantern/);
    await row(ana, 'Lantern').tap();
    await row(ana, 'Warden').tap();
    await pick(ana, 'To hit', 3);
    await landed(ana, 'Miss');
    expect((await game.attacks()).at(-1)).toContain('rolled 3); a roll of 12 was taken back');
    await tap(ana, 'Done');
    await expect(ana.getByText('Undo: Ana finished attacking')).toBeVisible();
  });
});

test('the situation changes the number, which can be overridden, and an impossible attack says why', async ({
  club,
}) => {
  const game = await skirmish(club);
  const ana = await game.seat('Ana');
  await game.open(ana, 'from', 'Lantern');
  await row(ana, 'Warden').tap();
  await tap(ana, /^Long to/);
  await expect(ana.getByText('This unit has no damage at Long range.')).toBeVisible();
  await expect(group(ana, 'To hit')).toHaveCount(0);
  await look(ana, 'attack-impossible');
  await expect(group(ana, 'Kind of attack').getByRole('button')).toHaveText([
    'Weapons',
    'Indirect',
    'REAR',
    'Physical',
    'Charge',
  ]);
  await pick(ana, 'Kind of attack', 'Indirect');
  await needs(ana, 11);
  await tap(ana, /^Short to/);
  await pick(ana, 'Kind of attack', 'REAR');
  await needs(ana, 7);
  await pick(ana, 'Kind of attack', 'Weapons');
  await ana.getByText('Indirect fire, line of sight, other').tap();
  await pick(ana, 'Smoke', 'Heavy');
  await expect(region(ana, 'To hit')).toContainText(/smoke \+2/i);
  await pick(ana, 'Smoke', 'None');
  await ana.getByText('Target moved:').tap();
  await pick(ana, 'For this attack', 'Still');
  await needs(ana, 4);
  await pick(ana, 'Overheat', 2);
  await tap(ana, 'Rear hit', 'Damage 5: override', 'Damage: fewer', 'Use this number');
  await tap(ana, 'To hit 4: override', 'To hit: more', 'Use this number');
  await pick(ana, 'To hit', 5);
  await landed(ana, 'Hit for 4');
  expect(await game.attacks()).toEqual([
    'Lantern (A1) hit Warden (B1) for 4 (needed 5 by override, rolled 5, damage by override, overheat 2)',
  ]);

  await game.open(ana, 'from', 'Lantern');
  await row(ana, 'Warden').tap();
  await expect(ana.getByText('This unit has already attacked in this round.')).toBeVisible();
});

test('a declared Death From Above is preselected, hurts its maker, and warns of a second charge', async ({
  club,
}) => {
  const game = await skirmish(club);
  const thimble = (await game.unit('Thimble')).id;
  const charge = { kind: 'dfa', targetId: (await game.unit('Warden')).id, inches: 8 };
  await game.send({
    type: 'markMoves',
    round: 1,
    moves: [{ unitId: thimble, move: { mode: 'jump', charge } }],
  });
  await game.send({ type: 'takeDamage', unitId: thimble, damage: 3 });
  const ana = await game.seat('Ana');
  await game.open(ana, 'from', 'Thimble');
  await expect(button(ana, 'Death From Above')).toHaveAttribute('aria-pressed', 'true');
  await look(ana, 'attack-from-above');
  await pick(ana, 'To hit', 10);
  await expect(ana.getByRole('heading', { name: 'Critical hit on the attacker' })).toBeVisible();
  await pick(ana, 'Critical hit', 5);
  await landed(ana, 'Hit for 3');
  expect((await game.unit('Thimble')).pending).toMatchObject({ armor: 4, structure: 1 });

  await row(ana, 'Kiln').tap();
  await row(ana, 'Warden').tap();
  await pick(ana, 'Kind of attack', 'Charge');
  await expect(ana.getByText(/only one Charge or Death From Above/)).toBeVisible();
});

for (const [variableDamage, rolls] of [
  ['damageRolls', { 'To hit': 9, 'Damage (1 of 2)': 5, 'Damage (2 of 2)': 2 }],
  ['attackRolls', { 'How many hit?': 1 }],
] as const) {
  test(`variable damage by ${variableDamage} counts a roll for each point`, async ({ club }) => {
    const game = await skirmish(club, { rules: { variableDamage } });
    const ana = await game.seat('Ana');
    await game.open(ana, 'from', 'Lantern');
    await row(ana, 'Warden').tap();
    for (const [label, total] of Object.entries(rolls)) await pick(ana, label, total);
    await landed(ana, 'Hit for 1');
    expect((await game.unit('Warden')).pending.armor).toBe(1);
  });
}

test('against or from a paper unit, the missing half is typed in', async ({ club }) => {
  const game = await skirmish(club);
  const ana = await game.seat('Ana');
  await game.open(ana, 'from', 'Kiln');
  await tap(ana, /^Cy's unit/);
  await pick(ana, "Target's TMM", 1);
  await ana.getByLabel("Target's name").fill('Strider');
  await needs(ana, 7);
  await pick(ana, 'To hit', 7);
  await landed(ana, "To mark on Cy's StriderMark 5 damage. Make 1 critical roll if structure was damaged.");
  await lookInBothThemes(ana, 'attack-on-paper');

  await game.open(ana, 'at', 'Lantern');
  await expect(ana.getByText("Enter the attacker's damage value for this range.")).toBeVisible();
  await pick(ana, 'Damage at this range', 3);
  await pick(ana, 'Skill', 3);
  await needs(ana, 7);
  await look(ana, 'attack-from-paper');
  await pick(ana, 'To hit', 7);
  await landed(ana, 'Hit for 3');
  expect((await game.attacks()).at(-1)).toBe("Cy's unit hit Lantern (A1) for 3 (needed 7, rolled 7)");
});

test('plain damage prompts the same rolls', async ({ club }) => {
  const game = await skirmish(club);
  const bo = await game.seat('Bo');
  await game.open(bo, 'damage', 'Warden');
  await pick(bo, 'Damage', 3);
  await look(bo, 'take-damage');
  await tap(bo, 'Take 3 damage');
  await landed(bo, '3 damage');
  await game.open(bo, 'damage', 'Barrow');
  await pick(bo, 'Damage', 5);
  await lookInBothThemes(bo, 'take-damage-roll');
  await pick(bo, 'Critical hit', 6);
  await pick(bo, 'Motive damage', 9);
  await landed(bo, '5 damage');
  expect(await game.attacks()).toEqual([
    'Warden (B1) took 3 damage',
    expect.stringMatching(/took 5 damage; critical 6.*motive 9/),
  ]);
});

test("when someone else's hit gets in first, the roll that is now due is asked for", async ({ club }) => {
  const game = await skirmish(club);
  const { ana, wifi } = await onBadWifi(game);
  await game.open(ana, 'from', 'Lantern');
  await row(ana, 'Warden').tap();
  wifi.deaf = true;
  await game.send({ type: 'takeDamage', unitId: (await game.unit('Warden')).id, damage: 3 });
  await pick(ana, 'To hit', 9);
  await expect(ana.getByText('Sending…')).toBeVisible();
  wifi.deaf = false;
  await ana.reload();
  await expect(ana.getByText('Things have changed: one more roll is due.')).toBeVisible();
  await look(ana, 'attack-roll-now-due');
  await pick(ana, 'Critical hit', 6);
  await landed(ana, 'Weapon Hit');
  expect((await game.attacks()).slice(1)).toEqual([
    'Lantern (A1) hit Warden (B1) for 2 (needed 8, rolled 9); critical 6: Weapon Hit',
  ]);
});

test('an attack survives a reload, goes once whatever the connection does, and ends with the round', async ({
  club,
}) => {
  const game = await skirmish(club);
  const { ana, wifi } = await onBadWifi(game);
  await game.open(ana, 'from', 'Kiln');
  await row(ana, 'Warden').tap();
  await pick(ana, 'To hit', 9);
  await ana.reload();

  await test.step('the answer to the last roll is lost', async () => {
    await expect(button(ana, 'Take back the 9')).toBeVisible();
    wifi.deaf = true;
    await pick(ana, 'Critical hit', 6);
    await expect.poll(game.attacks).toHaveLength(1);
    await game.shoot('Barrow', 'Kiln', 2);
    wifi.deaf = false;
    await ana.reload();
    await landed(ana, 'Hit for 5');
    expect(await game.attacks()).toHaveLength(2);
  });

  await test.step('two attacks are made while the server is away', async () => {
    await club.server.stop();
    for (const attacker of ['Lantern', 'Thimble']) {
      await row(ana, attacker).tap();
      await row(ana, 'Barrow').tap();
      await pick(ana, 'To hit', 3);
      await expect(ana.getByText('Not sent yet.', { exact: false }).last()).toBeVisible();
    }
    await expect(region(ana, 'Next attacker')).toContainText('All done');
    await look(ana, 'attack-offline');
    await club.server.start();
    await ana.reload();
    await landed(ana, 'Miss');
    expect((await game.attacks()).slice(2)).toEqual([
      expect.stringContaining('Lantern (A1) missed'),
      expect.stringContaining('Thimble (A3) missed'),
    ]);
  });

  await test.step('a half-finished one is gone in the next round', async () => {
    await game.open(ana, 'from', 'Kiln');
    await row(ana, 'Barrow').tap();
    await pick(ana, 'To hit', 9);
    await ana.goto(`/g/${game.code}/attack`);
    await expect(ana.getByText('Unfinished: Kiln (A2) → Barrow (B2)')).toBeVisible();
    await look(ana, 'attack-attackers');
    await game.playUntil('end');
    await game.send({ type: 'nextRound', round: 1 });
    await expect(ana.getByText(/^Unfinished/)).toHaveCount(0);
  });
});

test('a target among 150 units is found by its tag', async ({ club }) => {
  const more = Array.from({ length: 29 }, (_, index) =>
    lance(`Line ${index + 1}`, ...Array(5).fill('Picket')),
  );
  const game = await skirmish(club, { more });
  const ana = await game.seat('Ana');
  await game.open(ana, 'from', 'Kiln');
  await ana.getByLabel('Search targets').fill('k3');
  await expect(ana.getByRole('button', { name: /Picket/ })).toHaveCount(1);
  await ana.getByLabel('Search targets').press('Enter');
  await expect(button(ana, 'Target: Picket (K3). Change')).toBeVisible();
  await ana.setViewportSize({ width: 1024, height: 768 });
  await look(ana, 'attack-tablet');
  await ana.setViewportSize({ width: 320, height: 568 });
  await look(ana, 'attack-small');
});
