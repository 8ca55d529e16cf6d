/** What Play again brings back of Battlefield Support: the points and the table as they are now, and a hand as it was bought. */

import { costOf } from '../../rules/support/cards.ts';
import type { Battle } from '../battle.ts';
import type { Side } from '../roster/state.ts';
import { type HeldCard, heldCards, playedCards } from './support.ts';

export interface RematchSupport {
  points: number;
  hand?: HeldCard[];
}

/** `side` is as it was when the battle `began`. Its minefields go back into its hand, since the next table is another. */
export function supportAgain(
  now: Battle,
  began: Battle,
  side: Side,
  inside: boolean,
): RematchSupport | undefined {
  const points = now.support.points[side.id];
  if (!points) return undefined;
  if (!inside || !side.hand) return { points };
  const laid = playedCards(began).flatMap(({ sideId, card }) =>
    sideId === side.id ? { cardId: card.id } : [],
  );
  const cards = heldCards(now, [...side.hand, ...laid]).map(({ card }) => card);
  return costOf(cards) > points ? { points } : { points, hand: cards.map(({ id }) => ({ cardId: id })) };
}
