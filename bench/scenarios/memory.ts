/** The server's resident memory with fifty live games, and after they have gone idle. */
import { setTimeout as sleep } from 'node:timers/promises';
import { atMost, type Figure, megabytes } from '../figures.ts';
import { withServer } from '../process.ts';
import { GAMES, openTables, play } from '../tables/load.ts';

/** About six rounds, which is a long evening. */
const ACTIONS_A_GAME = 1000;
/** A room leaves memory after five minutes, at the next of the sweeps that run every minute. */
const IDLE_MS = 7 * 60_000;

export function memory(): Promise<Figure[]> {
  return withServer('lancecall', async (server) => {
    const empty = await server.megabytes();
    const tables = await openTables(server, GAMES);
    await Promise.all(tables.map((table) => play(table, ACTIONS_A_GAME)));
    const live = await server.megabytes();
    for (const table of tables) table.close();
    await sleep(IDLE_MS);
    const idle = await server.megabytes();
    return [
      { what: 'With no games', value: megabytes(empty) },
      atMost('With 50 games live, just after 1,000 actions each at full speed', live, 250, megabytes),
      {
        what: 'Seven minutes after their phones left',
        value: megabytes(idle),
        goal: { text: 'most of it given back', met: idle - empty < (live - empty) / 2 },
      },
    ];
  });
}
