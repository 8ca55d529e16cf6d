import { expect, test } from 'vitest';
import { battle } from '../testing/battle.ts';
import { card, lance } from '../testing/cards.ts';
import { nextTags } from './tags.ts';

const HAMMER = lance('Hammer', 'Lantern', 'Thimble');
const ANVIL = lance('Anvil', 'Barrow', 'Kiln');
const withCards = (options = {}) => battle({ red: [3, 1], blue: [2] }, options).bring('Ana', HAMMER, ANVIL);
const counts = (game, name) => [game.player(name).lances, game.player(name).unmoved];
const forceOf = (game, name) => game.player(name).force.map((each) => `${each.name} ${each.unitIds.length}`);
const mark = (game, moves) => ({
  type: 'markMoves',
  round: game.view.round,
  moves: Object.entries(moves).map(([name, move]) => ({ unitId: game.unit(name).id, move })),
});
const correct = (game, name, change) =>
  game.do({ type: 'correctUnit', unitId: game.unit(name).id, ...change });

test("a player's first cards take the place of their typed count, and later ones add to it", () => {
  const game = withCards();
  expect([game.lastLine, counts(game, 'Ana')]).toEqual(['Ana brought 4 units in 2 lances', [2, 2]]);
  expect(counts(game.bring('Ana', lance('Tongs', 'Midge')), 'Ana')).toEqual([3, 3]);
  expect(Object.values(game.view.units).map(({ tag }) => tag)).toEqual(['A1', 'A2', 'B1', 'B2', 'C1']);
});

test('tags skip I and O, go on past Z, and reuse no tag that is taken', () => {
  const tags = [...'ABCDEFGH'].map((letter) => `${letter}1`);
  expect(nextTags(tags, [], 2)).toEqual(['J1', 'J2']);
  expect(nextTags([...tags, 'B3'], [{ tag: 'B1' }], 2)).toEqual(['B2', 'B4']);
  expect(nextTags([...'ABCDEFGHJKLMNPQRSTUVWXYZ'], [], 1)).toEqual(['AA1']);
});

test('cards brought in mid-Movement keep the turn up, and move no lance twice', () => {
  const game = battle({ red: [2], blue: [2] })
    .initiative(4, 9)
    .finish('Ana', 'Bo')
    .bring('Ana', HAMMER, ANVIL);
  expect(game.playPhase()).toBe('Ana | Bo');
});

test('the count follows the cards when moving by single unit, and cannot be typed below them', () => {
  const game = withCards().do({ type: 'setSettings', moveBy: 'unit' });
  expect([counts(game, 'Ana'), counts(game, 'Bo')]).toEqual([
    [4, 4],
    [1, 1],
  ]);
  expect(game.refusal({ type: 'setLances', playerId: game.player('Ana').id, lances: 3 })).toBe(
    'followsCards',
  );
  expect(counts(game.do({ type: 'removeUnit', unitId: game.unit('Kiln').id }), 'Ana')).toEqual([3, 3]);
});

test('switching between lances and single units in mid-Movement repeats and skips no move, marked or not', () => {
  const switched = (game, moveBy) => counts(game.fork().do({ type: 'setSettings', moveBy }), 'Ana');
  const opened = (moveBy) =>
    battle({ red: [2], blue: [2] }, { settings: { moveBy } })
      .bring('Ana', HAMMER, ANVIL)
      .edit('setLances', 'Bo', { lances: moveBy === 'unit' ? 4 : 2 })
      .initiative(4, 9);

  const byLance = opened('lance');
  expect(switched(byLance, 'unit')).toEqual([4, 4]);
  expect(switched(byLance.finish('Ana'), 'unit')).toEqual([4, 2]);
  expect(switched(byLance.finish('Bo', 'Ana'), 'unit')).toEqual([4, 0]);

  const byUnit = opened('unit');
  byUnit.do(mark(byUnit, { Lantern: { mode: 'ground' } }));
  expect(switched(byUnit.finish('Ana'), 'lance')).toEqual([2, 2]);
  expect(switched(byUnit.finish('Bo', 'Ana'), 'lance')).toEqual([2, 1]);
  expect(switched(byUnit.finish('Bo', 'Ana'), 'lance')).toEqual([2, 1]);
});

