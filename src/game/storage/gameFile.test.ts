import { expect, test } from 'vitest';
import { LIMITS } from '../engine/limits.ts';
import { advance, NO_GAME } from '../game.ts';
import { fiveAgainstEight } from '../testing/battle.ts';
import { readGameFile } from '../testing/readGameFile.ts';
import { toGameFile } from './gameFile.ts';

const played = () => fiveAgainstEight().wait(30).finish('Ana');
const fileOf = (game) => JSON.parse(JSON.stringify(toGameFile(game.actions)));

function imported(game) {
  game.actions = readGameFile(fileOf(game), game.wait(600).now, game.rollDie);
  game.game = game.actions.reduce(advance, NO_GAME);
  return game;
}

test('an imported game opens paused at its last action, and can be undone', () => {
  const game = imported(played());
  expect(game.view.clock).toMatchObject({ state: 'paused', elapsedMs: 30_000 });
  expect([game.up, game.undo().up]).toEqual(['Cy', 'Ana']);
});

test('an imported game that was over is paused when its end is undone', () => {
  expect(imported(played().do({ type: 'endGame' })).undo().view.clock.state).toBe('paused');
});

test('a full game can be imported again and again', () => {
  const game = played();
  const filler = { ...game.actions.at(-1), undoable: false, events: [] };
  const actions = Array.from(
    { length: LIMITS.actions },
    (_, index) => game.actions[index] ?? { ...filler, seq: index + 1 },
  );
  expect(readGameFile(toGameFile(actions), game.now, game.rollDie).length).toBe(LIMITS.actions);
});

test.each([[null], [[]], [{ lances: [] }]])('%j is not a game file', (input) => {
  expect(readGameFile(input, 0, () => 1).message).toContain('not a Lancecall game file');
});

test.each([
  [{ version: 2 }, 'its actions'],
  [{ version: 2, actions: undefined, log: [] }, 'another layout'],
])('a newer file is refused by name: %j with %s', (change) => {
  const refusal = readGameFile({ ...fileOf(played()), ...change }, 0, () => 1);
  expect(refusal).toMatchObject({ code: 'newerFormat', message: expect.stringContaining('format 2') });
});

test.each([
  ['no actions', (actions) => actions.splice(0), 'holds from 1 to 100,000'],
  ['a missing action', (actions) => actions.splice(1, 1), 'at action 2: Action 3 cannot follow action 1'],
  ['a missing field', (actions) => delete actions[2].at, 'at action 3: at:'],
  ['an unknown event', (actions) => actions[1].events.push({ type: 'nuke' }), 'there is no event "nuke"'],
  [
    'an unknown turn',
    (actions) => Object.assign(actions[3].events[0], { turnId: 't9' }),
    'a turn that does not',
  ],
  ['no turn in Movement', (actions) => actions[3].events.pop(), 'the turns do not fit the phase'],
  [
    'a thousand rounds in one action',
    (actions) => actions[1].events.push(...Array(999).fill({ type: 'roundBegan' })),
    'more rounds than it has actions',
  ],
  ['no sides', (actions) => actions[0].events.splice(3), 'the number of sides is out of range'],
])('a file with %s is refused with the place and the cause', (_fault, damage, cause) => {
  const file = fileOf(played());
  damage(file.actions);
  expect(readGameFile(file, 0, () => 1).message).toContain(cause);
});

test.each(['1', 0, 1.5, undefined])('a version of %j is named as the fault', (version) => {
  expect(readGameFile({ ...fileOf(played()), version }, 0, () => 1).message).toContain('its version must be');
});
