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

/** What a running job has cost so far. */
interface Bill {
  ms: number;
}

/** A job that has cost nothing yet would never get a part of the time that is shared out. */
const LEAST_MS = 0.01;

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
  readonly #bills = new Set<Bill>();
  /** The job that has just begun, until it first has to wait. */
  #beginning: Bill | undefined;
  #readMs = 0;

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

    const bill = this.#openBill();
    try {
      return await job();
    } finally {
      this.#readMeter();
      this.#bills.delete(bill);
      this.#ledger.charge(address, account, bill.ms);
      lane.running.delete(account);
      if (!lane.resting) this.#startNext(address, lane);
    }
  }

  #openBill(): Bill {
    const bill = { ms: LEAST_MS };
    this.#readMeter();
    this.#bills.add(bill);
    this.#beginning = bill;
    // A tick that is asked for in a microtask comes once there are no more of those.
    queueMicrotask(() =>
      process.nextTick(() => {
        if (this.#beginning !== bill) return;
        if (this.#bills.has(bill)) this.#readMeter();
        this.#beginning = undefined;
      }),
    );
    return bill;
  }

  /**
   * A job pays for all the time until it first waits. After that nobody can tell whose the commit, the broadcast or the
   * garbage is, so the running jobs share the time by what each has cost so far.
   */
  #readMeter(): void {
    const readMs = this.#cpuMs();
    const spentMs = readMs - this.#readMs;
    this.#readMs = readMs;
    if (this.#beginning && this.#bills.has(this.#beginning)) {
      this.#beginning.ms += spentMs;
      return;
    }
    let totalMs = 0;
    for (const { ms } of this.#bills) totalMs += ms;
    for (const bill of this.#bills) bill.ms += (spentMs * bill.ms) / totalMs;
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
