import { battle } from '../../game/testing/battle.ts';
import { card, lance } from '../../game/testing/cards.ts';

export const SECRETS = { side: 'Ghost Company', reserve: 'Sleeper' };

/** Before the start: Red (Ana, Bo) against Blue (Cy, Di), who have a secret name and a reserve, among burnable woods. */
export function richBattle(options = {}) {
  const table = battle({ red: [0, 1], blue: [0, 1] }, { secrets: { blue: SECRETS.side }, ...options });
  table.rollDie = () => 3;
  return table
    .do({ type: 'setSettings', name: 'Crête du 龍', fire: true })
    .bring('Ana', lance('Hammer', 'Anvil', 'Tongs'))
    .bring('Cy', lance('Timber', card('Kiln', { specials: ['SAW'] }), 'Adze'))
    .bring('Cy', { ...lance('Ambush', SECRETS.reserve), reserve: true })
    .do({ type: 'addPieces', pieces: [{ terrain: 'lightWoods' }, { terrain: 'lightBuilding' }] });
}

export const firstPiece = ({ view }) => Object.keys(view.field.pieces)[0];

/** Plays on to Combat, and sets the woods alight. */
export function ablaze(table) {
  return table
    .toCombat()
    .do({ type: 'ignite', piece: { pieceId: firstPiece(table) }, deliberate: true, dice: 12 });
}
