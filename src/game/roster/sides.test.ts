import { expect, test } from 'vitest';
import { battleReport } from '../report/report.ts';
import { battle } from '../testing/battle.ts';
import { lance } from '../testing/cards.ts';
import { steplessSides } from '../turns/queries.ts';

const remove = (game, name) => ({ type: 'removeSide', sideId: game.side(name).id });
const wolf = { name: 'Grey Wolves', color: '#abcdef' };
const seenByWatchers = (game) =>
  JSON.stringify([game.viewAs('watcher'), game.log('watcher'), battleReport(game.game, game.now)]);

function named() {
  const game = battle({ red: [1], blue: [1] });
  const edit = (change) => game.do({ type: 'editSide', sideId: game.view.sides[1].id, ...change });
  edit({ name: wolf.name }).do({
    type: 'addPlayer',
    sideId: game.side(wolf.name).id,
    name: 'Zed',
    lances: 1,
  });
  return { game, edit };
}

test.each([
  ['at once', [{ name: 'Pirates', secret: wolf }]],
  ['secret first', [{ secret: wolf }, { name: 'Pirates' }]],
  ['name first', [{ name: 'Pirates' }, { secret: wolf }]],
])('a cover that is put on during set-up, %s, leaves the earlier name in no line', (_, changes) => {
  const { game, edit } = named();
  for (const change of changes) edit(change);
  expect(seenByWatchers(game)).not.toContain('Wolves');
  game.initiative(4, 9).do({ type: 'rollBack', seq: game.seqOf('Zed joined'), through: game.view.seq });
  expect(seenByWatchers(game.redo())).not.toContain('Wolves');
  expect(game.log('watcher').map(({ text }) => text)).toContain('The battle began');
});

test('a plain renaming, and a cover put on in play, are logged with both names', () => {
  const [plain, late] = [named(), named()];
  const line = 'Grey Wolves is now called Pirates';
  expect(plain.edit({ name: 'Pirates' }).log().at(-1).text).toBe(line);
  late.game.initiative(4, 9);
  expect(late.edit({ name: 'Pirates', secret: wolf }).log().at(-1).text).toBe(line);
});

test('only an empty side can be removed, and two stay', () => {
  const game = battle({ red: [1], blue: [], green: [] });
  expect(['Red', 'Green', 'Blue'].map((name) => game.refusal(remove(game, name)))).toEqual([
    'notEmpty',
    'accepted',
    'limit',
  ]);
  expect(game.undo().view.order).toHaveLength(3);
});

test('a side that someone is about to join is not empty', () => {
  const game = battle({ red: [1], blue: [1], green: [] }).initiative(4, 9);
  game.edit('changeSide', 'Ana', { sideId: game.side('Green').id });
  expect(game.refusal(remove(game, 'Green'))).toBe('notEmpty');
});

test('a removed side leaves the order and the field, and stays in the log and the report', () => {
  const game = battle({ red: [1], blue: [1], green: [1] }, { secrets: { green: 'Herons' } });
  const sideId = game.side('Green').id;
  game.do({ type: 'addPieces', pieces: [{ terrain: null, label: 'Dish', sideId }] }).initiative(4, 9, 11);
  game.do({ type: 'revealSide', sideId }).do({ type: 'changeVictoryPoints', sideId, by: 2 });
  game.edit('removePlayer', 'Cy', { withLances: true }).do({ type: 'removeSide', sideId });
  expect(JSON.stringify(game.view)).not.toContain(`"${sideId}"`);
  expect(game.refusal({ type: 'undo', seq: game.seqOf('Cy left') })).toBe('dependedOn');
  expect(game.log('watcher').at(-2).text).toBe('Cy left the game with 1 lance');
  expect(game.playPhase()).toBe('Ana | Bo');
  expect(battleReport(game.game, game.now).sides.map(({ name }) => name)).toEqual(['Red', 'Blue', 'Herons']);
});

test('the view says which side has no step in this pass', () => {
  const game = battle({ red: [2], blue: [2], green: [1] }).initiative(4, 9, 11);
  const stepless = () => steplessSides(game.view).map(({ name }) => name);
  expect(stepless()).toEqual(['Green']);
  game.finish('Ana', 'Bo');
  expect(stepless()).toEqual([]);
});

test('a side with only a reserve left is not offered the end, and the enemy learns nothing of it', () => {
  const game = battle({ red: [1], blue: [1] }).bring('Bo', { ...lance('Ambush', 'Nightjar'), reserve: true });
  game.initiative(4).toEnd();
  expect(['Bo', 'host', 'Ana'].map((as) => game.viewAs(as).victory?.text)).toEqual([
    undefined,
    undefined,
    'Only Red is left on the table.',
  ]);
});
