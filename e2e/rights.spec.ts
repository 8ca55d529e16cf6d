/** Who may do and see what, as each device has it. */
import { button, EXAMPLE, expect, leaveOptions, openOptions, openTab, tap, test } from './support/club.ts';

test('players act for each other until only the host edits, and the host closes and frees the table', async ({
  club,
}) => {
  const game = await club.game();
  await game.toMovement();
  const cy = await game.seat('Cy');
  await tap(cy, 'Start for Ana');
  await openTab(cy, 'Log');
  await expect(cy.getByRole('listitem').first()).toHaveText(/^Ana started moving.*\d:\d\d.* · Cy$/);
  await openTab(cy, 'Turn');

  await game.send({ type: 'setAccess', hostOnly: true });
  await expect(button(cy, 'Done for Ana')).toHaveCount(0);
  await expect(button(cy, 'Undo: Ana started moving')).toBeEnabled();
  await game.finishStep();
  await expect(button(cy, 'Undo: Ana finished moving')).toHaveJSProperty('disabled', true);

  const host = await game.hostPhone();
  await openOptions(host, 'Settings');
  await host.getByRole('switch', { name: /^Closed to newcomers/ }).tap();
  const latecomer = await club.phone(`/g/${game.code}`);
  await expect(latecomer.getByText('The host has closed the table to newcomers.')).toBeVisible();
  await tap(latecomer, 'Just watch');
  await expect(latecomer.getByRole('region', { name: 'Up now' })).toContainText('Cy');
  await expect(button(latecomer, /^(Undo|Start|Done)/)).toHaveCount(0);

  await host.getByRole('switch', { name: /^Closed to newcomers/ }).tap();
  await leaveOptions(host);
  await openOptions(host, 'Host tools');
  await tap(host, 'Free all seats', 'Free them');
  await tap(cy, /^Cy .*free/i);
  await expect(button(cy, 'Starting my turn')).toBeVisible();
});

test("a host, with or without a seat, sees the other side's secret only after Show all", async ({ club }) => {
  const [red, blue] = EXAMPLE.sides;
  const secret = { name: 'Ashen Choir', color: '#7a3fb0' };
  const host = await (await club.game({ ...EXAMPLE, sides: [red, { ...blue, secret }] })).hostPhone();
  await expect(button(host, 'Start the battle')).toBeVisible();
  await expect(button(host, 'Secret of Blue')).toHaveCount(0);
  await host.getByRole('link', { name: 'Take a seat' }).tap();
  await tap(host, /^Ana /);
  await openOptions(host, 'Teams');
  await expect(button(host, 'Edit Blue')).toBeVisible();
  await expect(button(host, 'Secret of Blue')).toHaveCount(0);
  await host.getByRole('switch', { name: /^Show all/ }).tap();
  await tap(host, 'Secret of Blue');
  await expect(host.getByRole('dialog')).toContainText('is really Ashen Choir');
});

test('a bonus, a phase ended early, a round closed over the others, and a round limit', async ({ club }) => {
  const game = await club.game({ ...EXAMPLE, settings: { roundLimit: 2 } });
  await game.send({ type: 'startGame' });
  const ana = await game.seat('Ana');
  await openOptions(ana, 'Teams');
  await tap(ana, 'Edit Red', 'Initiative bonus: more', 'Initiative bonus: more', 'Save');
  await leaveOptions(ana);
  await tap(ana, '7');
  await expect(ana.getByText('7 +2 = 9', { exact: true })).toBeVisible();
  await tap(ana, "Enter Blue's roll", '8');
  await expect(ana.getByRole('region', { name: 'Up now' })).toContainText('Cy');

  await openOptions(ana);
  await tap(ana, 'End Movement early', 'End the phase');
  await expect(ana.getByRole('heading', { level: 1 })).toHaveText('Round 1 · Combat');
  await game.playUntil('end');
  await tap(ana, 'Next round');
  await expect(ana.getByRole('dialog')).toContainText('Not ready yet: Bo, Cy, Di and Ed.');
  await tap(ana, 'Start it anyway');
  await expect(ana.getByRole('heading', { level: 1 })).toHaveText('Round 2 · Initiative');

  await game.toMovement();
  for (const phase of ['movement', 'combat']) await game.send({ type: 'endPhase', round: 2, phase });
  await expect(button(ana, 'End game')).toBeVisible();
});