test('regrouping in mid-Movement gives no unit a second move, and takes none away', () => {
  const game = battle({ red: [2], blue: [2] })
    .bring('Ana', HAMMER, ANVIL)
    .initiative(4, 9);
  const regrouped = (from, to) =>
    counts(from.do({ type: 'regroupUnit', unitId: game.unit('Lantern').id, ...to }), 'Ana');
  expect(regrouped(game.fork().finish('Ana', 'Bo', 'Ana'), { newLance: 'Tongs' })).toEqual([3, 0]);
  game.do(mark(game, { Lantern: { mode: 'ground' }, Thimble: { mode: 'ground' } })).finish('Ana');
  expect(regrouped(game, { lanceId: game.lance('Anvil').id })).toEqual([2, 1]);
});

test('a lance that is taken out in mid-Movement, with no moves marked, counts as an unmoved one', () => {
  for (const name of ['Hammer', 'Anvil']) {
    const game = withCards().initiative(4, 9).finish('Ana');
    expect(counts(game.do({ type: 'removeLance', lanceId: game.lance(name).id }), 'Ana')).toEqual([1, 0]);
  }
});

test('a lance counts in Movement while it has a unit that can move', () => {
  const game = correct(withCards(), 'Lantern', { condition: { heat: 4 } });
  expect(counts(game.fork().initiative(4, 9), 'Ana')).toEqual([2, 2]);
  correct(game, 'Thimble', { condition: { effects: ['motiveImmobile'] } });
  expect(counts(game.initiative(4, 9), 'Ana')).toEqual([2, 1]);
});

test('a move is marked for a whole lance, and then for the exceptions', () => {
  const game = withCards().initiative(4, 9);
  game.do(mark(game, { Lantern: { mode: 'ground' }, Thimble: { mode: 'ground' } }));
  expect(game.lastLine).toBe("Ana's Hammer moved on the ground");
  game.do(mark(game, { Thimble: { mode: 'still' } }));
  expect([game.unit('Lantern').move, game.unit('Thimble').move]).toEqual([
    { mode: 'ground' },
    { mode: 'still' },
  ]);
  expect(game.refusal(mark(game, { Thimble: { mode: 'jump' } }))).toBe('impossibleMove');
  expect(game.toEnd().nextRound().unit('Lantern').move).toBeUndefined();
});

test('a second charge on one target is allowed, with a warning', () => {
  const game = withCards().bring('Cy', lance('Wall', 'Warden')).initiative(4, 9);
  const charge = { mode: 'ground', charge: { kind: 'charge', targetId: game.unit('Warden').id, inches: 8 } };
  expect(game.do(mark(game, { Lantern: charge })).lastLine).toMatch(
    /declared Charge on Warden \(C1\) from 8"$/,
  );
  expect(game.do(mark(game, { Kiln: charge })).lastLine).toMatch(/the second on that target$/);
});

test('a charge can be declared by whatever could then make it', () => {
  const squad = card('Pickets', { type: 'CI', move: '4"j' });
  const game = withCards().bring('Ana', lance('Foot', squad)).initiative(4, 9);
  const declare = (name, mode, kind) =>
    game.refusal(mark(game, { [name]: { mode, charge: { kind, targetId: null, inches: 2 } } }));
  expect(declare('Kiln', 'minimum', 'charge')).toBe('accepted');
  expect(declare('Kiln', 'sprint', 'charge')).toBe('impossibleMove');
  expect(declare('Kiln', 'ground', 'dfa')).toBe('impossibleMove');
  expect(declare('Pickets', 'jump', 'dfa')).toBe('impossibleMove');
});

