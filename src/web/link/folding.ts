/** A host without a seat is sent every side's secrets and reserves. Their screen lies on the table, so it shows them only when asked. */

import { allPlayers } from '../../game/engine/lookup.ts';
import type { View } from '../../game/view.ts';
import type { Seating } from '../../protocol/messages.ts';

export function isFolded({ you }: Seating, { sides }: View): boolean {
  if (!you?.host || you.showAll) return false;
  return !allPlayers({ sides }).some(({ id }) => you.playerIds.includes(id));
}

/**
 * The view without secret identities, reserves and hands, so that no screen can give them away.
 * Secret objectives stay, since their screens ask before they show one.
 */
export function folded(view: View): View {
  const reserves = allPlayers(view).flatMap(({ force }) => force.filter(({ reserve }) => reserve));
  if (reserves.length + Object.keys(view.hands).length === 0 && !view.sides.some(({ secret }) => secret))
    return view;
  const hiddenIds = new Set(reserves.flatMap(({ unitIds }) => unitIds));
  const { outsidersVictory, ...rest } = view;
  return {
    ...rest,
    ...(outsidersVictory && { victory: outsidersVictory }),
    hands: {},
    sides: view.sides.map(({ secret: _secret, players, ...side }) => ({
      ...side,
      players: players.map((player) => ({
        ...player,
        force: player.force.filter(({ reserve }) => !reserve),
      })),
    })),
    units: Object.fromEntries(Object.entries(view.units).filter(([id]) => !hiddenIds.has(id))),
  };
}
