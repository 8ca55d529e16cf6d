import type { Action } from '../../game/engine/action.ts';
import { FORMAT_VERSION, upgradeAction } from '../../game/storage/action.ts';
import type { Seats } from '../seats.ts';
import type { VersionedSeats } from './store.ts';

/** Something was stored by a later release, which this one must neither read nor write over. */
export class NewerFormatError extends Error {
  constructor(what: string, found: number, known: number) {
    super(
      `${what} is in format ${found}, and this Lancecall reads up to format ${known}. Update Lancecall to open it.`,
    );
  }
}

/** A game whose log or seats cannot be read back, or that the rules fail on. */
export class DamagedGameError extends Error {}

export interface ActionRow {
  format: number;
  body: string;
}

export function toRow(action: Action): ActionRow {
  return { format: FORMAT_VERSION, body: JSON.stringify(action) };
}

export function fromRow({ format, body }: ActionRow): Action {
  if (format > FORMAT_VERSION) throw new NewerFormatError('This game', format, FORMAT_VERSION);
  return upgradeAction(JSON.parse(body), format) as Action;
}

export interface SeatsRow {
  seats: string;
  version: number;
}

export function fromSeatsRow(code: string, { seats, version }: SeatsRow): VersionedSeats {
  try {
    const parsed = JSON.parse(seats) as Seats;
    if (!Array.isArray(parsed.devices)) throw new Error('They list no devices.');
    return { version, seats: parsed };
  } catch (cause) {
    throw new DamagedGameError(`The seats of game ${code} are damaged.`, { cause });
  }
}
