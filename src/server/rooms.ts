import type { Action } from '../game/action.ts';
import { isCode } from '../protocol/code.ts';
import type { CreatedGame } from '../protocol/messages.ts';
import { Room, type Services } from './room.ts';
import { newDevice } from './seats.ts';
import { hash, newCode, newSecret } from './secrets.ts';

const IDLE_MS = 5 * 60_000;

interface Entry {
  opening: Promise<Room | undefined>;
  room?: Room;
  usedAt: number;
}

/** The games that are in memory. One that nobody is using leaves, and is read back when it is next wanted. */
export class Rooms {
  readonly #services: Services;
  readonly #entries = new Map<string, Entry>();

  constructor(services: Services) {
    this.#services = services;
  }

  get size(): number {
    return this.#entries.size;
  }

  async create(actions: readonly Action[], deviceLabel: string): Promise<CreatedGame> {
    const token = newSecret();
    const hostKey = newSecret();
    const seats = { hostKeyHash: hash(hostKey), devices: [{ ...newDevice(token, deviceLabel), host: true }] };
    for (;;) {
      const code = newCode();
      if (await this.#services.store.createGame(code, actions, seats)) return { code, token, hostKey };
    }
  }

  async find(code: string): Promise<Room | undefined> {
    if (!isCode(code)) return undefined;
    const entry = this.#entries.get(code) ?? { opening: Room.open(code, this.#services), usedAt: 0 };
    entry.usedAt = this.#services.now();
    this.#entries.set(code, entry);
    try {
      entry.room = await entry.opening;
      return entry.room?.gone ? undefined : entry.room;
    } finally {
      if (!entry.room || entry.room.gone) this.#entries.delete(code);
    }
  }

  dropIdle(): void {
    const now = this.#services.now();
    for (const [code, entry] of this.#entries) {
      if (entry.room?.viewers.size) entry.usedAt = now;
      else if (now - entry.usedAt > IDLE_MS) this.#entries.delete(code);
    }
  }
}
