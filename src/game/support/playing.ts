/** Playing a card from a hand, answering it with air cover, and rolling for it. */

import { z } from 'zod';
import { conflict, Refusal } from '../../common/refusal.ts';
import { whole } from '../../common/schemas.ts';
import { list } from '../../common/words.ts';
import {
  coverNeeds,
  isAirCard,
  isCover,
  minefieldInches,
  type SupportCard,
  supportNumber,
  supportWeapon,
} from '../../rules/support/cards.ts';
import { describeNeeded, override } from '../../rules/working.ts';
import type { ToldAttack } from '../area/describe.ts';
import { areaFields } from '../area/schemas.ts';
import { type Caught, labelOfParty } from '../area/shot.ts';
import { playerAttacking, refuseOutsideCombat, refuseToEnter, strikeArea } from '../area/strike.ts';
import type { Battle } from '../battle.ts';
import { clockOf } from '../clock/time.ts';
import { command } from '../engine/command.ts';
import {
  findPlayer,
  NO_SUCH_PLAYER,
  type Place,
  playerOrStandIn,
  sideNames,
  sideOf,
} from '../engine/lookup.ts';
import type { Play } from '../engine/play.ts';
import * as valid from '../engine/validation.ts';
import type { Side } from '../roster/state.ts';
import { findUnit } from '../units/unit.ts';
import { NO_SUCH_CARD, refuseOverspent } from './buying.ts';
import { isOutOfReach } from './reach.ts';
import { findCard, type HeldCard, type PlayedCard, sidesToAsk } from './support.ts';

const IS_PLAY = { resumes: true } as const;

/** The number, where the table has set another than the card's. */
const needs = whole(2, 12).optional();

export function chosenIdsOf({ sides }: Battle): string[] {
  return sides.flatMap(({ id, hand }) => (hand ? id : []));
}

/** The sender's right is checked first, so that no outsider hears whether the card is there. */
function cardInHand(play: Play, side: Side, { cardId, hiddenAt }: HeldCard): SupportCard | Refusal {
  const denied = play.refuseFor({ sideId: side.id });
  if (denied) return denied;
  const card = findCard(play.battle, cardId);
  if (!card) return NO_SUCH_CARD;
  const { hand = [] } = side;
  if (!hand.some((held) => held.cardId === cardId && held.hiddenAt === hiddenAt))
    return conflict('notInHand', `${side.name} holds no such card to play. A teammate may have played it.`);
  return refuseOverspent(play.battle, side, hand) ?? card;
}

function heldBy(
  play: Play,
  playerId: string,
  held: HeldCard,
): (Place<Side> & { card: SupportCard }) | Refusal {
  const place = findPlayer(play.battle, playerId);
  if (!place) return NO_SUCH_PLAYER;
  const card = cardInHand(play, place.side, held);
  if (card instanceof Refusal) return card;
  play.actAs(playerId);
  return { ...place, card };
}

function putDown(
  play: Play,
  played: Omit<PlayedCard, 'round' | 'askedIds'> & { askedIds?: string[]; hiddenAt?: string },
): void {
  play.emit({ type: 'supportPlayed', playedId: play.newId('b'), askedIds: [], ...played });
}

/** An air card that is still to be rolled, or a minefield that still lies on the table. */
function inPlay(play: Play, playedId: string): PlayedCard | Refusal {
  const { played: all } = play.battle.support;
  const played = Object.hasOwn(all, playedId) ? all[playedId] : undefined;
  if (!played) return conflict('noSuchCard', 'That support card has been taken back.');
  const { name } = played.card;
  if (played.stage === 'cancelled') return conflict('cardSettled', `Air cover has cancelled that ${name}.`);
  if (played.stage === 'spent')
    return conflict('cardSettled', `That ${name} has been rolled or given up meanwhile. Undo that first.`);
  play.read(playedId);
  return played;
}

function attackWith(
  card: SupportCard,
  deed: string,
  sent: { needs?: number; targets?: Caught[] },
): ToldAttack {
  const number = override(supportNumber(card), sent.needs);
  return { deed, weapon: supportWeapon(card), number, targets: sent.targets ?? [] };
}

