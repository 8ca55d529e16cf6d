/** Whom the table is waiting for. The phone sounds by it, and the server sends alerts by it. */
import { sideOf } from '../game/engine/lookup.ts';
import type { TurnView } from '../game/turns/view.ts';
import type { View } from '../game/view.ts';

export interface Wait {
  /** The same for as long as it is the same wait. */
  key: string;
  playerId: string;
  /** In game time. */
  calledAtMs: number;
  /** The reminder times that apply to it. */
  reminderMinutes: readonly number[];
  /** Null in Initiative and the End Phase, which have no call and only the first reminder. */
  turn: TurnView | null;
  /** In place of a turn: the air card that the player's side may answer. It has a call and the first reminder. */
  playedId?: string;
}

export function waitsOf(view: View): Wait[] {
  const { reminderMinutes, phaseCalledAtMs } = view;
  const turns = view.turns
    .filter(({ started }) => !started)
    .map((turn) => ({
      key: `${turn.id} ${turn.calledAtMs}`,
      playerId: turn.playerId,
      calledAtMs: turn.calledAtMs,
      reminderMinutes,
      turn,
    }));
  if (turns.length > 0) return turns;

  const rolling = view.initiative?.waitingFor.flatMap((sideId) =>
    sideOf(view, sideId).players.map(({ id }) => id),
  );
  return (rolling ?? view.end?.waitingFor ?? []).map((playerId) => ({
    key: `${playerId} ${view.phase} ${phaseCalledAtMs}`,
    playerId,
    calledAtMs: phaseCalledAtMs,
    reminderMinutes: reminderMinutes.slice(0, 1),
    turn: null,
  }));
}
