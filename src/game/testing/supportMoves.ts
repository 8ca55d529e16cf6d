/** Random commands about Battlefield Support. */
import { isAirCard, isCover, SUPPORT_CARDS } from '../../rules/support/cards.ts';
import { allPlayers, findSide } from '../engine/lookup.ts';
import { cardsOf, heldCards, playedCards } from '../support/support.ts';
import type { Chooser, Moves } from './moves.ts';
import { anyUnit, on } from './unitMoves.ts';

export function randomHand({ game, pick, between }: Chooser) {
  return Array.from({ length: between(0, 5) }, () => {
    const { id, kind } = pick(cardsOf(game.battle));
    return {
      cardId: id,
      ...(kind === 'minefield' && between(0, 1) === 0 && { hiddenAt: `Spot ${between(1, 9)}` }),
    };
  });
}

/** A card of some side's hand that `fits`, with a player to play it. */
function held(fits, sideIds?: string[]) {
  return ({ game: { battle }, pick }: Chooser) =>
    pick(
      battle.sides
        .filter(({ id }) => sideIds?.includes(id) ?? true)
        .flatMap(({ hand = [], players }) =>
          heldCards(battle, hand)
            .filter(({ card }) => players.length > 0 && fits(card))
            .map((each) => ({ ...each, playerId: pick(players).id })),
        ),
    );
}

const inCombat = (find) => (c: Chooser) => c.view.phase === 'combat' && find(c);
const inPlay = ({ view, pick }: Chooser) =>
  pick(playedCards(view).filter(({ stage }) => stage === 'declared' || stage === 'laid'));

function rolled(c: Chooser) {
  const unit = anyUnit(c);
  const paper = { playerId: c.pick(allPlayers(c.view))?.id, paper: { type: 'CV' } };
  const target = unit && c.between(0, 2) > 0 ? { unitId: unit.id } : paper;
  return { round: c.view.round, targets: [{ target }], rollRest: true };
}

export const SUPPORT_MOVES: Moves = {
  setSupportPoints: on(
    (c) => c.view.sides,
    2,
    (c, sides) => ({ points: Object.fromEntries(sides.map(({ id }) => [id, c.pick([0, 5, 20, 20, 35])])) }),
  ),
  setSupportCards: on(
    (c) => Object.keys(c.view.support.points).length > 0,
    1,
    (c) => ({
      cards: c.pick([null, SUPPORT_CARDS.rows.slice(c.between(0, 3)).map((card) => ({ ...card, cost: 2 }))]),
    }),
  ),
  chooseSupport: on(
    (c) => c.pick(Object.keys(c.view.support.points)),
    6,
    (c, sideId) => ({ sideId, hand: randomHand(c) }),
  ),
  playSupport: on(inCombat(held((card) => !isCover(card))), 10, (c, { playerId, cardId }) => ({
    playerId,
    cardId,
    ...rolled(c),
  })),
  declareSupport: on(inCombat(held(isAirCard)), 20, ({ view }, { playerId, cardId }) => ({
    round: view.round,
    playerId,
    cardId,
  })),
  answerSupport: on(
    (c) => c.pick(playedCards(c.view).filter(({ askedIds }) => askedIds.length > 0)),
    30,
    (c, { id, askedIds }) => {
      const cover = held(isCover, askedIds)(c);
      return cover
        ? { playedId: id, playerId: cover.playerId, cover: { cardId: cover.cardId, roll: 'roll' } }
        : { playedId: id, playerId: findSide(c.view, c.pick(askedIds)).players[0]?.id };
    },
  ),
  layMinefield: on(
    held(({ kind }) => kind === 'minefield'),
    5,
    (_, { playerId, cardId, hiddenAt }) => ({
      playerId,
      cardId,
      hiddenAt,
    }),
  ),
  rollSupport: on(inPlay, 15, (c, { id }) => ({
    playedId: id,
    withoutAnswer: c.pick([true, false]),
    ...rolled(c),
  })),
  dropSupport: on(inPlay, 4, (_, { id }) => ({ playedId: id })),
};
