import { Refusal } from '../../common/refusal.ts';

export interface Allowance {
  burst: number;
  perMinute: number;
}

/** A token bucket for each key. It serves HTTP and sockets alike, and can count only the requests that went wrong. */
export class RateLimit {
  readonly #allowance: Allowance | null;
  readonly #now: () => number;
  /** How much each key had used at a moment. Keys that have recovered are left out. */
  readonly #used = new Map<string, { amount: number; at: number }>();

  /** Without an allowance there is no limit. */
  constructor(allowance: Allowance | null, now: () => number) {
    this.#allowance = allowance;
    this.#now = now;
  }

  allows(key: string): boolean {
    return !this.#allowance || this.#amount(key) + 1 <= this.#allowance.burst;
  }

  /** Counts one use, if there is room for it. */
  spend(key: string): boolean {
    if (!this.allows(key)) return false;
    if (this.#allowance) this.#used.set(key, { amount: this.#amount(key) + 1, at: this.#now() });
    return true;
  }

  forgetRecovered(): void {
    for (const key of this.#used.keys()) if (this.#amount(key) === 0) this.#used.delete(key);
  }

  #amount(key: string): number {
    const used = this.#used.get(key);
    if (!used || !this.#allowance) return 0;
    return Math.max(
      0,
      used.amount - (Math.max(0, this.#now() - used.at) * this.#allowance.perMinute) / 60_000,
    );
  }
}

export function tooMany(message: string): Refusal {
  return new Refusal('tooMany', 'rateLimited', message);
}
