/** Opening, resizing and closing the turns that are up. */

import type { Battle } from '../battle.ts';
import { clockOf, timeTurn, waitSpans } from '../clock/time.ts';
import { placeOf } from '../engine/lookup.ts';
import { isMoving } from '../engine/phases.ts';
import type { Play } from '../engine/play.ts';
import type { Turn } from './state.ts';
import { counted } from './steps.ts';

export function turnOf(battle: Battle, playerId: string): Turn | undefined {
  return battle.turns.find((turn) => turn.playerId === playerId);
}

/** The most lances that a player's turn can be for. */
export function readyLances(battle: Battle, playerId: string): number {
  const { player } = placeOf(battle, playerId);
  return isMoving(battle) ? counted(player) : player.lances;
}

/** Adds lances to a player's turn, calling them if they are not up. */
export function extendTurn(play: Play, playerId: string, lances: number): void {
  const turn = turnOf(play.battle, playerId);
  if (turn) resizeTurn(play, turn, turn.lances + lances);
  else play.emit({ type: 'turnOpened', turnId: play.newId('t'), playerId, lances });
}

function resizeTurn(play: Play, turn: Turn, lances: number): void {
  play.emit({ type: 'turnResized', turnId: turn.id, playerId: turn.playerId, lances });
}

/** Cuts a turn down to `lances`, which closes it at 0. */
export function cutTurn(play: Play, turn: Turn, lances: number, how: 'putOff' | 'cancelled'): void {
  if (lances > 0) resizeTurn(play, turn, lances);
  else closeTurn(play, turn, how);
}

/** A turn that was cancelled before its player answered counts in nobody's times. */
export function closeTurn(play: Play, turn: Turn, how: 'finished' | 'putOff' | 'cancelled'): void {
  const call = play.game.calls[turn.id];
  const answered = call && (how !== 'cancelled' || call.startedAtMs !== null);
  const { elapsedMs } = clockOf(play);
  play.emit({
    type: 'turnClosed',
    turnId: turn.id,
    playerId: turn.playerId,
    finished: how === 'finished',
    timing: answered ? timeTurn(call, play.battle.reminderMinutes, elapsedMs) : null,
    ...(answered && call.earlierWaits && { waits: waitSpans(call, elapsedMs) }),
  });
}
