import type { Allowance } from './rateLimit.ts';

export interface Credit extends Allowance {
  /** An account that owes less than this goes on even when its address has used up its burst. */
  small: number;
}

interface Debts {
  total: number;
  byAccount: Map<string, number>;
  repaidAt: number;
}

const REPAY_EVERY_MS = 100;
/** Far more than a club has in debt at once. Each made-up game code would otherwise open an account that owes nothing. */
const MOST_ACCOUNTS = 256;
const OTHER_ACCOUNTS = 'all the others';

function entryFor({ byAccount }: Debts, account: string): string {
  return byAccount.size < MOST_ACCOUNTS || byAccount.has(account) ? account : OTHER_ACCOUNTS;
}

/**
 * What each address has used of something whose cost is known only afterwards. An address has an account for each
 * thing that it does, so that one careless device stops itself and not the club that shares its address.
 */
export class Ledger {
  readonly #credit: Credit;
  readonly #now: () => number;
  readonly #debts = new Map<string, Debts>();

  constructor(credit: Credit, now: () => number) {
    this.#credit = credit;
    this.#now = now;
  }

  owed(address: string, account: string): number {
    const debts = this.#debts.get(address);
    return debts?.byAccount.get(entryFor(debts, account)) ?? 0;
  }

  allows(address: string, account: string): boolean {
    const debts = this.#debts.get(address);
    if (!debts) return true;
    this.#repay(debts);
    return debts.total < this.#credit.burst || this.owed(address, account) < this.#credit.small;
  }

  charge(address: string, account: string, amount: number): void {
    const debts = this.#debts.get(address) ?? { total: 0, byAccount: new Map(), repaidAt: this.#now() };
    this.#debts.set(address, debts);
    this.#repay(debts);
    debts.total += amount;
    debts.byAccount.set(entryFor(debts, account), this.owed(address, account) + amount);
  }

  forgetRecovered(): void {
    for (const [address, debts] of this.#debts) {
      this.#repay(debts);
      if (debts.byAccount.size === 0) this.#debts.delete(address);
    }
  }

  /** The accounts get equal parts, and what a small one does not need goes to the others. */
  #repay(debts: Debts): void {
    const now = this.#now();
    if (Math.abs(now - debts.repaidAt) < REPAY_EVERY_MS) return;
    let left = (Math.max(0, now - debts.repaidAt) * this.#credit.perMinute) / 60_000;
    const accounts = [...debts.byAccount].sort(([, a], [, b]) => a - b);
    debts.repaidAt = now;
    debts.total = 0;
    for (const [index, [account, owed]] of accounts.entries()) {
      const paid = Math.min(owed, left / (accounts.length - index));
      left -= paid;
      debts.total += owed - paid;
      if (paid < owed) debts.byAccount.set(account, owed - paid);
      else debts.byAccount.delete(account);
    }
  }
}
