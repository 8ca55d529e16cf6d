/** Who inside a side is given each lance of a quota. */

interface Rotating {
  players: readonly { id: string }[];
}

export interface Share {
  playerId: string;
  lances: number;
}

export interface Deal {
  /** In the order in which the players were first given a lance. */
  shares: Share[];
  /** Where the rotation goes on. */
  nextUpId: string | null;
}

export function successorOf(side: Rotating, playerId: string): string | null {
  const index = side.players.findIndex(({ id }) => id === playerId);
  return side.players[(index + 1) % side.players.length]?.id ?? null;
}

/**
 * Where the rotation goes on once the player at `from` has moved to `to`. Whoever comes to stand ahead of the one
 * who was next is next instead, or else moving up would put them at the very end of the queue.
 */
export function nextUpAfterMove(
  side: Rotating & { nextUpId: string | null },
  from: number,
  to: number,
): string | null {
  const next = side.players.findIndex(({ id }) => id === side.nextUpId);
  if (to <= next && next < from) return side.players[from]?.id ?? null;
  if (next === from && from < to) return side.players[from + 1]?.id ?? null;
  return side.nextUpId;
}

/** Deals `quota` lances round the side, one at a time from `firstId` (null is the top), to those who can `spare` one. */
export function deal<S extends Rotating>(
  side: S,
  firstId: string | null,
  quota: number,
  spare: (player: S['players'][number]) => number,
): Deal {
  const start = Math.max(
    0,
    side.players.findIndex(({ id }) => id === firstId),
  );
  const hands = [...side.players.slice(start), ...side.players.slice(0, start)].map((player) => ({
    playerId: player.id,
    spare: spare(player),
    lances: 0,
  }));
  let left = quota;
  let nextUpId = firstId;
  while (left > 0 && hands.some((hand) => hand.lances < hand.spare)) {
    for (const hand of hands) {
      if (left === 0 || hand.lances >= hand.spare) continue;
      hand.lances++;
      left--;
      nextUpId = successorOf(side, hand.playerId);
    }
  }
  const shares = hands
    .filter(({ lances }) => lances > 0)
    .map(({ playerId, lances }) => ({ playerId, lances }));
  return { shares, nextUpId };
}
