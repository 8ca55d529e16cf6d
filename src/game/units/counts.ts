/** Keeps the turn order's counts in step with the cards. */
import type { Battle, Player } from '../battle.ts';
import { SUBJECT } from '../event.ts';
import { LIMITS } from '../limits.ts';
import { allPlayers, placeOf } from '../lookup.ts';
import type { Play } from '../play.ts';
import { conflict, type Refusal } from '../refusal.ts';
import { pieces } from '../words.ts';
import { piecesOf } from './pieces.ts';

export const MOVE_BY_SUBJECT = `${SUBJECT.settings}.moveBy`;

interface Tally {
  total: number;
  toMove: number;
}

function tallyOf(battle: Battle, player: Player): Tally {
  const held = piecesOf(battle, player);
  return { total: held.length, toMove: held.filter(({ toMove }) => toMove).length };
}

/** Marking moves is optional, so the marks say only roughly what has moved, and the counts have the last word. */
function recount(play: Play, playerId: string, before: Tally): Refusal | undefined {
  const { player } = placeOf(play.battle, playerId);
  const after = tallyOf(play.battle, player);
  const lances = player.lances + after.total - before.total;
  if (lances > LIMITS.lancesPerPlayer) {
    return conflict('limit', `A player has at most ${pieces(play.battle, LIMITS.lancesPerPlayer)}.`);
  }
  const unmoved =
    Math.max(0, Math.min(lances, player.unmoved + after.toMove - before.toMove)) - player.unmoved;
  const moved = lances - player.lances - unmoved;
  play.read(MOVE_BY_SUBJECT);
  if (moved !== 0 || unmoved !== 0) play.emit({ type: 'lancesChanged', playerId, moved, unmoved });
  return undefined;
}

/** Makes a change to cards, and then to the counts of every player whose cards it changed. */
export function recounting(play: Play, change: () => void): Refusal | undefined {
  const before = play.battle;
  change();
  for (const earlier of allPlayers(before)) {
    const { player } = placeOf(play.battle, earlier.id);
    if (earlier.force.length + player.force.length === 0) continue;
    // A player's first cards take the place of the count that was typed in for them.
    const typed = { total: earlier.lances, toMove: earlier.lances };
    const refusal = recount(play, player.id, earlier.force.length === 0 ? typed : tallyOf(before, earlier));
    if (refusal) return refusal;
  }
  return undefined;
}

/** What starts a round immobile or shut down is not counted in its Movement (p. 32). */
export function excuseImmobile(play: Play): void {
  for (const player of allPlayers(play.battle)) {
    const stuck = piecesOf(play.battle, player).filter(({ canMove }) => !canMove).length;
    if (stuck > 0) play.emit({ type: 'lancesChanged', playerId: player.id, moved: stuck, unmoved: -stuck });
  }
}
