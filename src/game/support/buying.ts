/** Before any card is played: the points, the table of cards, and each side's hand. */

import { z } from 'zod';
import { conflict, type Refusal } from '../../common/refusal.ts';
import { type ShapeOf, whole } from '../../common/schemas.ts';
import { count, list } from '../../common/words.ts';
import { flawInCard, SUPPORT_KINDS, type SupportCard } from '../../rules/support/cards.ts';
import type { Battle } from '../battle.ts';
import { command } from '../engine/command.ts';
import { areDistinct, findSide, NO_SUCH_SIDE } from '../engine/lookup.ts';
import * as valid from '../engine/validation.ts';
import type { Side } from '../roster/state.ts';
import { beginHiddenEdit } from '../units/hiding.ts';
import { playsOf } from './events.ts';
import { findCard, type HeldCard, playedCards, pointsLeft, SUPPORT_LIMITS } from './support.ts';

function halves(most: number): z.ZodNumber {
  const error = `must be from 0 to ${most}, in steps of 0.5`;
  return z.number(error).min(0, error).max(most, error).multipleOf(0.5, error);
}

const twoDice = whole(2, 12).optional();
const damage = whole(0, SUPPORT_LIMITS.damage).optional();
const card = z
  .strictObject({
    id: valid.id.regex(/^[\w-]+$/, 'must be letters, digits and dashes'),
    name: valid.name,
    kind: z.enum(SUPPORT_KINDS),
    cost: halves(SUPPORT_LIMITS.cost),
    needs: twoDice,
    damage,
    outer: damage,
    lightCover: twoDice,
    heavyCover: twoDice,
  } satisfies ShapeOf<SupportCard>)
  .superRefine((card, context) => {
    const message = flawInCard(card);
    if (message) context.addIssue({ code: 'custom', message });
  });

export const NO_SUCH_CARD: Refusal = conflict(
  'noSuchCard',
  "That card is not in this game's table of support cards.",
);

export function refuseOverspent(battle: Battle, side: Side, hand: readonly HeldCard[]): Refusal | undefined {
  const over = -pointsLeft(battle, side.id, hand);
  if (over <= 0) return undefined;
  return conflict(
    'overspent',
    `That hand costs ${count(over, 'point')} more than ${side.name} has. Put a card back.`,
  );
}

export const buyingCommands = {
  /** It is never refused for what a hand costs, which would tell that. A side that is over its points must put cards back. */
  setSupportPoints: command(
    'editor',
    { points: z.record(valid.id, halves(SUPPORT_LIMITS.points)) },
    (play, { points: bySide }) => {
      const clauses: string[] = [];
      for (const [sideId, points] of Object.entries(bySide)) {
        const side = findSide(play.battle, sideId);
        if (!side) return NO_SUCH_SIDE;
        if (points === (play.battle.support.points[sideId] ?? 0)) continue;
        play.emit({ type: 'supportPointsSet', sideId, points });
        clauses.push(`${side.name} has ${points > 0 ? count(points, 'support point') : 'no support points'}`);
      }
      return clauses.length > 0
        ? list(clauses)
        : conflict('noChange', 'The sides have those points already.');
    },
  ),

  /** Null goes back to the rulebook's table. Cards that have been played stay as they were. */
  setSupportCards: command(
    'editor',
    {
      cards: z
        .array(card)
        .min(1, 'must have at least one card')
        .max(SUPPORT_LIMITS.cards, `must be at most ${SUPPORT_LIMITS.cards} cards`)
        .refine((cards) => areDistinct(cards.map(({ id }) => id)), 'must each have an id of their own')
        .refine((cards) => areDistinct(cards.map(({ name }) => name)), 'must each have a name of their own')
        .nullable(),
    },
    (play, { cards }) => {
      if (JSON.stringify(cards) === JSON.stringify(play.battle.support.cards))
        return conflict('noChange', 'The support cards are like that already.');
      play.emit({ type: 'supportCardsSet', cards });
      return cards ? 'The table of support cards was edited' : "The support cards are the rulebook's again";
    },
  ),

  /** All the cards that a side has still to play. The log says when it chose, so a hand cannot be changed unnoticed. */
  chooseSupport: command(
    'insider',
    {
      sideId: valid.id,
      hand: z
        .array(z.strictObject({ cardId: valid.id, hiddenAt: valid.name.optional() }))
        .max(SUPPORT_LIMITS.hand, `must be at most ${SUPPORT_LIMITS.hand} cards`),
    },
    (play, { sideId, hand }) => {
      const { battle } = play;
      const side = findSide(battle, sideId);
      if (!side) return NO_SUCH_SIDE;
      const denied = play.refuseFor({ sideId });
      if (denied) return denied;
      if (!battle.support.points[sideId]) return conflict('noSupport', `${side.name} has no support points.`);
      if (playedCards(battle).some(({ askedIds }) => askedIds.includes(sideId)))
        return conflict('answerFirst', `${side.name} must answer the air card before it changes its hand.`);
      for (const { cardId, hiddenAt } of hand) {
        const card = findCard(battle, cardId);
        if (!card) return NO_SUCH_CARD;
        if (hiddenAt && card.kind !== 'minefield')
          return conflict(
            'notAMinefield',
            `${card.name} is no minefield, so it cannot be hidden on the table.`,
          );
      }
      const overspent = refuseOverspent(battle, side, hand);
      if (overspent) return overspent;
      beginHiddenEdit(play, side);
      play.read(playsOf(sideId));
      play.emit({ type: 'handChosen', sideId, hand });
      return `${side.name} ${side.hand ? 'changed' : 'chose'} its support cards`;
    },
  ),
};
