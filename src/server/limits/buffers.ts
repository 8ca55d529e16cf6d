/** The memory that is tied up in talking to each address: connections, uploads, waiting messages and unsent answers. */

export interface BufferLimits {
  perAddress: number;
  perServer: number;
}

/** Larger holds may not take the last sixth of a limit, which keeps room for taps. */
const SMALL_BYTES = 32 * 1024;
const LARGE_SHARE = 5 / 6;

/** Some memory, counted against one address. It starts empty. */
export interface Hold {
  /** False, with nothing changed, when it would grow past a limit. Zero gives it all back. */
  resize(bytes: number): boolean;
}

export class Buffers {
  readonly #limits: BufferLimits;
  readonly #held = new Map<string, number>();
  #total = 0;

  constructor(limits: BufferLimits) {
    this.#limits = limits;
  }

  hold(address: string): Hold {
    let size = 0;
    return {
      resize: (bytes) => {
        const more = bytes - size;
        if (more === 0) return true;
        const held = (this.#held.get(address) ?? 0) + more;
        const share = bytes > SMALL_BYTES ? LARGE_SHARE : 1;
        const { perAddress, perServer } = this.#limits;
        if (more > 0 && (held > perAddress * share || this.#total + more > perServer * share)) return false;
        size = bytes;
        this.#total += more;
        if (held > 0) this.#held.set(address, held);
        else this.#held.delete(address);
        return true;
      },
    };
  }
}
