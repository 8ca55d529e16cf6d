import { Refusal, type RefusalKind } from '../common/refusal.ts';
import type { ApiError } from '../protocol/messages.ts';
import { DamagedGameError, NewerFormatError } from './store/format.ts';

export const NO_SUCH_GAME: Refusal = new Refusal('missing', 'noSuchGame', 'There is no game with that code.');
export const UNKNOWN_TOKEN: Refusal = new Refusal(
  'unknownCaller',
  'unknownToken',
  'This device is not signed in to the game. Take a seat first.',
);

export function tooMany(message: string): Refusal {
  return new Refusal('tooMany', 'rateLimited', message);
}

const STATUS: Record<RefusalKind, number> = {
  malformed: 400,
  unknownCaller: 401,
  forbidden: 403,
  missing: 404,
  conflict: 409,
  tooMany: 429,
};

export interface Failure {
  status: number;
  error: ApiError;
}

/** What to tell a caller about a refusal, or about something that was thrown. */
export function failureOf(cause: unknown): Failure {
  if (cause instanceof Refusal)
    return { status: STATUS[cause.kind], error: { code: cause.code, message: cause.message } };
  if (cause instanceof NewerFormatError)
    return { status: 409, error: { code: 'newerFormat', message: cause.message } };
  if (cause instanceof DamagedGameError)
    return { status: 500, error: { code: 'damaged', message: cause.message } };
  const message =
    'The server could not read or save the game. Try again. Is its disk full, or its database down?';
  return { status: 503, error: { code: 'unavailable', message } };
}
