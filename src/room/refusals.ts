import { conflict, Refusal } from '../common/refusal.ts';
import { DamagedGameError, NewerFormatError } from './store.ts';

export const NO_SUCH_GAME: Refusal = new Refusal('missing', 'noSuchGame', 'There is no game with that code.');
export const UNKNOWN_TOKEN: Refusal = new Refusal(
  'unknownCaller',
  'unknownToken',
  'This device is not signed in to the game. Take a seat first.',
);

/** What to tell a caller about a refusal, or about something that was thrown. */
export function asRefusal(cause: unknown): Refusal {
  if (cause instanceof Refusal) return cause;
  if (cause instanceof NewerFormatError) return conflict('newerFormat', cause.message);
  if (cause instanceof DamagedGameError) return new Refusal('damaged', 'damaged', cause.message);
  const message =
    'The server could not read or save the game. Try again. Is its disk full, or its database down?';
  return new Refusal('unavailable', 'unavailable', message);
}
