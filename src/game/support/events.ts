import { z } from 'zod';
import { type ShapeOf, whole } from '../../common/schemas.ts';
import { SUPPORT_KINDS, type SupportCard } from '../../rules/support/cards.ts';
import { event, SUBJECT } from '../engine/event.ts';
import { must, sideOf } from '../engine/lookup.ts';
import * as stored from '../engine/stored.ts';
import { existenceOf } from '../roster/footprints.ts';
import { PLAYED_STAGES } from './support.ts';

const { id, newId, name } = stored;

/** The points and the table of cards. */
const SUPPORT_TERMS = 'supportTerms';

function handOf(sideId: string): string {
  return `${sideId}.hand`;
}

const points = z.number().min(0).max(999);
const twoDice = whole(2, 12).optional();
const damage = whole(0, 200).optional();
const card = z.strictObject({
  id,
  name,
  kind: z.enum(SUPPORT_KINDS),
  cost: points,
  needs: twoDice,
  damage,
  outer: damage,
  lightCover: twoDice,
  heavyCover: twoDice,
} satisfies ShapeOf<SupportCard>);
const stage = z.enum(PLAYED_STAGES);

export const supportEvents = {
  supportPointsSet: event(
    { sideId: newId, points },
    {
      apply({ support }, { sideId, points }) {
        if (points > 0) support.points[sideId] = points;
        else delete support.points[sideId];
      },
      footprint: ({ sideId }) => ({ changes: [SUPPORT_TERMS], reads: [`${sideId}.exists`] }),
    },
  ),

  supportCardsSet: event(
    { cards: z.array(card).max(200).nullable() },
    {
      apply({ support }, { cards }) {
        support.cards = cards;
      },
      footprint: () => ({ changes: [SUPPORT_TERMS] }),
    },
  ),

  handChosen: event(
    { sideId: id, hand: z.array(z.strictObject({ cardId: id, hiddenAt: name.optional() })).max(400) },
    {
      apply(battle, { sideId, hand }) {
        sideOf(battle, sideId).hand = hand;
      },
      footprint: ({ sideId }) => ({
        changes: [handOf(sideId)],
        reads: [SUPPORT_TERMS, ...existenceOf(sideId)],
      }),
    },
  ),

  supportPlayed: event(
    {
      playedId: newId,
      sideId: id,
      playerId: id,
      card,
      /** It was the hidden minefield at this place. */
      hiddenAt: name.optional(),
      stage,
      at: name.optional(),
      acrossInches: stored.inches.optional(),
      askedIds: z.array(id).max(stored.STORED_LIMITS.sides),
      askedAtMs: z.number().min(0).optional(),
    },
    {
      apply(
        battle,
        { playedId, sideId, playerId, card, hiddenAt, stage, at, acrossInches, askedIds, askedAtMs },
      ) {
        const side = sideOf(battle, sideId);
        const index =
          side.hand?.findIndex((held) => held.cardId === card.id && held.hiddenAt === hiddenAt) ?? -1;
        if (index >= 0) side.hand?.splice(index, 1);
        battle.support.played[playedId] = {
          sideId,
          playerId,
          round: battle.round,
          card,
          stage,
          askedIds,
          ...(at && { at }),
          ...(acrossInches && { acrossInches }),
          ...(askedAtMs !== undefined && { askedAtMs }),
        };
      },
      // Cards that a side plays do not depend on each other, so any one of them can be undone alone.
      footprint: ({ playedId, sideId, askedIds }) => ({
        changes: [playedId],
        reads: [
          handOf(sideId),
          SUPPORT_TERMS,
          SUBJECT.phase,
          ...[sideId, ...askedIds].map((each) => `${each}.exists`),
        ],
        joins: [playsOf(sideId)],
      }),
    },
  ),

  supportAnswered: event(
    { playedId: newId, sideId: id },
    {
      apply({ support }, { playedId, sideId }) {
        const played = must(support.played[playedId], 'a support card');
        played.askedIds = played.askedIds.filter((each) => each !== sideId);
      },
      footprint: ({ playedId }) => ({ changes: [playedId] }),
    },
  ),

  supportSettled: event(
    { playedId: newId, stage },
    {
      apply({ support }, { playedId, stage }) {
        Object.assign(must(support.played[playedId], 'a support card'), { stage, askedIds: [] });
      },
      footprint: ({ playedId }) => ({ changes: [playedId] }),
    },
  ),
};

/** The group of all the cards that a side has played. */
export function playsOf(sideId: string): string {
  return `${sideId}.supportPlayed`;
}
