const DAY_MS = 24 * 60 * 60_000;

/** A closing time further back than this belongs to an earlier evening. */
const STALE_MS = 6 * 60 * 60_000;

/** The next moment at which this device's clock face shows a time such as "22:30". Null for anything else. */
export function nextOccurrence(timeOfDay: string, now: number): number | null {
  const [, hours, minutes] = /^(\d\d):(\d\d)$/.exec(timeOfDay) ?? [];
  if (!hours) return null;
  const on = (day: number): number => new Date(day).setHours(Number(hours), Number(minutes), 0, 0);
  return on(now) > now ? on(now) : on(now + DAY_MS);
}

/** As an `<input type="time">` wants it. */
export function timeOfDayOf(at: number): string {
  return new Date(at).toTimeString().slice(0, 5);
}

export function tonight(closingAt: number | null, now: number): number | null {
  return closingAt !== null && now - closingAt < STALE_MS ? closingAt : null;
}
