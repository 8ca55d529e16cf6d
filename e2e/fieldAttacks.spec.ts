import { pick, region, row } from './support/attacks.ts';
import { button, expect, openTab, tap, test } from './support/club.ts';
import { changes, woodland } from './support/field.ts';
import { look } from './support/look.ts';

test('a near miss offers the accidental roll, and units do other work than attacking', async ({ club }) => {
  const game = await woodland(club, { pieces: [{ terrain: 'heavyWoods' }] });
  await game.toMovement();
  await game.playUntil('combat');
  const ana = await game.seat('Ana');

  await row(ana, 'Barrow').tap();
  await tap(ana, /^Bo's unit/, 'Partial cover');
  const needed = Number(await button(ana, /^To hit \d+: override/).textContent());
  await pick(ana, 'To hit', needed - 2);
  await expect(ana.getByText('The shot may start a fire')).toBeVisible();
  await look(ana, 'field-accident');
  await tap(ana, 'Choose what it hits', 'Medium building');
  await pick(ana, 'Ignition', 10);
  await expect
    .poll(game.lastLine)
    .toMatch(/missed .*Building 1 caught fire by accident \(needed 10, rolled 10\)/);
  await tap(ana, 'Undo');
  await expect.poll(() => game.piece('Building 1')).toBeUndefined();
  await pick(ana, 'To hit', needed - 3);
  await expect(region(ana, 'Result')).toContainText('Miss');

  await row(ana, 'Tender').tap();
  await tap(ana, 'Clear woods');
  await ana
    .getByRole('dialog')
    .getByRole('button', { name: /^Woods 1/ })
    .tap();
  await expect.poll(game.lastLine).toContain('cut into Woods 1; TF 6 left');
  await row(ana, 'Kiln').tap();
  await tap(ana, 'Smoke round', '3 heavy');
  await expect.poll(game.lastLine).toBe('Kiln (A1) laid heavy smoke: Smoke 1');

  await openTab(ana, 'Field');
  await tap(ana, /^Woods 1/, 'Set fire and smoke by hand', 'Light it without a roll');
  await tap(ana, /^Woods 1.*Burns/, 'Set fire and smoke by hand', 'Heavy smoke', '4', 'Set the smoke');
  await tap(ana, /^Woods 1.*trailing 4"/, /^Blow it out/, 'Damage of the area attack: fewer');
  await expect(ana.getByText('It takes 4 damage to blow a fire out.')).toBeVisible();
  await tap(ana, 'Damage of the area attack: more', 'Blow it out');
  await expect(button(ana, /^Woods 1/)).toContainText('Out since round 1.');
});

test('inferno and area attacks, and an End Phase with an override, a reload and a shifting wind', async ({
  club,
}) => {
  const game = await woodland(club, { pieces: [{ terrain: 'paved' }, { terrain: 'hardenedBuilding' }] });
  await game.send({ type: 'correctFire', pieceId: (await game.piece('Building 1')).id, burning: true });
  await game.send({ type: 'placeSmoke', launcherDamage: 1 });
  await game.toMovement();
  await game.playUntil('combat');
  const ana = await game.seat('Ana', { colorScheme: 'light', viewport: { width: 360, height: 640 } });

  await row(ana, 'Barrow').tap();
  await tap(ana, /^Paved 1/);
  await expect(region(ana, 'Lighting it')).toContainText('only inferno burns there');
  await pick(ana, 'Munition', 'Inferno');
  await look(ana, 'field-inferno');
  await tap(ana, 'Set it alight');
  await expect.poll(game.lastLine).toContain('Paved 1 was set alight by inferno');

  await row(ana, 'Kiln').tap();
  await tap(ana, /^Building 1/, /^Short/, 'Damage 3: override', 'Damage: more', 'Use this number');
  await ana.getByText('Indirect fire, line of sight, other').tap();
  await tap(ana, /^Area/, 'Apply the hit');
  await expect(region(ana, 'Result')).toContainText('The blast puts the fire out');
  await expect.poll(game.lastLine).toContain('the blast puts the fire out');

  await tap(ana, 'Close');
  await openTab(ana, 'Field');
  await tap(ana, 'Change the weather');
  await ana.getByRole('switch', { name: 'Roll the wind every round' }).tap();
  await tap(ana, 'Set the weather');
  await expect.poll(game.lastLine).toContain('rolled every round');
  await openTab(ana, 'Turn');
  await game.playUntil('end');
  await tap(ana, "I'll do it");
  await tap(ana, 'Enter my own dice', 'Dissipation 10: override', 'Dissipation: fewer', 'Use this number');
  await pick(ana, 'Dissipation', 9);
  await ana.reload();
  await expect(ana.getByText('Smoke 1: The smoke clears.')).toBeVisible();
  await pick(ana, 'Wind direction', 4);
  await pick(ana, 'Wind force', 6);
  await expect(changes(ana)).toContainText('Smoke 1: remove the cloud');
  await expect(changes(ana)).toContainText('Wind: now storm, blowing south');
});

test('on paper a blast damages an inferno fire, a CF is corrected, and the log keeps the changes', async ({
  club,
}) => {
  const pieces = [{ terrain: 'heavyWoods' }, { terrain: null, label: 'Dish', tf: 600 }];
  const game = await woodland(club, { paper: true, pieces });
  await game.toMovement();
  const woods = { pieceId: (await game.piece('Woods 1')).id };
  await game.send({ type: 'ignite', piece: woods, deliberate: true, inferno: true });
  await game.send({ type: 'damagePiece', pieceId: (await game.piece('Dish')).id, damage: 5 });
  const ana = await game.seat('Ana');
  await openTab(ana, 'Field');
  await tap(ana, /^Woods 1.*Burns/, /^Blow it out/);
  await look(ana, 'field-blast');
  await tap(ana, 'Enter the damage');
  await expect.poll(game.lastLine).toBe('A blast of 4 hit Woods 1; TF 5 left');

  await tap(ana, /^Dish/, 'Edit or remove');
  await ana.getByLabel('Before any damage').fill('60');
  await expect(ana.getByLabel('CF', { exact: true })).toHaveValue('55');
  await look(ana, 'field-correct');
  await tap(ana, 'Save');
  await expect.poll(() => game.piece('Dish')).toMatchObject({ tf: 55, start: { tf: 60 } });

  await game.playUntil('end');
  await game.send({ type: 'settleFires', round: 1 });
  await openTab(ana, 'Turn');
  await look(ana, 'field-settled');
  await openTab(ana, 'Log');
  await expect(
    ana.getByRole('listitem').filter({ hasText: 'Woods 1: place heavy smoke over it' }),
  ).toBeVisible();
});

test('Next round does not ask about fires that were worked out while offline', async ({ club }) => {
  const game = await woodland(club, { paper: true, pieces: [{ terrain: 'heavyWoods' }] });
  await game.toMovement();
  await game.send({ type: 'correctFire', pieceId: (await game.piece('Woods 1')).id, burning: true });
  await game.playUntil('end');
  const host = await game.hostPhone();
  const settle = button(host, /^(Work it out|Roll them all)$/);
  await expect(settle).toBeVisible();
  await host.context().setOffline(true);
  await settle.tap();
  await tap(host, 'Next round');
  await expect(host.getByText('2 actions not sent yet')).toBeVisible();
});
