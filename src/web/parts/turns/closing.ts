import { count } from '../../../common/words.ts';
import { formatTimeOfDay } from '../../kit/display/duration.ts';

/** A closing time further off than this is not this evening's, which is worth saying. */
const FAR_MS = 12 * 60 * 60_000;

/** A closing time further back than this belongs to an earlier evening. */
const STALE_MS = 6 * 60 * 60_000;

/**
 * When this device's clock face shows a time such as "22:30". One of the last few hours is this evening's, and has
 * passed. Any other is still to come. Null for what is not a time.
 */
export function closingAtFrom(timeOfDay: string, now: number): number | null {
  const [, hours, minutes] = /^(\d\d):(\d\d)$/.exec(timeOfDay) ?? [];
  if (!hours) return null;
  const on = (days: number): number => {
    const date = new Date(now);
    date.setDate(date.getDate() + days);
    return date.setHours(Number(hours), Number(minutes), 0, 0);
  };
  return [-1, 0].map(on).find((at) => tonight(at, now) !== null) ?? on(1);
}

/** As an `<input type="time">` wants it. */
export function timeOfDayOf(at: number): string {
  return new Date(at).toTimeString().slice(0, 5);
}

export function tonight(closingAt: number | null, now: number): number | null {
  return closingAt !== null && now - closingAt < STALE_MS ? closingAt : null;
}

interface Forecast {
  closingAt: number;
  now: number;
  /** How many rounds fit after this one, as `roundsThatFit` gives it. */
  fit: number | null;
  /** How many the round limit allows after this one. */
  left: number | null;
}

export function outlook({ closingAt, now, fit, left }: Forecast): string {
  const tomorrow = closingAt - now > FAR_MS && new Date(closingAt).getDate() !== new Date(now).getDate();
  const closing = `${formatTimeOfDay(closingAt)}${tomorrow ? ' tomorrow' : ''}`;
  if (now > closingAt) return `It is past closing time, ${closing}`;
  if (fit === null) return `Closing at ${closing}`;
  if (fit < 0) return `This round may not finish by ${closing}`;
  if (left !== null && fit >= left) return `The last round should finish before ${closing}`;
  if (fit === 0) return `This is the last round that fits before ${closing}`;
  const rounds = left === null ? count(fit, 'more round') : `Only ${fit} of the ${left} rounds to come`;
  return `${rounds} ${fit === 1 ? 'fits' : 'fit'} before ${closing}`;
}
