import { remindersAfter } from '../../game/clock/time.ts';
import { sideOf } from '../../game/lookup.ts';
import type { TurnView, View } from '../../game/view.ts';

/** The table is waiting for a player. */
export interface Summons {
  /** The same for as long as it is the same wait. */
  key: string;
  playerId: string;
  /** 0 for the call itself, and then the number of the reminder. */
  level: number;
  /** Null in Initiative and the End Phase, which chime once, at the first reminder time. */
  turn: TurnView | null;
}

export function summonsOf(view: View, elapsedMs: number): Summons[] {
  const levelSince = (calledAtMs: number): number =>
    remindersAfter(elapsedMs - calledAtMs, view.reminderMinutes);
  const turns = view.turns
    .filter(({ started }) => !started)
    .map((turn) => ({
      key: `${turn.id} ${turn.calledAtMs}`,
      playerId: turn.playerId,
      level: levelSince(turn.calledAtMs),
      turn,
    }));
  if (turns.length > 0 || levelSince(view.phaseCalledAtMs) === 0) return turns;

  const rolling = view.initiative?.waitingFor.flatMap((sideId) =>
    sideOf(view, sideId).players.map(({ id }) => id),
  );
  return (rolling ?? view.end?.waitingFor ?? []).map((playerId) => ({
    key: `${playerId} ${view.phase} ${view.phaseCalledAtMs}`,
    playerId,
    level: 1,
    turn: null,
  }));
}

/** Remembers what has been sounded. However many reminders a sleeping phone has missed, they come due as one. */
export class Sounded {
  readonly #levels = new Map<string, number>();

  due(current: readonly Summons[]): Summons[] {
    const due = current.filter(({ key, level }) => level > (this.#levels.get(key) ?? -1));
    for (const { key, level } of current) this.#levels.set(key, level);
    return due;
  }
}

export function highestLevel(summonses: readonly Summons[]): number {
  return Math.max(...summonses.map(({ level }) => level));
}
