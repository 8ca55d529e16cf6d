import { expect, test } from 'vitest';
import { battle, fiveAgainstEight } from './testing/battle.ts';

test('one fewer is taken from the count as it is by then', () => {
  const game = fiveAgainstEight().give('Bo', 'Ana', 2).edit('changeLances', 'Ana', { by: -1 });
  expect(game.lastLine).toBe('Ana now has 4 lances (was 5)');
  game.finish('Ana').edit('changeLances', 'Ana', { by: -1, first: 'moved' });
  expect(game.player('Ana')).toMatchObject({ lances: 3, unmoved: 3 });
});

test('a count stays within its bounds', () => {
  const game = fiveAgainstEight();
  const change = (by) => game.refusal({ type: 'changeLances', playerId: game.player('Ana').id, by });
  expect([-4, 97, 0, 0.5, -3].map(change)).toEqual(['tooFew', 'limit', 'malformed', 'malformed', 'accepted']);
});

test('one more victory point is added to the score as it is by then, after the end too', () => {
  const game = fiveAgainstEight();
  const sideId = game.side('Red').id;
  game.do({ type: 'setVictoryPoints', sideId, points: 30 }).do({ type: 'endGame' });
  expect(game.do({ type: 'changeVictoryPoints', sideId, by: 1 }).view.field.victoryPoints[sideId]).toBe(31);
  expect(game.refusal({ type: 'changeVictoryPoints', sideId, by: 99_999 })).toBe('limit');
});

test('two taps on ▲ move two places, and a third is refused', () => {
  const game = fiveAgainstEight();
  const up = { type: 'movePlayer', playerId: game.player('Ed').id, by: -1 };
  expect(game.do(up).do(up).side('Blue').players[0].name).toBe('Ed');
  expect([game.refusal(up), game.refusal({ ...up, position: 1 })]).toEqual(['noSuchPosition', 'malformed']);
});

test.each([{ type: 'pause' }, { type: 'endGame' }, { type: 'endPhase', round: 1, phase: 'movement' }])(
  '$type is refused once a turn has been finished since it was tapped',
  (command) => {
    const game = fiveAgainstEight();
    const late = { ...command, seen: game.view.seq };
    expect(game.start('Ana').give('Cy', 'Di', 1).fork().refusal(late)).toBe('accepted');
    expect(game.finish('Ana').refusal(late)).toBe('playedOn');
    expect(game.fork().refusal({ ...command, seen: game.view.seq })).toBe('accepted');
    expect(game.fork().refusal(command)).toBe('accepted');
    expect(game.undo().refusal(late)).toBe('accepted');
  },
);

test('of two teammates who roll Initiative together, the second is told', () => {
  const game = battle({ red: [1, 1], blue: [1], green: [1] }).do({ type: 'startGame' });
  const seen = game.view.seq;
  const roll = (side, dice) => ({
    type: 'setInitiative',
    round: 1,
    rolls: { [game.side(side).id]: dice },
    seen,
  });
  game.do(roll('Red', 7), 'Ana').do(roll('Blue', 5), 'Cy');
  expect(game.attempt(roll('Red', 9), 'Bo').message).toBe(
    "Ana has entered Red's roll meanwhile, and that one stands.",
  );
  expect(game.refusal({ ...roll('Red', 9), seen: game.view.seq }, 'Bo')).toBe('accepted');
});
