import type { ServerProcess } from '../process.ts';
import { boardgameTable } from './boardgame.ts';
import { lancecallTable } from './lancecall.ts';
import { relayTable } from './relay.ts';
import type { BenchGame, Timed } from './table.ts';

const OPENERS = {
  bare: relayTable,
  floor: relayTable,
  boardgame: boardgameTable,
  boardgameChecked: boardgameTable,
  lancecall: lancecallTable,
};

export const GAMES = 50;

export async function openTables({ kind, port }: ServerProcess, count: number): Promise<BenchGame[]> {
  const tables: BenchGame[] = [];
  for (let game = 0; game < count; game++) tables.push(await OPENERS[kind](port, game));
  return tables;
}

/** One action after another. */
export async function play(table: BenchGame, actions: number): Promise<Timed[]> {
  const timed: Timed[] = [];
  while (timed.length < actions) timed.push(await table.tap());
  return timed;
}

/** Every table sends its next action as soon as its last has arrived. */
export async function actionsPerSecond(tables: readonly BenchGame[], forMs: number): Promise<number> {
  const start = performance.now();
  let actions = 0;
  await Promise.all(
    tables.map(async (table) => {
      for (; performance.now() - start < forMs; actions++) await table.tap();
    }),
  );
  return (1000 * actions) / (performance.now() - start);
}
