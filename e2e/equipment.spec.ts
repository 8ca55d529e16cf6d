import { card, lance } from '../src/game/testing/cards.ts';
import {
  duel,
  group,
  landed,
  lookInBothThemes,
  needs,
  pick,
  region,
  row,
  saidIn,
} from './support/attacks.ts';
import { button, type Club, expect, openTab, tap, test } from './support/club.ts';
import { look } from './support/look.ts';

const troops = (name: string) =>
  card(name, { type: 'BA', move: '6"j', armor: 1, structure: 2, specials: ['CAR4', 'MEC'] });

const RED = lance(
  'Column',
  card('Barrow', { type: 'CV', move: '8"t', specials: ['IT4', 'IF2', 'C3S', 'MDS2'] }),
  card('Beacon', { specials: ['C3M', 'OMNI', 'TAG', 'MHQ5', 'TSM'] }),
  troops('Burrs'),
  troops('Ticks'),
);
const BLUE = lance('Wall', card('Warden', { armor: 9, specials: ['ECM'] }));
const SETUP = {
  name: 'The column',
  sides: [
    { name: 'Red', color: '#c9302c', players: [{ name: 'Ana', lances: 1 }] },
    { name: 'Blue', color: '#2563c9', players: [{ name: 'Bo', lances: 1 }] },
  ],
};

async function battle(club: Club) {
  const game = await duel(club, [[RED], [BLUE]], {}, SETUP);
  const said = saidIn(game);
  return { game, said, phone: await game.seat('Ana', { viewport: { width: 390, height: 760 } }) };
}

test('infantry start mounted, get on and off in the move, and a rider takes a hit', async ({ club }) => {
  const { game, said, phone } = await battle(club);
  await tap(phone, /^Burrs \(A3\)/);
  await look(phone, 'transport-carriers');
  await tap(phone, /^Inside Barrow/);
  await said('Burrs (A3) was put inside Barrow (A1)');
  await lookInBothThemes(phone, 'transport-lobby');

  await game.toMovement();
  await button(phone, /^Dismount/).scrollIntoViewIfNeeded();
  await lookInBothThemes(phone, 'transport-move');
  await tap(phone, 'Mount: Ticks (A4)', /^On Beacon/);
  await said('Ticks (A4) mounted on Beacon (A2)');
  await tap(phone, /^Dismount/);
  await said('Burrs (A3) dismounted from Barrow (A1)');

  await game.playUntil('combat');
  await expect(row(phone, 'Burrs')).toBeVisible();
  await expect(row(phone, 'Ticks')).toHaveCount(0);
  const enemy = await game.seat('Bo');
  await row(enemy, 'Warden').tap();
  await expect(row(enemy, 'Ticks')).toHaveCount(0);
  await look(enemy, 'transport-targets');
  await row(enemy, 'Beacon').tap();
  await pick(enemy, 'To hit', 11);
  await look(enemy, 'transport-rider');
  await pick(enemy, 'Rider hit', 5);
  await said('its rider Ticks (A4) takes 2');
  await look(enemy, 'transport-rider-hit');
  await openTab(phone, 'Units');
  await look(phone, 'transport-list');
  await phone.getByRole('link', { name: /^A2 Beacon/ }).tap();
  await expect(region(phone, 'Transport')).toContainText('Ticks');
  await look(phone, 'transport-card');

  const beacon = Object.values((await game.view()).units).find(({ tag }) => tag === 'A2');
  await game.send({ type: 'correctUnit', unitId: beacon.id, pending: { effects: ['destroyed'] } });
  await game.playUntil('end');
  const tv = await club.tv(game.code);
  await expect(tv.getByText('Take off: A2. Set down: A4')).toBeVisible();
  await look(tv, 'transport-tv');
});

test('a network is edited, TAG marks its target, and the End Phase offers to run hot', async ({ club }) => {
  const { game, said, phone } = await battle(club);
  await tap(phone, /^Networks of Red/);
  await pick(phone, 'Barrow (A1), C3S', 'None');
  await look(phone, 'network-sheet');
  await pick(phone, 'Beacon (A2), C3M', 'None');
  await tap(phone, 'Save the networks');
  await said('The networks of Red are now: none');
  await tap(phone, /^Networks of Red/, 'Go back to what the cards suggest');
  await said('as the cards suggest again');
  await game.send({ type: 'setSettings', initiativeBonuses: true });
  await game.send({ type: 'startGame' });
  await phone.getByText(/^Initiative bonuses Red adds 2/).tap();
  await expect(phone.getByText('Command').first()).toBeVisible();
  await look(phone, 'initiative-bonuses');

  const { round, order } = await game.view();
  await game.send({ type: 'pickOrder', round, order });
  await game.playUntil('combat');
  await row(phone, 'Beacon').tap();
  await row(phone, 'Warden').tap();
  await expect(group(phone, 'C3 friend at').getByRole('button', { name: 'Jammed' })).toBeVisible();
  await look(phone, 'network-aim');
  await pick(phone, 'Kind of attack', 'TAG');
  await look(phone, 'tag-aim');
  await pick(phone, 'To hit', 11);
  await said('marked TAG');
  await landed(phone, 'TAG');
  await look(phone, 'tag-result');
  await row(phone, 'Barrow').tap();
  await expect(row(phone, 'Warden')).toContainText('TAG');
  await row(phone, 'Warden').tap();
  await pick(phone, 'Kind of attack', 'Indirect');
  await needs(phone, 9);
  await look(phone, 'tag-indirect');
  await pick(phone, 'To hit', 9);
  await landed(phone, 'Hit for 2');

  await game.playUntil('end');
  await tap(phone, 'Close');
  await phone.getByText('Beacon (A2) runs hot').tap();
  await said('Beacon (A2) runs hot');
  await look(phone, 'end-choices');
});

test('a phone that is offline counts its own Mount and landing in what it offers next', async ({ club }) => {
  const { game, said, phone } = await battle(club);
  const gull = card('Gull', { type: 'CV', move: '16"v', specials: ['IT4'] });
  const lift = { ...lance('Lift', gull, troops('Fleas')), seats: [{ unit: 1, lance: 0, carrier: 0 }] };
  await game.send({ type: 'addForce', playerId: (await game.view()).sides[0].players[0].id, lances: [lift] });
  await game.toMovement();
  await expect(button(phone, 'Mount: Burrs (A3)')).toBeVisible();
  await phone.context().setOffline(true);

  await tap(phone, 'Mount: Burrs (A3)', /^Inside Barrow/, 'Mount: Ticks (A4)');
  await expect(phone.getByText('Barrow has room for CAR 4, and these need 8.')).toBeVisible();
  await tap(phone, /^On Beacon/, 'Stood still', 'Lift', /Gull/, 'Landed', 'Save the move', /^Dismount/);
  await phone.context().setOffline(false);
  await said('Fleas (C2) dismounted from Gull (C1)');
  const modes = Object.values((await game.view()).units).map(({ move }) => move?.mode);
  expect(modes.slice(0, 4)).toEqual(['still', 'still', 'ground', 'ground']);
});
