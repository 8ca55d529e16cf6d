import { minutesToMs, remindersAfter } from '../../../game/clock/time.ts';
import type { View } from '../../../game/view.ts';
import { type Wait, waitsOf } from '../../../protocol/waits.ts';

/** A wait that is worth a sound. */
export interface Callout extends Wait {
  /** 0 for the call itself, and then the number of the reminder. */
  level: number;
}

export function calloutsOf(view: View, elapsedMs: number): Callout[] {
  return waitsOf(view)
    .map((wait) => ({ ...wait, level: remindersAfter(elapsedMs - wait.calledAtMs, wait.reminderMinutes) }))
    .filter(({ turn, level }) => turn || level > 0);
}

/** Remembers what has been sounded. However many reminders a sleeping phone has missed, they come due as one. */
export class Sounded {
  readonly #levels = new Map<string, number>();

  due(current: readonly Callout[]): Callout[] {
    const due = current.filter(({ key, level }) => level > (this.#levels.get(key) ?? -1));
    for (const { key, level } of current) this.#levels.set(key, level);
    return due;
  }
}

export function highestLevel(callouts: readonly Callout[]): number {
  return Math.max(...callouts.map(({ level }) => level));
}

/** The game time at which its latest reminder came due. */
export function remindedAtMs({ calledAtMs, reminderMinutes, level }: Callout): number {
  return calledAtMs + minutesToMs(reminderMinutes[level - 1] ?? 0);
}
