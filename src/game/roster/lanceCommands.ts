/** Changing how many lances a player has. */
import { z } from 'zod';
import { conflict, Refusal } from '../../common/refusal.ts';
import { whole } from '../../common/schemas.ts';
import { command, type Outcome } from '../engine/command.ts';
import { LIMITS } from '../engine/limits.ts';
import { findPlayer, lanceCount, NO_SUCH_PLAYER, type Place } from '../engine/lookup.ts';
import type { Play } from '../engine/play.ts';
import * as valid from '../engine/validation.ts';
import { extendTurn, readyLances, turnOf } from '../turns/turn.ts';
import { MOVE_BY_SUBJECT } from '../units/counts.ts';
import { chooseMovers, handOverMovers } from '../units/handOver.ts';
import { type Mover, moversOf } from '../units/movers.ts';
import type { Player, Side } from './state.ts';

const { id, lances } = valid;

/** Which of a player's lances go first. */
const first = z.enum(['unmoved', 'moved']).optional();

type First = z.infer<typeof first>;

interface Split {
  moved: number;
  unmoved: number;
}

export function split(player: Player, amount: number, goFirst: First): Split {
  const unmoved =
    goFirst === 'moved'
      ? Math.max(0, amount - (player.lances - player.unmoved))
      : Math.min(amount, player.unmoved);
  return { moved: amount - unmoved, unmoved };
}

/** The split of a Give that names its cards: as their marks say, so far as the counts allow. */
function splitByMarks(player: Player, amount: number, given: readonly Mover[]): Split {
  const marked = given.filter(({ toMove }) => !toMove).length;
  const moved = Math.max(amount - player.unmoved, Math.min(marked, player.lances - player.unmoved));
  return { moved, unmoved: amount - moved };
}

function tooFew(play: Play, player: Player): Refusal {
  return conflict('tooFew', `${player.name} has only ${lanceCount(play.battle, player.lances)}.`);
}

export function tooMany(play: Play): Refusal {
  return conflict('limit', `A player has at most ${lanceCount(play.battle, LIMITS.lancesPerPlayer)}.`);
}

/** Hands lances to a teammate, with any part of the giver's turn that the giver can no longer play. */
export function handOver(
  play: Play,
  { side, player }: Place<Side>,
  toId: string,
  given: Split,
): Player | Refusal {
  const receiver = side.players.find((other) => other.id === toId && other.id !== player.id);
  if (!receiver) return conflict('notTeammate', `Choose one of ${player.name}'s teammates.`);
  if (receiver.lances + given.moved + given.unmoved > LIMITS.lancesPerPlayer) return tooMany(play);
  play.emit({ type: 'lancesGiven', fromId: player.id, toId, ...given });
  const shortfall = (turnOf(play.battle, player.id)?.lances ?? 0) - readyLances(play.battle, player.id);
  if (shortfall > 0) extendTurn(play, toId, shortfall);
  return receiver;
}

/** Gives a player the count that `countFrom` makes of their present one. */
function changeCount(
  play: Play,
  playerId: string,
  countFrom: (now: number) => number,
  goFirst: First,
): Outcome {
  const place = findPlayer(play.battle, playerId);
  if (!place) return NO_SUCH_PLAYER;
  const denied = play.refuseFor({ sideId: place.side.id });
  if (denied) return denied;
  const { player } = place;
  const lances = countFrom(player.lances);
  if (lances < 0) return tooFew(play, player);
  if (lances > LIMITS.lancesPerPlayer) return tooMany(play);
  const carded = moversOf(play.battle, player).length;
  if (carded > 0) play.read(MOVE_BY_SUBJECT);
  if (lances < carded) {
    return conflict(
      'followsCards',
      `${player.name} has cards for ${lanceCount(play.battle, carded)}. Change those under Units.`,
    );
  }
  const { moved, unmoved } = split(player, Math.max(0, player.lances - lances), goFirst);
  const gained = Math.max(0, lances - player.lances);
  play.actAs(playerId);
  play.emit({ type: 'lancesChanged', playerId, moved: 0 - moved, unmoved: gained - unmoved });
  return `${player.name} now has ${lanceCount(play.battle, lances)} (was ${player.lances})`;
}

export const lanceCommands = {
  setLances: command(
    'editorOrSideInEndPhase',
    { playerId: id, lances, first },
    (play, { playerId, lances, first }) => changeCount(play, playerId, () => lances, first),
  ),

  changeLances: command(
    'editorOrSideInEndPhase',
    { playerId: id, by: valid.difference(LIMITS.lancesPerPlayer), first },
    (play, { playerId, by, first }) => changeCount(play, playerId, (now) => now + by, first),
  ),

  giveLances: command(
    'editor',
    {
      fromId: id,
      toId: id,
      lances: whole(1, LIMITS.lancesPerPlayer),
      first,
      pieceIds: z.array(id).max(LIMITS.lancesPerPlayer).optional(),
    },
    (play, { fromId, toId, lances, first, pieceIds }) => {
      const place = findPlayer(play.battle, fromId);
      if (!place) return NO_SUCH_PLAYER;
      const giver = place.player;
      if (lances > giver.lances) return tooFew(play, giver);
      const cards = chooseMovers(play, giver, lances, pieceIds, first === 'moved');
      if (cards instanceof Refusal) return cards;
      const given = pieceIds ? splitByMarks(giver, lances, cards) : split(giver, lances, first);
      const receiver = handOver(play, place, toId, given);
      if (receiver instanceof Refusal) return receiver;
      handOverMovers(play, giver, toId, cards);
      play.actAs(fromId);
      return `${giver.name} gave ${lanceCount(play.battle, lances)} to ${receiver.name}`;
    },
  ),
};
