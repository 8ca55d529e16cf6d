/** A battle among woods, for the tests of fire. */
import { battle, rollsOf } from './battle.ts';
import { card, lance } from './cards.ts';

export const UNITS = [
  card('Kiln', { damage: '4/4/2', specials: ['HT1/1/-'] }),
  card('Barrow', { type: 'CV', move: '8"t' }),
  card('Pickets', { type: 'CI', move: '2"f' }),
  card('Tender', { type: 'SV', move: '8"w', specials: ['FF', 'SAW'] }),
];

/** Ana has cards, and Bo is on paper. It is round 1's Combat, in a wind to the north-east. */
export function inWoods(force = 1, settings = {}) {
  return battle({ red: [1], blue: [1] }, { settings: { fire: true, ...settings } })
    .bring('Ana', lance('Hammer', ...UNITS))
    .do({ type: 'setWeather', wind: { direction: 'north-east', force } })
    .do({ type: 'addPieces', pieces: [{ terrain: 'lightWoods' }, { terrain: 'heavyWoods' }] })
    .toCombat();
}

export const piece = (game, label) =>
  Object.values(game.view.field.pieces).find((each) => each.label === label);
export const ref = (game, label) => ({ pieceId: piece(game, label).id });
export const light = (game, label, more = {}) =>
  game.do({ type: 'ignite', piece: ref(game, label), deliberate: true, dice: 12, ...more });
export const settle = (game, rolls = {}) =>
  game.toEnd().do({ type: 'settleFires', round: game.view.round, rolls: rollsOf(rolls) });
export const changes = (game) => game.view.field.settled.changes;
export const stalker = (game) => ({ playerId: game.player('Bo').id, paper: { skill: 4 }, name: 'Stalker' });
