/** What an address is owed at a moment. It follows from logged times alone, so any process comes to the same answer. */
import { minutesToMs } from '../../game/clock/time.ts';
import type { View } from '../../game/view.ts';
import { coverWaitsOf } from '../../protocol/coverWaits.ts';
import { type Wait, waitsOf } from '../../protocol/waits.ts';
import type { Address } from '../../room/addresses.ts';

/** The time that a page has to say that it has shown a call. An open socket is no proof: a locked phone's may hang. */
const SEEN_WITHIN_MS = 2000;

export interface Due {
  wait: Wait;
  /** Names the wait at this address, for the store. */
  key: string;
  /** 0 for the call, and then the number of the reminder. */
  level: number;
  /** How far into the wait it belongs. Claims go by this, since a change of reminder times renumbers the levels. */
  afterMs: number;
}

export interface Plan {
  /** The latest alert of each wait, sent already or not. Those before it are passed over. */
  due: Due[];
  /** How long it is until the next one. Infinity when there are no more. */
  nextInMs: number;
}

export function allWaitsOf(view: View): Wait[] {
  return [...waitsOf(view), ...coverWaitsOf(view)];
}

/** What goes into one alert: all the turns, and all the questions about one air card. */
export function batchesOf(due: readonly Due[]): [Due, ...Due[]][] {
  const batches = new Map<string | undefined, [Due, ...Due[]]>();
  for (const one of due) {
    const earlier = batches.get(one.wait.playedId);
    batches.set(one.wait.playedId, earlier ? [...earlier, one] : [one]);
  }
  return [...batches.values()];
}

export function keyOf(address: Address, wait: Wait): string {
  return `${address.id} ${wait.key}`;
}

export function isKeyOf(address: Address, key: string): boolean {
  return key.startsWith(`${address.id} `);
}

export function concerns({ playerId }: Address, wait: Wait): boolean {
  return playerId === null || playerId === wait.playerId;
}

function timetable({ calls }: Address, wait: Wait): { level: number; afterMs: number; sendAtMs: number }[] {
  const call = { level: 0, afterMs: 0, sendAtMs: calls === 'unseen' ? SEEN_WITHIN_MS : 0 };
  const reminders = wait.reminderMinutes
    .map(minutesToMs)
    .map((afterMs, index) => ({ level: index + 1, afterMs, sendAtMs: afterMs }));
  return (wait.turn || wait.playedId) && calls !== 'never' ? [call, ...reminders] : reminders;
}

export function planFor(address: Address, waits: readonly Wait[], elapsedMs: number): Plan {
  const due: Due[] = [];
  let nextInMs = Infinity;
  for (const wait of waits.filter((candidate) => concerns(address, candidate))) {
    const waitedMs = elapsedMs - wait.calledAtMs;
    const times = timetable(address, wait);
    const latest = times.findLast(({ sendAtMs }) => sendAtMs <= waitedMs);
    if (latest) due.push({ wait, key: keyOf(address, wait), level: latest.level, afterMs: latest.afterMs });
    for (const { sendAtMs } of times)
      if (sendAtMs > waitedMs) nextInMs = Math.min(nextInMs, sendAtMs - waitedMs);
  }
  return { due, nextInMs };
}
