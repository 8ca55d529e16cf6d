import { hostPath, normaliseCode } from '../protocol/code.ts';
import { hash, newSecret } from '../room/secrets.ts';
import type { VersionedSeats } from '../room/store.ts';
import { DamagedSeatsError } from '../server/store/format.ts';
import { runningPort } from './folderLock.ts';
import { openStore, placeOfGames } from './openStore.ts';
import { DEFAULT_PORT, type Options, originsOf, PlainError } from './options.ts';

function freeDamagedSeats(error: unknown): VersionedSeats {
  if (!(error instanceof DamagedSeatsError)) throw error;
  console.error('The seats were damaged, so all of them are freed. Players must join again.');
  return { version: error.version, seats: { hostKeyHash: '', devices: [] } };
}

/** Replaces a game's host key. A running server sees the new one when it is first used. */
export async function printHostLink(options: Options, typedCode: string): Promise<void> {
  const code = normaliseCode(typedCode);
  if (!code) throw new PlainError('Name the game: lancecall host CODE');
  const store = await openStore(options);
  try {
    const hostKey = newSecret();
    for (let written = false; !written; ) {
      const stored = await store.readSeats(code).catch(freeDamagedSeats);
      if (!stored)
        throw new PlainError(
          `There is no game ${code} in ${placeOfGames(options)}. Give the server's own --data or --database-url.`,
        );
      written = await store.writeSeats(code, { ...stored.seats, hostKeyHash: hash(hostKey) }, stored.version);
    }
    // The launcher may have moved on from a port that was taken.
    const port = (options.port === DEFAULT_PORT && runningPort(options.dataDir)) || options.port;
    const origin = originsOf(options, port)[0] ?? `http://localhost:${port}`;
    console.log(`${origin}${hostPath(code, hostKey)}`);
  } finally {
    await store.close();
  }
}
