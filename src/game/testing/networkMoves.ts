/** Random commands about networks, STL and markers. */
import { UNIT_MARKER_NAMES } from '../../rules/unit/markers.ts';
import { networksOf } from '../networks/networks.ts';
import type { Moves } from './moves.ts';
import { anyUnit, on } from './unitMoves.ts';

export const NETWORK_MOVES: Moves = {
  setNetworks: on(
    (c) => anyUnit(c) && c.pick(c.game.battle.sides),
    1,
    (c, side) => {
      const networks = networksOf(c.game.battle, side);
      const stranger = [[{ id: anyUnit(c).id }, { id: anyUnit(c).id }]];
      const shorter = networks.map((links) => links.slice(0, -1));
      return { sideId: side.id, networks: c.pick([null, networks, networks.slice(1), shorter, stranger]) };
    },
  ),
  switchStealth: on(
    (c) => c.pick(Object.values(c.game.battle.units).filter(({ card }) => card.specials.includes('STL'))),
    2,
    (c, { id }) => ({ unitId: id, on: c.pick([true, false]) }),
  ),
  setMarker: on(anyUnit, 1, (c, { id, markers = [] }) => ({
    unitId: id,
    marker: c.pick([...markers, 'shutDown', c.pick(UNIT_MARKER_NAMES)]),
    on: c.pick([true, false]),
  })),
};
