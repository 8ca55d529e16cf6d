import { z } from 'zod';
import { conflict, malformed, Refusal } from '../../common/refusal.ts';
import { whole } from '../../common/schemas.ts';
import { isShown } from '../engine/audience.ts';
import { command } from '../engine/command.ts';
import { SUBJECT } from '../engine/event.ts';
import { LIMITS } from '../engine/limits.ts';
import {
  allPlayers,
  findPlayer,
  findSide,
  lanceCount,
  NO_SUCH_PLAYER,
  NO_SUCH_SIDE,
  type Place,
  sideOf,
} from '../engine/lookup.ts';
import { isMoving } from '../engine/phases.ts';
import type { Play } from '../engine/play.ts';
import { isInsider, NOT_INSIDER } from '../engine/rights.ts';
import * as valid from '../engine/validation.ts';
import { nextUpAfterMove } from '../turns/rotation.ts';
import { stepsUntilMove } from '../turns/steps.ts';
import { closeTurn, turnOf } from '../turns/turn.ts';
import { handOverForce } from '../units/handOver.ts';
import { hasReserves, onTable } from '../units/unit.ts';
import { handOver, split } from './lanceCommands.ts';
import { hidesSomething } from './secrets.ts';
import type { Player, Side } from './state.ts';

const { id, name, lances } = valid;

function hasCardsOnTable({ battle }: Play): boolean {
  return allPlayers(battle).some(({ force }) => onTable(force).length > 0);
}

/**
 * Only insiders take a player off a side that may have reserves, since refusing for some players alone would tell who
 * has them. In a game on paper, a secret name leaves the roster open.
 */
function keepsMembersFrom(play: Play, side: Side): boolean {
  const mayHaveReserves = side.players.some(hasReserves) || (hidesSomething(side) && hasCardsOnTable(play));
  return mayHaveReserves && !isInsider(play.who, side.id);
}

/** The side that a player is to join. Only insiders may add to a side that hides something. */
function sideToJoin(play: Play, sideId: string): Side | Refusal {
  const side = findSide(play.battle, sideId);
  if (!side) return NO_SUCH_SIDE;
  if (hidesSomething(side) && !isInsider(play.who, sideId)) return NOT_INSIDER;
  guardMembers(play, side);
  return side;
}

/** Undoing or redoing a change of members would let someone in, too. */
function guardMembers(play: Play, side: Side): void {
  if (hidesSomething(side)) play.guard(side.id);
}

/** Calls off a change of side that is waiting for the step to end. */
function stay(play: Play, { side, player }: Place<Side>): string | Refusal {
  if (!player.joiningId) return conflict('sameSide', `${player.name} is on ${side.name} already.`);
  guardMembers(play, sideOf(play.battle, player.joiningId));
  play.emit({ type: 'sideChangeDropped', playerId: player.id, sideId: player.joiningId });
  return `${player.name} stays with ${side.name}`;
}

/**
 * Who takes a leaving player's reserves when nobody takes over. A host who plays on another side is not shown them,
 * and so cannot have meant them to go: they stay with the side. The remark reads the same with reserves or without.
 */
function keeperOfReserves(play: Play, { side, player }: Place<Side>): Player | undefined {
  if (!play.who.host || isShown(play.who, false, side.id)) return undefined;
  const keeper = side.players.find(({ id, joiningId }) => id !== player.id && joiningId === null);
  if (hasCardsOnTable(play)) {
    play.remark(keeper ? `any reserves pass to ${keeper.name}` : 'any reserves leave too');
  }
  return keeper;
}