test('Give carries the units along, and a lance that has moved keeps its mark', () => {
  const game = withCards().initiative(4, 9);
  game.do(mark(game, { Lantern: { mode: 'ground' }, Thimble: { mode: 'ground' } })).finish('Ana');
  const named = game.fork().give('Ana', 'Bo', 1, { pieceIds: [game.lance('Hammer').id] });
  expect([forceOf(named, 'Bo'), counts(named, 'Bo'), counts(named, 'Ana')]).toEqual([
    ['Hammer 2'],
    [2, 1],
    [1, 1],
  ]);
  game.give('Ana', 'Bo', 1);
  expect([forceOf(game, 'Bo'), counts(game, 'Bo')]).toEqual([['Anvil 2'], [2, 2]]);
  expect(game.view.sides[0].players.map(({ onPaper }) => onPaper)).toEqual([0, 1]);
});

test('giving a single unit splits its lance', () => {
  const game = withCards({ settings: { moveBy: 'unit' } });
  game.give('Ana', 'Bo', 1, { pieceIds: [game.unit('Kiln').id] });
  expect([forceOf(game, 'Ana'), forceOf(game, 'Bo')]).toEqual([['Hammer 2', 'Anvil 1'], ['Anvil 1']]);
});

test('a removal hands the units to the heir, or takes them off the table', () => {
  const game = withCards();
  expect(game.fork().edit('removePlayer', 'Ana', { withLances: true }).view.units).toEqual({});
  expect(forceOf(game.edit('removePlayer', 'Ana', { heirId: game.player('Bo').id }), 'Bo')).toEqual([
    'Hammer 2',
    'Anvil 2',
  ]);
});

test('a correction by hand is logged, and one beyond the card is refused', () => {
  const game = correct(withCards(), 'Kiln', { condition: { lostArmor: 3, effects: ['mp'] } });
  expect(game.lastLine).toBe('Kiln (B2) was corrected by hand: armor 4 → 1 and hits none → MP Hit');
  expect(
    game.refusal({ type: 'correctUnit', unitId: game.unit('Kiln').id, condition: { lostArmor: 5 } }),
  ).toBe('tooMuchDamage');
});

test('a bad card is refused by its field, and so is the 1,001st unit', () => {
  const game = withCards();
  const bring = (...lances) => game.attempt({ type: 'addForce', playerId: game.player('Bo').id, lances });
  expect(bring(lance('Odd', card('Odd', { move: 'fast' }))).message).toMatch(
    /^lances.0.units.0.card.move: must be/,
  );
  expect(bring(lance('Horde', ...Array(997).fill('Midge'))).message).toBe('A game has at most 1,000 units.');
});

test('a reserve is hidden from other sides until it enters, and again if that is undone', () => {
  const game = withCards().bring('Cy', lance('Wall', 'Warden'), {
    ...lance('Ambush', 'Nightjar'),
    reserve: true,
  });
  const toldTo = (as) => JSON.stringify([game.viewAs(as), game.log(as)]);
  const enter = { type: 'editLance', lanceId: game.lance('Ambush').id, reserve: false };
  expect(counts(game, 'Cy')).toEqual([1, 1]);
  expect(toldTo('Cy')).toContain('Nightjar');
  expect(toldTo('Ana') + toldTo('watcher')).not.toMatch(/Nightjar|Ambush/);
  expect(game.refusal(enter, 'Ana')).toBe('noSuchLance');
  expect(
    game.refusal({ type: 'removePlayer', playerId: game.player('Cy').id, withLances: true }, 'Ana'),
  ).toBe('forbidden');

  game.do(enter, 'Cy');
  expect([game.lastLine, game.unit('Nightjar').tag, counts(game, 'Cy')]).toEqual([
    "Cy's Ambush entered the battle",
    'D1',
    [2, 2],
  ]);
  game.undo();
  expect(toldTo('Ana')).not.toMatch(/Nightjar|Ambush/);
});

/** Red's Ana is the host as well. */
function hostedByAna(blue) {
  const game = battle({ red: [1], blue });
  const seat = game.actor.bind(game);
  game.actor = (as) => (as === 'Ana' ? { ...seat(as), host: true } : seat(as));
  return game;
}

