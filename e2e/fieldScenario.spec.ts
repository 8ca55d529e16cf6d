import { pick, region } from './support/attacks.ts';
import { button, expect, openTab, tap, test } from './support/club.ts';
import { changes, woodland } from './support/field.ts';
import { look } from './support/look.ts';

test('a scenario is written, sketched and saved with fire off, and laid out in another game', async ({
  club,
}) => {
  const game = await woodland(club, { paper: true, fire: false, pieces: [{ terrain: null, label: 'Dish' }] });
  const ana = await game.seat('Ana');
  await openTab(ana, 'Field');
  await tap(ana, 'Add terrain', 'Heavy building', /^Building 1/, 'Edit or remove', '18 military');
  await ana.getByLabel('Label').fill('<b>Depot</b>');
  await tap(ana, 'Save');
  await expect(button(ana, /^<b>Depot/)).toContainText('CF 18');
  await ana.getByText('Give victory points').tap();
  await pick(ana, 'A tap counts', 10);
  await tap(ana, "Red's victory points: more");
  await expect(ana.getByRole('list', { name: 'Victory points' })).toContainText('Red 10 VP');

  await ana.getByRole('link', { name: /^Sketch/ }).tap();
  const sketch = ana.getByRole('img', { name: /^Sketch/ });
  const { width, height } = await sketch.boundingBox();
  await sketch.tap({ position: { x: width / 4, y: height / 4 } });
  await expect(ana.getByText('Tap where <b>Depot</b> is.')).toBeVisible();
  await sketch.tap({ position: { x: width / 2, y: (3 * height) / 4 } });
  await expect(sketch).toHaveAccessibleName('Sketch of the table: Dish, <b>Depot</b>');
  expect((await game.piece('Dish')).at).toEqual({ x: 18, y: 36 });
  await look(ana, 'field-sketch');

  await tap(ana, 'Back');
  await ana.getByRole('link', { name: /^Scenario/ }).tap();
  await ana.getByLabel(/^Notes/).fill('Hold the dish.\nThen leave.');
  await tap(ana, 'Back');
  await expect(ana.getByText('Leave without saving?')).toBeVisible();
  await ana.keyboard.press('Escape');
  await tap(ana, 'Save the notes', 'Round limit: more');
  await expect.poll(game.lastLine).toContain('lasts 1 round');
  await tap(ana, 'Save this scenario', 'Save');
  await look(ana, 'field-scenario');

  const rematch = await woodland(club, { paper: true, fire: false });
  await ana.goto(`/g/${rematch.code}`);
  await tap(ana, /^Ana /);
  await expect(ana.getByText('You are Ana')).toBeVisible();
  await ana.goto(`/g/${rematch.code}/field/scenario`);
  await tap(ana, 'Lay out Cinder Wood');
  await expect(region(ana, 'Scenario notes')).toContainText('The game ends after round 1.');
  expect(await rematch.piece('<b>Depot</b>')).toMatchObject({ tf: 18, at: { x: 36, y: 12 } });
  await look(ana, 'field-laid-out');
  await ana.getByRole('link', { name: 'Rules for fire and terrain' }).tap();
  await expect(ana.getByText('Ultra-heavy jungle').first()).toBeVisible();
});

test('a TV holds a dozen fires, and all that they change', async ({ club }) => {
  const woods = Array.from({ length: 12 }, (_, index) => ({
    terrain: 'heavyWoods',
    at: { x: 8 + 18 * (index % 4), y: 8 + 14 * Math.floor(index / 4) },
  }));
  const game = await woodland(club, {
    paper: true,
    pieces: [...woods, { terrain: null }, { terrain: null }],
  });
  await game.send({ type: 'setWeather', wind: { direction: 'south-west', force: 3 } });
  await game.toMovement();
  for (const number of woods.keys())
    await game.send({
      type: 'correctFire',
      pieceId: (await game.piece(`Woods ${number + 1}`)).id,
      burning: true,
    });
  await game.playUntil('combat');
  const tv = await club.tv(game.code);
  await tv.emulateMedia({ colorScheme: 'light' });
  await expect(tv.getByText('Woods 12 to round 5')).toBeInViewport({ ratio: 1 });
  expect((await tv.getByRole('list', { name: 'Up now' }).boundingBox()).height).toBeGreaterThan(240);
  await look(tv, 'field-tv-crowded');

  await game.playUntil('end');
  await game.send({ type: 'settleFires', round: 1 });
  await expect(changes(tv).getByRole('listitem').nth(11)).toBeInViewport({ ratio: 1 });
  await expect(tv.getByRole('list', { name: 'Latest actions' })).toBeInViewport({ ratio: 1 });
  await look(tv, 'field-tv-crowded-changes');
});
