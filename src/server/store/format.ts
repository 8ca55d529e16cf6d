import type { Action } from '../../game/engine/action.ts';
import { FORMAT_VERSION, upgradeAction } from '../../game/storage/action.ts';
import type { Seats } from '../../room/seats.ts';
import type { VersionedSeats } from '../../room/store.ts';
import { DamagedGameError, NewerFormatError } from '../../room/store.ts';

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
