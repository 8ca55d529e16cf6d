import type { FastifyInstance } from 'fastify';
import type { Rooms } from '../../room/rooms.ts';
import type { Store } from './store.ts';

const DAY_MS = 24 * 60 * 60_000;
const LOOK_EVERY_MS = 60 * 60_000;
/** Few, since a deletion holds up the writes of the games that are being played. */
const GAMES_AT_ONCE = 10;

/** At start-up and every hour, deletes the games that have had no action for `days`. */
export function expireGames(
  app: FastifyInstance,
  { store, now }: { store: Store; now: () => number },
  rooms: Rooms,
  days: number,
): void {
  let closed = false;
  let running = Promise.resolve();

  async function expire(): Promise<void> {
    while (!closed) {
      const codes = await store.deleteOldGames(now() - days * DAY_MS, GAMES_AT_ONCE);
      for (const code of codes) {
        app.log.info({ game: code }, 'Deleted an expired game');
        rooms.changed(code);
      }
      if (codes.length < GAMES_AT_ONCE) return;
    }
  }

  const look = (): void => {
    running = running.then(expire).catch((error: unknown) => app.log.error(error));
  };
  const timer = setInterval(look, LOOK_EVERY_MS).unref();
  app.addHook('onListen', async () => look());
  app.addHook('onClose', async () => {
    closed = true;
    clearInterval(timer);
    await running;
  });
}
