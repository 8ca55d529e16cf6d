import { expect, test } from 'vitest';
import { lance } from '../testing/cards.ts';
import { fight } from '../testing/scenarioBattle.ts';

const RELIEF = {
  sides: [{ name: 'Raiders' }, { name: 'Garrison', edge: 'north' }],
  arrivals: [{ side: 1, round: 2, name: 'The relief column' }],
};
const arrive = (game, name, fields = {}) => ({
  type: 'addArrival',
  round: 2,
  playerId: game.player(name).id,
  lances: 1,
  ...fields,
});

test('an arrival is announced in its round alone, in the same words with a hidden reserve or without', () => {
  const hiding = fight(RELIEF).bring('Bo', lance('Wall', 'Warden'), {
    ...lance('Ambush', 'Nightjar'),
    reserve: true,
  });
  for (const game of [fight(RELIEF), hiding]) {
    expect(game.round().nextRound().log('Ana').at(-1).text).toBe(
      'Round 2 began; arriving for Blue at the north edge: The relief column',
    );
    expect(game.round().nextRound().lastLine).toBe('Round 3 began');
  }
});

test('a paper player adds it where only the host edits, and two phones add it once', () => {
  const game = fight(RELIEF).do({ type: 'setAccess', hostOnly: true }).round().nextRound();
  expect(game.do(arrive(game, 'Bo'), 'Bo').lastLine).toBe('Bo brought on 1 lance, and now has 3');
  expect(game.refusal(arrive(game, 'Bo'))).toBe('alreadyArrived');
  expect(game.do(arrive(game, 'Bo', { had: 1 })).player('Bo')).toMatchObject({ lances: 4, unmoved: 4 });
  expect(game.undo().undo().refusal(arrive(game, 'Bo'))).toBe('accepted');
});

test('nothing is added for another side, or in another round', () => {
  const game = fight(RELIEF).round();
  expect(game.refusal(arrive(game, 'Bo', { round: 1 }))).toBe('noArrival');
  expect(game.nextRound().refusal(arrive(game, 'Ana'))).toBe('noArrival');
  expect(game.round().nextRound().refusal(arrive(game, 'Bo'))).toBe('wrongMoment');
});
