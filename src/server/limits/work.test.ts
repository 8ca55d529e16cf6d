import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Ledger } from './ledger.ts';
import { oneEachTurn, Work } from './work.ts';

function shop() {
  const cpu = { ms: 0 };
  const ledger = new Ledger({ burst: 100, perMinute: 0, small: 10 }, () => 0);
  const work = new Work(ledger, () => cpu.ms);
  const order = [];
  const run = (address, account, ms) =>
    work.run(address, account, () => {
      cpu.ms += ms;
      order.push(`${address} ${account}`);
    });
  return { cpu, ledger, work, order, run };
}

test('a tap goes ahead of a flood, from another address or from the same one', async () => {
  const { order, run } = shop();
  const flood = Array.from({ length: 50 }, () => run('a', 'hello', 5));
  await nextTurn();
  await Promise.all([run('b', 'tap', 1), run('a', 'tap', 1), ...flood]);
  expect([order.indexOf('b tap'), order.indexOf('a tap'), order.length]).toEqual([2, 3, 52]);
});

test('a job pays for its beginning, and then for its part of the time that jobs wait together', async () => {
  const { cpu, ledger, work } = shop();
  const commit = {};
  const committed = new Promise((resolve) => Object.assign(commit, { resolve }));
  const spend = async (ms) => {
    cpu.ms += ms;
    await committed;
  };
  const report = work.run('a', 'report', () => spend(90).then(() => Promise.reject(new Error('no disk'))));
  await nextTurn();
  const tap = work.run('b', 'tap', () => spend(10));
  await nextTurn();
  cpu.ms += 50;
  commit.resolve();
  await Promise.all([tap, expect(report).rejects.toThrow('no disk')]);
  cpu.ms += 1000;
  await work.run('a', 'report', () => undefined);
  expect([ledger.owed('a', 'report'), ledger.owed('b', 'tap')].map(Math.round)).toEqual([135, 15]);
});

test('long jobs get one turn of the event loop each', async () => {
  const turn = oneEachTurn();
  let woken = 0;
  for (let job = 0; job < 3; job++) void turn().then(() => woken++);
  const counts = [];
  while (counts.length < 4) counts.push(await nextTurn().then(() => woken));
  expect(counts).toEqual([1, 2, 3, 3]);
});
