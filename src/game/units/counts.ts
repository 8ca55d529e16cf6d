/** Keeps the turn order's counts in step with the cards. */

import { conflict, type Refusal } from '../../common/refusal.ts';
import { countsForMovement } from '../../rules/unit/status.ts';
import type { Battle } from '../battle.ts';
import { SUBJECT } from '../engine/event.ts';
import { LIMITS } from '../engine/limits.ts';
import { allPlayers, lanceCount, placeOf } from '../engine/lookup.ts';
import type { Play } from '../engine/play.ts';
import { isInsider } from '../engine/rights.ts';
import type { Player } from '../roster/state.ts';
import { settleLoads } from './loads.ts';
import { type Mover, moversOf } from './movers.ts';
import { statusNow } from './status.ts';
import { hasOwnMove, type Lance, onTable } from './unit.ts';

export const MOVE_BY_SUBJECT = `${SUBJECT.settings}.moveBy`;

interface Tally {
  total: number;
  toMove: number;
}

/**
 * The ids of the movers that have had their move, and of their units. Marking moves is optional, so where the count
 * says that more have moved than are marked, the first ones have. One that the change takes away is the last of those.
 */
function movedIds(player: Player, held: readonly Mover[], after: readonly Mover[]): Set<string> {
  const goes = ({ id }: Mover): number => Number(!after.some((mover) => mover.id === id && mover.canMove));
  const unmarked = held.filter(({ toMove }) => toMove).sort((a, b) => goes(a) - goes(b));
  const moved = [
    ...held.filter(({ units }) => units.some((unit) => unit.move && hasOwnMove(unit))),
    ...unmarked.slice(0, Math.max(0, unmarked.length - player.unmoved)),
  ];
  return new Set(moved.flatMap(({ id, units }) => [id, ...units.map((unit) => unit.id)]));
}

function tallyOf(battle: Battle, held: readonly Mover[], moved: ReadonlySet<string>): Tally {
  const isDue = ({ id, units }: Mover): boolean => {
    const waiting = units.filter((unit) => hasOwnMove(unit) && !unit.move && !moved.has(unit.id));
    return !moved.has(id) && countsForMovement(waiting.map((unit) => statusNow(unit, battle.settings.rules)));
  };
  return { total: held.length, toMove: held.filter(isDue).length };
}

/** Brings a player's counts from how they stood in the `earlier` battle to what their cards now come to. */
function recount(play: Play, earlier: Battle, player: Player, isFirst: boolean): Refusal | undefined {
  const playerId = player.id;
  const held = moversOf(earlier, player);
  const holds = moversOf(play.battle, placeOf(play.battle, playerId).player);
  const done = movedIds(player, held, holds);
  // A player's first cards take the place of the count that was typed in for them.
  const typed = { total: player.lances, toMove: player.lances };
  const before = isFirst ? typed : tallyOf(earlier, held, done);
  const after = tallyOf(play.battle, holds, done);
  const lances = player.lances + after.total - before.total;
  if (lances > LIMITS.lancesPerPlayer) {
    return conflict('limit', `A player has at most ${lanceCount(play.battle, LIMITS.lancesPerPlayer)}.`);
  }
  const unmoved =
    Math.max(0, Math.min(lances, player.unmoved + after.toMove - before.toMove)) - player.unmoved;
  const moved = lances - player.lances - unmoved;
  play.read(MOVE_BY_SUBJECT);
  if (moved !== 0 || unmoved !== 0) play.emit({ type: 'lancesChanged', playerId, moved, unmoved });
  return undefined;
}

/** The player's lances that the sender may know of. */
export function knownForce(play: Play, sideId: string, { force }: Player): readonly Lance[] {
  return isInsider(play.who, sideId) ? force : onTable(force);
}

function recountSince(play: Play, before: Battle): Refusal | undefined {
  for (const earlier of allPlayers(before)) {
    const { side, player } = placeOf(play.battle, earlier.id);
    const isFirst = knownForce(play, side.id, earlier).length === 0;
    if (isFirst && knownForce(play, side.id, player).length === 0) continue;
    const refusal = recount(play, before, earlier, isFirst);
    if (refusal) return refusal;
  }
  return undefined;
}

/** Makes a change to cards, then to the passengers that it concerns, and then to the counts of their players. */
export function recounting(play: Play, change: () => void): Refusal | undefined {
  const before = play.battle;
  change();
  settleLoads(play);
  return recountSince(play, before);
}

/** Sets down the passengers that a roster edit has parted from their carriers. */
export function settlePassengers(play: Play): void {
  const before = play.battle;
  settleLoads(play);
  if (play.battle !== before) recountSince(play, before);
}

function excuse(play: Play, isExcused: (mover: Mover) => boolean): void {
  for (const player of allPlayers(play.battle)) {
    const moved = moversOf(play.battle, player).filter(isExcused).length;
    if (moved > 0) play.emit({ type: 'lancesChanged', playerId: player.id, moved, unmoved: -moved });
  }
}

/** Passengers are placed with their carriers. */
export function excusePassengers(play: Play): void {
  excuse(play, ({ units }) => units.every(({ aboard }) => aboard));
}

/** What starts a round immobile, shut down or carried is not counted in its Movement (p. 32). */
export function excuseImmobile(play: Play): void {
  excuse(play, ({ canMove }) => !canMove);
}
