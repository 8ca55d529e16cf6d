import { z } from 'zod';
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
export function partSql(order: 'ASC' | 'DESC', columns = 'format, body'): string {
  const rows = `FROM actions WHERE game = $1 AND seq ${order === 'ASC' ? '>' : '<'} $2 ORDER BY seq ${order}`;
  return `SELECT ${columns} ${rows} LIMIT (
            SELECT count(*) FROM (
              SELECT sum(bytes) OVER (ORDER BY seq ${order}) - bytes AS earlier
              FROM (SELECT seq, octet_length(body) AS bytes ${rows} LIMIT $3) AS sized
            ) AS summed WHERE earlier < $4)`;
}

export interface SeatsRow {
  seats: string | null;
  version: number;
}

/** As much of the seats as every call relies on. */
const storedSeats = z.object({
  devices: z.array(z.object({ tokenHash: z.string(), host: z.boolean(), playerIds: z.array(z.string()) })),
  addresses: z.array(z.object({})).optional(),
});

/** Nobody can be recognised as the host, so only the operator can put this right, by writing over `version`. */
export class DamagedSeatsError extends DamagedGameError {
  readonly version: number;

  constructor(code: string, version: number, cause: unknown) {
    const cure = `Whoever runs the server can free them, and get a new host link, with: lancecall host ${code}`;
    super(`The seats of game ${code} are damaged. ${cure}`, { cause });
    this.version = version;
  }
}

export function fromSeatsRow(code: string, { seats, version }: SeatsRow): VersionedSeats {
  try {
    const parsed: unknown = JSON.parse(seats ?? '');
    storedSeats.parse(parsed);
    return { version, seats: parsed as Seats };
  } catch (cause) {
    throw new DamagedSeatsError(code, version, cause);
  }
}
