import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Refusal } from '../common/refusal.ts';
import { COMMANDS } from './concerns.ts';
import { parseCommand } from './decide.ts';
import { LIMITS } from './engine/limits.ts';
import { fiveAgainstEight } from './testing/battle.ts';
import { runs } from './testing/randomGame.ts';

const named = (name) => ({ type: 'renamePlayer', playerId: 'p1', name });

test.each([
  [null, 'A command must be a JSON object.'],
  [[], 'A command must be a JSON object.'],
  [{}, 'type: must name a command'],
  [{ type: 'constructor' }, 'there is no command "constructor"'],
  [{ type: 'finishTurn' }, 'turnId: must be an id'],
  [{ type: 'pause', minutes: 5 }, '"minutes"'],
  [{ type: 'setLances', playerId: 'p1', lances: 100 }, 'lances: must be a whole number from 0 to 99'],
  [{ type: 'setLances', playerId: 'p1', lances: 1.5 }, 'lances: must be a whole number'],
  [{ type: 'setLances', playerId: 'p1', lances: '2' }, 'lances: must be a whole number'],
  [{ type: 'setInitiative', round: 1, rolls: { s1: 13 } }, 'rolls.s1: must be'],
  [{ type: 'setReminders', minutes: [0] }, 'from 0.01 to 120 minutes'],
  [{ type: 'setReminders', minutes: [1, 2, 3, 4, 5, 6] }, 'at most 5 reminders'],
  [{ type: 'editSide', sideId: 's1', color: 'red' }, 'color: must be a colour like #aa3300'],
  [named('  '), 'name: must not be empty'],
  [named('a\nb'), 'name: must be one line'],
  [named('x'.repeat(61)), 'name: must be at most 60 characters'],
])('%j is refused with its cause', (input, cause) => {
  expect(parseCommand(input)).toMatchObject({ kind: 'malformed', message: expect.stringContaining(cause) });
});

test.each(['<b>Ana</b>', 'أمل', '龍'.repeat(60), '👩‍👩‍👧'.repeat(60)])(
  'a name stays as it was typed: %#',
  (name) => {
    expect(parseCommand(named(` ${name} `)).name).toBe(name);
  },
);

test('whatever is in its fields, a command is carried out or refused, and never throws', () => {
  const game = fiveAgainstEight();
  const ids = [game.turn('Ana').id, ...game.view.order, ...game.players.map(({ id }) => id)];
  const value = fc.oneof(fc.constantFrom(...ids, '__proto__', 'constructor'), fc.nat(4), fc.jsonValue());
  const commands = Object.entries(COMMANDS).map(([type, { schema }]) =>
    fc.record({
      ...Object.fromEntries(Object.keys(schema.shape).map((key) => [key, value])),
      type: fc.constant(type),
    }),
  );
  const property = fc.property(fc.oneof(...commands), (command) => {
    const fork = game.fork();
    expect(fork.attempt(command) instanceof Refusal).toBe(fork.game === game.game);
  });
  fc.assert(property, runs(1000));
});

test('a game takes no more than its limit of actions', () => {
  const game = fiveAgainstEight();
  game.game = { ...game.game, seq: LIMITS.actions - 1 };
  expect(game.start('Ana').refusal({ type: 'pause' })).toBe('limit');
});
