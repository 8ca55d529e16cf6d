/** Battlefield Support in a game: each side's points and hidden hand, and the cards that have been played. */

import { costOf, coverNeeds, SUPPORT_CARDS, type SupportCard } from '../../rules/support/cards.ts';

export const SUPPORT_LIMITS = { points: 200, cards: 60, hand: 100, damage: 20, cost: 50 } as const;

export interface HeldCard {
  cardId: string;
  /** Where a hidden minefield lies, in its side's own words. */
  hiddenAt?: string;
}

/** An air card is `declared` until it is rolled, and a minefield is `laid` until it has dealt damage. */
export const PLAYED_STAGES = ['declared', 'laid', 'spent', 'cancelled'] as const;

export interface PlayedCard {
  sideId: string;
  playerId: string;
  round: number;
  /** As the table of cards had it then. */
  card: SupportCard;
  stage: (typeof PLAYED_STAGES)[number];
  /** What an air card was declared at, or where a minefield lies. */
  at?: string;
  /** A minefield's width. */
  acrossInches?: number;
  /** The sides that have been asked for air cover, and have not answered. */
  askedIds: string[];
  /** When they were asked, in game time. */
  askedAtMs?: number;
}

/** What everyone knows. */
export interface Support {
  /** Null for the rulebook's table. */
  cards: SupportCard[] | null;
  /** By side. A side without any is left out. */
  points: Record<string, number>;
  /** Oldest first. */
  played: Record<string, PlayedCard>;
}

export interface SupportState {
  support: Support;
}

export interface SupportView {
  support: Support & {
    /** The sides that have chosen a hand, which may be an empty one. */
    chosenIds: string[];
  };
  /** By side, for those whose secrets the audience is shown. */
  hands: Record<string, HeldCard[]>;
}

export function cardsOf({ support }: SupportState): readonly SupportCard[] {
  return support.cards ?? SUPPORT_CARDS.rows;
}

export function findCard(game: SupportState, cardId: string): SupportCard | undefined {
  return cardsOf(game).find(({ id }) => id === cardId);
}

/** A card that has been taken out of the table is no longer held. */
export function heldCards(
  game: SupportState,
  hand: readonly HeldCard[],
): (HeldCard & { card: SupportCard })[] {
  return hand.flatMap((held) => {
    const card = findCard(game, held.cardId);
    return card ? { ...held, card } : [];
  });
}

export function playedCards({ support }: SupportState): (PlayedCard & { id: string })[] {
  return Object.entries(support.played).map(([id, played]) => ({ ...played, id }));
}

/** A side's points less those of the cards that it has played. Everyone can work this out. */
export function pointsUnplayed(game: SupportState, sideId: string): number {
  const played = playedCards(game).filter((each) => each.sideId === sideId);
  return Math.max(0, (game.support.points[sideId] ?? 0) - costOf(played.map(({ card }) => card)));
}

/** It is negative when the points have been lowered, or the costs raised, since the hand was chosen. */
export function pointsLeft(game: SupportState, sideId: string, hand: readonly HeldCard[]): number {
  return pointsUnplayed(game, sideId) - costOf(heldCards(game, hand).map(({ card }) => card));
}

/** The sides that are asked for air cover against a card. It goes by what everyone knows, and never by a hand. */
export function sidesToAsk(
  game: SupportState,
  chosenIds: readonly string[],
  sideId: string,
  attack: SupportCard,
): string[] {
  const covers = cardsOf(game).filter((cover) => coverNeeds(cover, attack) !== undefined);
  return chosenIds.filter((id) => {
    const points = pointsUnplayed(game, id);
    return id !== sideId && id in game.support.points && covers.some(({ cost }) => cost <= points);
  });
}
