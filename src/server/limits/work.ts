/** Shares out the server's one thread. */
import type { Ledger } from './ledger.ts';

/** The processor time that this process has used. Unlike the clock, it leaves out a slow disk and a busy machine. */
export function processCpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Makes a `nextTurn` that wakes one waiter in each turn of the event loop, so that ten long jobs hold up a tap no more than one. */
export function oneEachTurn(): () => Promise<void> {
  const waiting: (() => void)[] = [];
  const wakeOne = (): void => {
    waiting.shift()?.();
    if (waiting.length > 0) setImmediate(wakeOne);
  };
  return () =>
    new Promise((resolve) => {
      if (waiting.push(resolve) === 1) setImmediate(wakeOne);
    });
}

/** The work of one address. */
interface Lane {
  /** By account, oldest first. */
  waiting: Map<string, (() => void)[]>;
  running: Set<string>;
  /** It has started something in this turn of the event loop. */
  resting: boolean;
}

/**
 * An address starts one job in each turn of the event loop, so whatever it sends, others are heard in between. Each of
 * its accounts runs one job at a time, and the one that owes least goes first.
 */
export class Work {
  readonly #ledger: Ledger;
  readonly #cpuMs: () => number;
  readonly #lanes = new Map<string, Lane>();
  #running = 0;
  #readMs = 0;
  /** What a job would have cost by now, had it always been running. */
  #meterMs = 0;

  constructor(ledger: Ledger, cpuMs: () => number) {
    this.#ledger = ledger;
    this.#cpuMs = cpuMs;
  }

  async run<T>(address: string, account: string, job: () => T | Promise<T>): Promise<T> {
    const lane = this.#lanes.get(address) ?? { waiting: new Map(), running: new Set(), resting: false };
    this.#lanes.set(address, lane);
    if (lane.resting || lane.running.has(account)) {
      const queue = lane.waiting.get(account) ?? [];
      lane.waiting.set(account, queue);
      await new Promise<void>((resolve) => queue.push(resolve));
    } else this.#occupy(address, lane, account);

    const startMs = this.#meter(1);
    try {
      return await job();
    } finally {
      this.#ledger.charge(address, account, this.#meter(-1) - startMs);
      lane.running.delete(account);
      if (!lane.resting) this.#startNext(address, lane);
    }
  }

  /**
   * Jobs that are under way together share the time equally. That takes in what each causes elsewhere, such as the
   * commit, the broadcast and the garbage.
   */
  #meter(change: 1 | -1): number {
    const readMs = this.#cpuMs();
    if (this.#running > 0) this.#meterMs += (readMs - this.#readMs) / this.#running;
    this.#readMs = readMs;
    this.#running += change;
    return this.#meterMs;
  }

  #occupy(address: string, lane: Lane, account: string): void {
    lane.running.add(account);
    lane.resting = true;
    setImmediate(() => {
      lane.resting = false;
      this.#startNext(address, lane);
    });
  }

  #startNext(address: string, lane: Lane): void {
    let next: string | undefined;
    for (const account of lane.waiting.keys()) {
      if (lane.running.has(account)) continue;
      if (next === undefined || this.#ledger.owed(address, account) < this.#ledger.owed(address, next))
        next = account;
    }
    if (next === undefined) {
      if (lane.running.size === 0) this.#lanes.delete(address);
      return;
    }
    const queue = lane.waiting.get(next) ?? [];
    this.#occupy(address, lane, next);
    queue.shift()?.();
    if (queue.length === 0) lane.waiting.delete(next);
  }
}
