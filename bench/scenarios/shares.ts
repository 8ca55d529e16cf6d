/**
 * A table plays while a client at another address does its worst, with the rate limits on.
 * Each deed has a fresh server. `DEEDS=hellos,imports` runs only those.
 */
import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { atMost, type Figure, megabytes, ms, percentile } from '../figures.ts';
import { type ServerProcess, withServer } from '../process.ts';
import { lancecallTable } from '../tables/lancecall.ts';
import type { BenchGame } from '../tables/table.ts';
import { DEEDS, deedNamed } from '../worst/deeds.ts';

/** An address is at its worst while it still has its burst of processor time, which lasts longer than this. */
const DURATION_MS = 8000;
const TAP_EVERY_MS = 25;
const WEIGH_EVERY_MS = 100;

async function messageFrom<T>(child: ChildProcess): Promise<T> {
  const ended = once(child, 'exit').then(() => Promise.reject(new Error('The deed failed.')));
  const [message] = await Promise.race([once(child, 'message'), ended]);
  return message as T;
}

/** Taps are due at a steady rate and timed from then, so a stall counts against every tap that it holds up. */
async function tapSteadily(table: BenchGame): Promise<number[]> {
  const waits: number[] = [];
  const start = performance.now();
  for (let due = start; due < start + DURATION_MS; due += TAP_EVERY_MS) {
    const late = performance.now() - due;
    if (late < 0) await sleep(-late);
    waits.push(Math.max(0, late) + (await table.tap()).ms);
  }
  return waits;
}

async function peakDuring<T>(server: ServerProcess, work: Promise<T>): Promise<[T, number]> {
  const done = work.then(() => true);
  let peak = 0;
  do peak = Math.max(peak, await server.megabytes());
  while (!(await Promise.race([done, sleep(WEIGH_EVERY_MS, false)])));
  return [await work, peak];
}

async function endure(server: ServerProcess, name: string): Promise<Figure[]> {
  const table = await lancecallTable(server.port);
  const child = fork(join(import.meta.dirname, '../worst/main.ts'), [name, String(server.port)]);
  try {
    const tapping = messageFrom(child).then(() => tapSteadily(table));
    const [waits, peak] = await peakDuring(server, tapping);
    child.send('tally');
    const { served, refused } = await messageFrom<{ served: number; refused: number }>(child);
    return [
      { what: `${deedNamed(name).title}: served/refused`, value: `${served}/${refused}` },
      atMost('  A tap in the other game, 99th percentile', percentile(waits, 0.99), 100, ms),
      atMost('  The most resident memory', peak, 400, megabytes),
    ];
  } finally {
    child.kill();
    table.close();
  }
}

export async function shares(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const name of process.env.DEEDS?.split(',') ?? Object.keys(DEEDS))
    figures.push(...(await withServer('lancecall', (server) => endure(server, name), { rateLimits: true })));
  return figures;
}
