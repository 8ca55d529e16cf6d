import { type Kind, PHONES } from '../battle.ts';

export interface Timed {
  kind: Kind;
  /** From sending until every phone has the change. */
  ms: number;
}

/** One game with its twelve phones connected. */
export interface BenchGame {
  tap(): Promise<Timed>;
  close(): void;
}

/** Times one action at a time, until every phone has reported it. */
export class Arrivals {
  #missing = 0;
  #settle: { resolve: () => void; reject: (error: Error) => void } | undefined;

  async time(send: () => void): Promise<number> {
    this.#missing = PHONES;
    const everyone = new Promise<void>((resolve, reject) => {
      this.#settle = { resolve, reject };
    });
    const start = performance.now();
    send();
    await everyone;
    return performance.now() - start;
  }

  arrived(): void {
    if (--this.#missing === 0) this.#settle?.resolve();
  }

  failed(reason: string): void {
    this.#settle?.reject(new Error(reason));
  }
}

/** 60% turn actions, 35% attacks and 5% undos, for the servers that know no rules. */
export function kindAt(count: number): Kind {
  const slot = count % 20;
  if (slot === 0) return 'undo';
  return slot <= 7 ? 'attack' : 'turn';
}
