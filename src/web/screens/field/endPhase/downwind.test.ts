import { expect, test } from 'vitest';
import { battle } from '../../../../game/testing/battle.ts';
import { candidatesFor } from './downwind.ts';

function offered(at, ...others) {
  const pieces = [{ label: 'Fire', at }, ...others].map((piece) => ({ terrain: 'lightWoods', ...piece }));
  const game = battle({ red: [1], blue: [1] }, { settings: { fire: true } })
    .do({ type: 'setWeather', wind: { direction: 'north', force: 1 } })
    .do({ type: 'addPieces', pieces });
  const [pieceId] = Object.keys(game.view.field.pieces);
  const { field } = game.do({ type: 'correctFire', pieceId, burning: true }).view;
  const { sketched, unknown } = candidatesFor(field, field.pieces[pieceId]);
  return [sketched, unknown].map((list) => list.map(({ label }) => label));
}

test('the sketch suggests what is near and downwind, and leaves what is unplaced as a guess', () => {
  const others = [
    { label: 'Near', at: { x: 22, y: 25 } },
    { label: 'Far', at: { x: 20, y: 40 } },
    { label: 'Upwind', at: { x: 20, y: 16 } },
    { label: 'Dish', terrain: null, at: { x: 20, y: 23 } },
    { label: 'Unplaced' },
  ];
  expect(offered({ x: 20, y: 20 }, ...others)).toEqual([['Near'], ['Unplaced']]);
  expect(offered(null, ...others)).toEqual([[], ['Near', 'Far', 'Upwind', 'Unplaced']]);
});

test('a crowded table is not guessed at', () => {
  expect(offered(null, {}, {}, {}, {}, {})).toEqual([[], []]);
});

test('the piece from which a fire came is not offered as downwind of it', () => {
  const game = battle({ red: [1], blue: [1] }, { settings: { fire: true } }).do({
    type: 'addPieces',
    pieces: ['From', 'Fire', 'Other'].map((label) => ({ terrain: 'lightWoods', label })),
  });
  game.do({ type: 'correctFire', pieceId: Object.keys(game.view.field.pieces)[1], burning: true });
  const field = structuredClone(game.view.field);
  const [from, fire] = Object.values(field.pieces);
  from.downwind[fire.id] = 0;
  expect(candidatesFor(field, fire).unknown.map(({ label }) => label)).toEqual(['Other']);
});