function refuseOutOfReach(
  { battle }: Play,
  card: SupportCard,
  targets: readonly Caught[] = [],
): Refusal | undefined {
  // A unit in reserve is refused later, just as one that does not exist.
  const isHidden = ({ target }: Caught): boolean =>
    'unitId' in target && findUnit(battle, target.unitId)?.lance.reserve === true;
  const safe = targets.find((each) => !isHidden(each) && isOutOfReach(battle, card, each.target));
  return safe && conflict('outOfReach', `${card.name} does not reach ${labelOfParty(battle, safe.target)}.`);
}

export const playingCommands = {
  /** Artillery, or an air card that no side can answer: played and rolled in one action. */
  playSupport: command(
    'insider',
    { playerId: valid.id, cardId: valid.id, needs, ...areaFields },
    (play, sent) => {
      const held = refuseOutsideCombat(play, sent) ?? heldBy(play, sent.playerId, { cardId: sent.cardId });
      if (held instanceof Refusal) return held;
      const { side, player, card } = held;
      if (isCover(card)) return conflict('wrongCard', `${card.name} only answers an enemy's air card.`);
      if (card.kind === 'minefield') return conflict('wrongCard', `${card.name} must be laid first.`);
      const asked = sidesToAsk(play.battle, chosenIdsOf(play.battle), side.id, card);
      if (asked.length > 0)
        return conflict(
          'declareFirst',
          `Declare ${card.name} first, so that ${list(sideNames(play.battle, asked))} can answer.`,
        );
      const attacker = playerAttacking(play, player.id, `${side.name}'s ${card.name}`);
      if (attacker instanceof Refusal) return attacker;
      const safe = refuseOutOfReach(play, card, sent.targets);
      if (safe) return safe;
      putDown(play, { sideId: side.id, playerId: player.id, card, stage: 'spent' });
      return strikeArea(play, attacker, attackWith(card, `${side.name} played ${card.name}`, sent), sent);
    },
    IS_PLAY,
  ),

  /** Shows an air card, so that the other sides may answer it before it is rolled. */
  declareSupport: command(
    'insider',
    { round: valid.round, playerId: valid.id, cardId: valid.id, at: valid.name.optional() },
    (play, { round, playerId, cardId, at }) => {
      const held = refuseOutsideCombat(play, { round }) ?? heldBy(play, playerId, { cardId });
      if (held instanceof Refusal) return held;
      const { side, card } = held;
      if (!isAirCard(card))
        return conflict('wrongCard', `${card.name} is no air card, so it is not declared.`);
      const askedIds = sidesToAsk(play.battle, chosenIdsOf(play.battle), side.id, card);
      const asking = askedIds.length > 0 && { askedIds, askedAtMs: clockOf(play).elapsedMs };
      putDown(play, { sideId: side.id, playerId, card, stage: 'declared', at, ...asking });
      if (askedIds.length > 0)
        play.remark(`${list(sideNames(play.battle, askedIds))} may answer with air cover`);
      return `${side.name} declared ${card.name}${at ? ` at ${at}` : ''}`;
    },
    IS_PLAY,
  ),

  /** Each side answers once. Without `cover` it lets the card through, which reads the same whether it had any or not. */
  answerSupport: command(
    'insider',
    {
      playedId: valid.id,
      playerId: valid.id,
      cover: z.strictObject({ cardId: valid.id, roll: valid.twoDice, needs }).optional(),
    },
    (play, { playedId, playerId, cover }) => {
      const place = findPlayer(play.battle, playerId);
      if (!place) return NO_SUCH_PLAYER;
      const { side } = place;
      const played = play.refuseFor({ sideId: side.id }) ?? inPlay(play, playedId);
      if (played instanceof Refusal) return played;
      const against = `${sideOf(play.battle, played.sideId).name}'s ${played.card.name}`;
      if (!played.askedIds.includes(side.id))
        return conflict('notAsked', `${side.name} has answered ${against} already, or was not asked.`);
      play.actAs(playerId);
      play.emit({ type: 'supportAnswered', playedId, sideId: side.id });
      if (!cover) return `${side.name} played no air cover against ${against}`;

      const card = cardInHand(play, side, cover);
      if (card instanceof Refusal) return card;
      const printed = coverNeeds(card, played.card);
      if (printed === undefined)
        return conflict('wrongCard', `${card.name} cannot cancel ${played.card.name}.`);
      const needed = cover.needs ?? printed;
      const roll = play.twoDice(cover.roll);
      putDown(play, { sideId: side.id, playerId, card, stage: 'spent' });
      if (roll >= needed) play.emit({ type: 'supportSettled', playedId, stage: 'cancelled' });
      const details = [
        describeNeeded(needed, needed !== printed),
        `rolled ${roll}`,
        ...(cover.roll === 'roll' ? ['app dice'] : []),
      ];
      return `${side.name}'s ${card.name} ${roll >= needed ? 'cancelled' : 'failed to stop'} ${against} (${details.join(', ')})`;
    },
    IS_PLAY,
  ),

  /** In the open at set-up or in Combat. With `hiddenAt`, it shows a hidden one, which may be at any moment. */
  layMinefield: command(
    'insider',
    { playerId: valid.id, cardId: valid.id, hiddenAt: valid.name.optional(), at: valid.name.optional() },
    (play, { playerId, cardId, hiddenAt, at }) => {
      const { phase } = play.battle;
      if (!hiddenAt && phase !== 'setup' && phase !== 'combat')
        return conflict('wrongMoment', 'A minefield is laid before the battle, or in a Combat Phase.');
      const held = heldBy(play, playerId, { cardId, hiddenAt });
      if (held instanceof Refusal) return held;
      const { side, card } = held;
      if (card.kind !== 'minefield') return conflict('wrongCard', `${card.name} is no minefield.`);
      const acrossInches = minefieldInches(phase === 'setup' && !hiddenAt);
      const place = hiddenAt ?? at;
      putDown(play, { sideId: side.id, playerId, card, stage: 'laid', hiddenAt, at: place, acrossInches });
      const deed = hiddenAt ? 'showed its hidden' : 'laid its';
      return `${side.name} ${deed} ${card.name}, ${acrossInches}" across${place ? `, at ${place}` : ''}`;
    },
    IS_PLAY,
  ),

  /** Rolls a declared air card, or a minefield against a unit that has entered it. A phone that is away holds nothing up: `withoutAnswer` goes on. */
  rollSupport: command(
    'side',
    { playedId: valid.id, withoutAnswer: valid.flag, needs, ...areaFields },
    (play, sent) => {
      const { battle } = play;
      const { playedId, targets } = sent;
      const played = inPlay(play, playedId);
      if (played instanceof Refusal) return played;
      const { card, askedIds, at } = played;
      const side = sideOf(battle, played.sideId);
      const player = playerOrStandIn(side, played.playerId);
      if (!player)
        return conflict('noSuchPlayer', `${side.name} has no player left to roll for ${card.name}.`);
      const label = `${side.name}'s ${card.name}`;
      const attacker = playerAttacking(play, player.id, label);
      if (attacker instanceof Refusal) return attacker;
      const denied = refuseToEnter(play, attacker, targets) ?? refuseOutOfReach(play, card, targets);
      if (denied) return denied;
      const spend = (): void => play.emit({ type: 'supportSettled', playedId, stage: 'spent' });

      if (played.stage === 'laid') {
        if (battle.phase === 'setup' || battle.round !== sent.round)
          return conflict('wrongMoment', 'A minefield is rolled for in the round in which a unit enters it.');
        const attack = attackWith(card, `${label}${at ? ` at ${at}` : ''} was entered`, sent);
        return strikeArea(play, attacker, attack, sent, ({ hits }) => {
          if (hits.some(({ damage }) => damage.total > 0)) spend();
        });
      }
      const late = refuseOutsideCombat(play, sent);
      if (late) return late;
      const silent = list(sideNames(battle, askedIds));
      if (silent && !sent.withoutAnswer)
        return conflict('unanswered', `${silent} may still answer ${card.name} with air cover.`);
      spend();
      const details = silent ? [`without waiting for ${silent}`] : [];
      return strikeArea(play, attacker, { ...attackWith(card, `${label} came in`, sent), details }, sent);
    },
    IS_PLAY,
  ),

  /** Gives up a declared card, or takes a minefield off the table. The card stays spent. */
  dropSupport: command('side', { playedId: valid.id }, (play, { playedId }) => {
    const played = inPlay(play, playedId);
    if (played instanceof Refusal) return played;
    const denied = play.refuseFor({ sideId: played.sideId });
    if (denied) return denied;
    play.emit({ type: 'supportSettled', playedId, stage: 'spent' });
    const label = `${sideOf(play.battle, played.sideId).name}'s ${played.card.name}`;
    return `${label} was ${played.stage === 'laid' ? 'taken off the table' : 'given up without a roll'}`;
  }),
};