/** Blue's Bo has a lance on the table, and perhaps one in reserve. */
function boLeaves(blue, hasReserve, as) {
  const hidden = hasReserve ? [{ ...lance('Ambush', 'Nightjar'), reserve: true }] : [];
  return hostedByAna(blue)
    .bring('Bo', lance('Wall', 'Warden'), ...hidden)
    .edit('removePlayer', 'Bo', { withLances: true }, as);
}

test("an opponent's reserves stay with their side when a host who plays removes them", () => {
  const game = boLeaves([1, 2], true, 'Ana');
  expect(game.lastLine).toBe('Bo left the game with 1 lance; any reserves pass to Cy');
  expect([forceOf(game, 'Cy'), counts(game, 'Cy')]).toEqual([['Ambush 1'], [2, 2]]);
  expect(forceOf(game.undo(), 'Bo')).toEqual(['Wall 1', 'Ambush 1']);
});

test("with a side's last player the reserves leave, and a host who plays is told so", () => {
  const game = boLeaves([1], true, 'Ana');
  expect([game.lastLine, game.unit('Nightjar')]).toEqual([
    'Bo left the game with 1 lance; any reserves leave too',
    undefined,
  ]);
});

test.each([[[1]], [[1, 2]]])('that host sees the same with reserves or without, against %j', (blue) => {
  const seen = (game) => [game.viewAs('Ana'), game.log('Ana')];
  expect(seen(boLeaves(blue, true, 'Ana'))).toEqual(seen(boLeaves(blue, false, 'Ana')));
});

test.each(['host', 'Cy'])('reserves that are shown to %s leave with their player', (as) => {
  const game = boLeaves([1, 2], true, as);
  expect([game.lastLine, game.unit('Nightjar')]).toEqual(['Bo left the game with 1 lance', undefined]);
});

test('a game on paper hears nothing of reserves', () => {
  const game = hostedByAna([1, 1]).edit('removePlayer', 'Bo', { withLances: true }, 'Ana');
  expect(game.lastLine).toBe('Bo left the game with 1 lance');
});

test('a hot card that is edited into a vehicle keeps no heat', () => {
  const game = withCards();
  const unitId = game.unit('Kiln').id;
  game.do({ type: 'correctUnit', unitId, condition: { heat: 3 } });
  game.do({ type: 'editUnit', unitId, card: card('Kiln', { type: 'CV', move: '8"t' }) });
  expect(game.unit('Kiln').condition.heat).toBe(0);
});

test('a mark can finish its turn, and one Undo takes back both', () => {
  const game = withCards().do({ type: 'setSettings', moveBy: 'unit' }).initiative(4, 9);
  const command = { ...mark(game, { Kiln: { mode: 'sprint' } }), turnId: game.turn('Ana').id };
  game.do(command);
  expect(game.lastLine).toBe('Kiln (B2) sprinted; Ana finished moving');
  expect(game.turn('Ana')).toBeUndefined();

  game.undo();
  expect([game.unit('Kiln').move, counts(game, 'Ana')]).toEqual([undefined, [4, 4]]);
  expect([game.refusal(command), game.unit('Kiln').move]).toEqual(['staleTurn', undefined]);
});

test('the log tallies a lance that moved in several ways, and says when a mark is taken away', () => {
  const game = withCards().initiative(4, 9);
  const said = (moves) => game.do(mark(game, moves)).lastLine;
  expect(said({ Lantern: { mode: 'still' }, Thimble: { mode: 'sprint' } })).toBe(
    "Ana's Hammer moved: Stood still, Sprint",
  );
  expect(said({ Lantern: null })).toBe('Lantern (A1) did not move after all');
});

test('a Charge needs its inches only where they decide its damage', () => {
  const game = withCards().initiative(4, 9);
  const charge = mark(game, { Kiln: { mode: 'minimum', charge: { kind: 'charge', targetId: null } } });
  expect(game.refusal(charge)).toBe('impossibleMove');
  game.do({ type: 'setSettings', rules: { chargeDamage: 'byTmm' } }).do(charge);
  expect(game.lastLine).toBe('Kiln (B2) made a minimum move; Kiln (B2) declared Charge');
});
