/** Whether a game slows down as its log grows. */

import { atMost, type Figure, median, ms, times } from '../figures.ts';
import { type ServerProcess, withServer } from '../process.ts';
import { recording } from '../recording.ts';
import { call, join, type LancecallTable, lancecallTable } from '../tables/lancecall.ts';
import { play } from '../tables/load.ts';

const EARLY = 500;
const LATE = 20_000;
/** Each figure is the median of this many actions around its mark. */
const WINDOW = 800;
const SLICES = 20;
const OPENINGS = 5;

type Costs = Record<'An action' | 'An Undo' | 'Rejoining', number[]>;

async function sample(port: number, table: LancecallTable, costs: Costs): Promise<void> {
  for (const tap of await play(table, WINDOW / SLICES))
    costs[tap.kind === 'undo' ? 'An Undo' : 'An action'].push(tap.ms);
  const start = performance.now();
  const socket = await join(port, table.game.code, table.game.token);
  costs.Rejoining.push(performance.now() - start);
  socket.terminate();
}

/** The first request for the game, to a process that has only just started. */
async function timeOpening(server: ServerProcess, code: string): Promise<number> {
  await server.stop();
  await server.start();
  const start = performance.now();
  await call(server.port, `/games/${code}`);
  return performance.now() - start;
}

export function longGame(): Promise<Figure[]> {
  return withServer('lancecall', async (server) => {
    // Two games on one warm server, sampled in turns, so that only their length differs.
    const [young, old] = [await lancecallTable(server.port), await lancecallTable(server.port)];
    await play(old, LATE - WINDOW / 2);
    await play(young, EARLY - WINDOW / 2);
    const noCosts = (): Costs => ({ 'An action': [], 'An Undo': [], Rejoining: [] });
    const [early, late] = [noCosts(), noCosts()];
    for (let slice = 0; slice < SLICES; slice++) {
      await sample(server.port, young, early);
      await sample(server.port, old, late);
    }
    for (const table of [young, old]) table.close();

    const openings: number[] = [];
    while (openings.length < OPENINGS) openings.push(await timeOpening(server, old.game.code));
    const taps = recording();
    const mix = ['turn', 'attack', 'undo'].map((kind) =>
      ((100 * taps.filter((tap) => tap.kind === kind).length) / taps.length).toFixed(0),
    );
    return [
      { what: 'Turn actions, attacks and undos played, in percent', value: mix.join('/') },
      ...(Object.keys(early) as (keyof Costs)[]).flatMap((name) => [
        { what: `${name} at action 500`, value: ms(median(early[name])) },
        atMost(`${name} at action 20,000, to that`, median(late[name]) / median(early[name]), 1.5, times),
      ]),
      atMost('Opening that game from disk', median(openings), 1000, ms),
    ];
  });
}