export const playerCommands = {
  addPlayer: command('editor', { sideId: id, name, lances }, (play, { sideId, name, lances }) => {
    const side = sideToJoin(play, sideId);
    if (side instanceof Refusal) return side;
    if (allPlayers(play.battle).length >= LIMITS.players) {
      return conflict('limit', `A game has at most ${LIMITS.players} players.`);
    }
    // Near the limit, the free place may be one that an earlier removal made.
    if (allPlayers(play.battle).length >= LIMITS.players / 2) play.read(SUBJECT.departure);
    play.emit({ type: 'playerAdded', playerId: play.newId('p'), sideId, name, lances });
    return `${name} joined ${side.name} with ${lanceCount(play.battle, lances)}`;
  }),

  renamePlayer: command(
    'editorOrSelf',
    { playerId: id, name },
    (play, { playerId, name }) => {
      const denied = play.refuseFor({ playerId });
      if (denied) return denied;
      const place = findPlayer(play.battle, playerId);
      if (!place) return NO_SUCH_PLAYER;
      play.emit({ type: 'playerRenamed', playerId, name });
      return `${place.player.name} is now called ${name}`;
    },
    { afterEnd: true },
  ),

  removePlayer: command(
    'editor',
    { playerId: id, heirId: id.optional(), withLances: z.boolean().optional() },
    (play, { playerId, heirId, withLances }) => {
      if (heirId !== undefined && withLances) return malformed('Give either heirId or withLances, not both.');
      const place = findPlayer(play.battle, playerId);
      if (!place) return NO_SUCH_PLAYER;
      const { side, player } = place;
      const held = lanceCount(play.battle, player.lances);
      let sentence = `${player.name} left the game`;
      if (heirId !== undefined) {
        const heir = handOver(play, place, heirId, split(player, player.lances, 'unmoved'));
        if (heir instanceof Refusal) return heir;
        sentence += `, and ${heir.name} took over ${held}`;
      } else if (player.lances > 0) {
        if (!withLances)
          return conflict('heirNeeded', `${player.name} still has ${held}. Say who takes over.`);
        sentence += ` with ${held}`;
      }
      if (keepsMembersFrom(play, side)) return NOT_INSIDER;
      const turn = turnOf(play.battle, playerId);
      if (turn) closeTurn(play, turn, 'cancelled');
      guardMembers(play, side);
      handOverForce(play, player, {
        onTable: heirId,
        inReserve: heirId ?? keeperOfReserves(play, place)?.id,
      });
      play.emit({ type: 'playerRemoved', playerId, sideId: side.id });
      return sentence;
    },
  ),

  /** `position` counts from 0. `by` counts places from wherever the player is by then, and −1 is one earlier. */
  movePlayer: command(
    'editor',
    {
      playerId: id,
      position: whole(0, LIMITS.players).optional(),
      by: valid.difference(LIMITS.players).optional(),
    },
    (play, { playerId, position: named, by }) => {
      if ((named === undefined) === (by === undefined)) return malformed('Give either position or by.');
      const place = findPlayer(play.battle, playerId);
      if (!place) return NO_SUCH_PLAYER;
      const { side, player } = place;
      const from = side.players.indexOf(player);
      const position = named ?? from + (by ?? 0);
      if (!side.players[position]) {
        const reason =
          named === undefined
            ? `${player.name} is number ${from + 1} of ${side.players.length} in ${side.name}'s order, and cannot go that far.`
            : `${side.name} has no such position.`;
        return conflict('noSuchPosition', reason);
      }
      const stepsBefore =
        player.late > 0 && position < from ? stepsUntilMove(play.battle, playerId) : Infinity;
      play.emit({ type: 'playerMoved', playerId, sideId: side.id, position });
      const nextUpId = nextUpAfterMove(side, from, position);
      if (isMoving(play.battle) && nextUpId !== side.nextUpId)
        play.emit({ type: 'rotated', sideId: side.id, nextUpId });
      // The rotation passes over lances that wait for the next recount, so moving up could cost them a whole lap.
      if (stepsBefore < Infinity && stepsUntilMove(play.battle, playerId) > stepsBefore)
        play.emit({ type: 'joinedPass', playerId });
      return `${player.name} is now number ${position + 1} in ${side.name}'s order`;
    },
  ),

  changeSide: command('editor', { playerId: id, sideId: id }, (play, { playerId, sideId }) => {
    const place = findPlayer(play.battle, playerId);
    if (!place) return NO_SUCH_PLAYER;
    const { side: from, player } = place;
    const side = sideToJoin(play, sideId);
    if (side instanceof Refusal) return side;
    if (side === from) return stay(play, place);
    if (keepsMembersFrom(play, from)) return NOT_INSIDER;
    guardMembers(play, from);
    if (hasReserves(player)) play.emit({ type: 'sideConfided', sideId });
    if (turnOf(play.battle, playerId)) {
      play.emit({ type: 'sideChangeQueued', playerId, sideId });
      return `${player.name} goes over to ${side.name} after this step`;
    }
    play.emit({ type: 'sideChanged', playerId, fromId: from.id, sideId });
    return `${player.name} went over to ${side.name}`;
  }),
};
