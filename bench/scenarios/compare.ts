/** The servers side by side: the time from a tap to all twelve phones, and the actions a second over fifty games. */
import { atMost, type Figure, median, ms, times } from '../figures.ts';
import { type ServerKind, ServerProcess } from '../process.ts';
import { actionsPerSecond, GAMES, openTables, play } from '../tables/load.ts';
import type { BenchGame } from '../tables/table.ts';

const NAMES: Record<ServerKind, string> = {
  bare: 'Bare ws broadcast',
  floor: 'Append, then broadcast (the floor)',
  boardgame: 'boardgame.io, NODE_ENV=production',
  boardgameChecked: 'boardgame.io, NODE_ENV unset',
  lancecall: 'Lancecall',
};

const RUNS = 3;
const RUN_MS = 5000;
const TAPS = 600;

interface Entrant {
  server: ServerProcess;
  tables: BenchGame[];
  latencies: number[];
  rates: number[];
}

async function run({ tables, latencies, rates }: Entrant): Promise<void> {
  rates.push(await actionsPerSecond(tables, RUN_MS));
  if (tables[0]) latencies.push(median((await play(tables[0], TAPS)).map((tap) => tap.ms)));
}

export async function compare(): Promise<Figure[]> {
  const entrants = (Object.keys(NAMES) as ServerKind[]).map(
    (kind): Entrant => ({ server: new ServerProcess(kind), tables: [], latencies: [], rates: [] }),
  );
  try {
    for (const entrant of entrants) {
      entrant.tables = await openTables(await entrant.server.start(), GAMES);
      await actionsPerSecond(entrant.tables, RUN_MS / 2);
    }
    // They take turns, so that whatever else the machine does falls on all of them.
    for (let count = 0; count < RUNS; count++) for (const entrant of entrants) await run(entrant);
  } finally {
    for (const { server, tables } of entrants) {
      for (const table of tables) table.close();
      await server.dispose();
    }
  }

  const of = (kind: ServerKind, what: 'latencies' | 'rates'): number =>
    median(entrants.find(({ server }) => server.kind === kind)?.[what] ?? []);
  const lead = (peer: ServerKind): Figure => {
    const factor = of('lancecall', 'rates') / of(peer, 'rates');
    return {
      what: `Actions a second, to ${NAMES[peer]}`,
      value: times(factor),
      goal: { text: 'at least 8 ×', met: factor >= 8 },
    };
  };
  return [
    ...entrants.map(({ server: { kind } }) => ({
      what: `${NAMES[kind]}: tap to all phones`,
      value: ms(of(kind, 'latencies')),
    })),
    ...entrants.map(({ server: { kind } }) => ({
      what: `${NAMES[kind]}: actions a second`,
      value: of(kind, 'rates').toFixed(0),
    })),
    lead('boardgame'),
    lead('boardgameChecked'),
    atMost(
      "Lancecall's time, to the floor's",
      of('lancecall', 'latencies') / of('floor', 'latencies'),
      2,
      times,
    ),
  ];
}
