/** Battlefield Support. It needs no unit cards. */

import type { SupportCard } from '../../rules/support/cards.ts';
import type { Battle } from '../battle.ts';
import type { Concern, Viewing } from '../engine/concern.ts';
import { findSide } from '../engine/lookup.ts';
import { byId, eachOf, shown } from '../engine/shown.ts';
import { buyingCommands } from './buying.ts';
import { supportEvents } from './events.ts';
import { chosenIdsOf, playingCommands } from './playing.ts';
import type { HeldCard, PlayedCard, Support, SupportState, SupportView } from './support.ts';

const initial: SupportState = { support: { cards: null, points: {}, played: {} } };

const shownCard = shown<SupportCard>({
  id: true,
  name: true,
  kind: true,
  cost: true,
  needs: true,
  damage: true,
  outer: true,
  lightCover: true,
  heavyCover: true,
});
const shownSupport = shown<Support>({
  cards: eachOf(shownCard),
  points: byId<number>(),
  played: byId(
    shown<PlayedCard>({
      sideId: true,
      playerId: true,
      round: true,
      card: shownCard,
      stage: true,
      at: true,
      acrossInches: true,
      askedIds: true,
      askedAtMs: true,
    }),
  ),
});
const shownHand = eachOf(shown<HeldCard>({ cardId: true, hiddenAt: true }));

function view({ battle, audience }: Viewing): SupportView {
  const hands = battle.sides.flatMap(({ id, hand }) =>
    hand && audience.includes(id) ? [[id, shownHand(hand)]] : [],
  );
  return {
    support: { ...shownSupport(battle.support), chosenIds: chosenIdsOf(battle) },
    hands: Object.fromEntries(hands),
  };
}

/** A side that leaves takes its points and its cards along, and is asked for no more cover. */
function forgetRemovedSides(battle: Battle): void {
  const { points, played } = battle.support;
  const isThere = (sideId: string): boolean => findSide(battle, sideId) !== undefined;
  for (const sideId of Object.keys(points)) if (!isThere(sideId)) delete points[sideId];
  for (const [id, card] of Object.entries(played)) {
    if (isThere(card.sideId)) card.askedIds = card.askedIds.filter(isThere);
    else delete played[id];
  }
}

function flawIn(battle: Battle): string | undefined {
  const { points, played } = battle.support;
  const sideIds = [
    ...Object.keys(points),
    ...Object.values(played).flatMap((card) => [card.sideId, ...card.askedIds]),
  ];
  return sideIds.every((id) => findSide(battle, id)) ? undefined : 'a support card belongs to no side';
}

export const support = {
  initial,
  commands: { ...buyingCommands, ...playingCommands },
  events: supportEvents,
  after: { sideRemoved: forgetRemovedSides },
  view,
  flawIn,
} satisfies Concern;
