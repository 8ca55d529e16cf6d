import type { Action } from '../../game/engine/action.ts';
import { type NewRow, toRow } from '../../room/rows.ts';
import type { Seats } from '../../room/seats.ts';
import type { VersionedSeats } from '../../room/store.ts';
import { DamagedGameError, PART_BYTES } from '../../room/store.ts';

/** A whole log as rows, a part at a time. */
export function* rowsInParts(actions: readonly Action[]): Generator<NewRow[], void> {
  let part: NewRow[] = [];
  let bytes = 0;
  for (const action of actions) {
    const row = toRow(action);
    part.push(row);
    bytes += row.body.length;
    if (bytes < PART_BYTES) continue;
    yield part;
    [part, bytes] = [[], 0];
  }
  if (part.length > 0) yield part;
}

/** More bytes than any game has. */
export const WHOLE_LOG: number = 2 ** 31 - 1;

/** How many actions are worth looking at to find so many bytes. */
export function actionsFor(bytes: number): number {
  return Math.ceil(bytes / 400);
}

/**
 * SQL that both databases take. It reads up to $3 actions of game $1, from beyond action $2, and stops once it has
 * $4 bytes. Only the lengths of the rest are read.
 */
export function partSql(order: 'ASC' | 'DESC'): string {
  const rows = `FROM actions WHERE game = $1 AND seq ${order === 'ASC' ? '>' : '<'} $2 ORDER BY seq ${order}`;
  return `SELECT format, body ${rows} LIMIT (
            SELECT count(*) FROM (
              SELECT sum(bytes) OVER (ORDER BY seq ${order}) - bytes AS earlier
              FROM (SELECT seq, octet_length(body) AS bytes ${rows} LIMIT $3) AS sized
            ) AS summed WHERE earlier < $4)`;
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
