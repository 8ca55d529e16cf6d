/** What Play again brings back of Battlefield Support: the points and the table as they are now, and a hand as it was bought. */

import { costOf } from '../../rules/support/cards.ts';
import type { Battle } from '../battle.ts';
import { findSide } from '../engine/lookup.ts';
import { type HeldCard, heldCards, playedCards } from './support.ts';

export interface RematchSupport {
  points: number;
  hand?: HeldCard[];
}

/** All that the side has played goes back into its hand, so one that was bought during play comes along too. */
export function supportAgain(now: Battle, sideId: string, inside: boolean): RematchSupport | undefined {
  const points = now.support.points[sideId];
  if (!points) return undefined;
  const hand = findSide(now, sideId)?.hand;
  if (!inside || !hand) return { points };
  const played = playedCards(now).flatMap((each) => (each.sideId === sideId ? { cardId: each.card.id } : []));
  const cards = heldCards(now, [...played, ...hand]).map(({ card }) => card);
  return costOf(cards) > points ? { points } : { points, hand: cards.map(({ id }) => ({ cardId: id })) };
}
