/** Bounds the games in memory: those that an address keeps there by using them, and all of them together. */
import { Refusal } from '../../common/refusal.ts';
import type { Size } from '../../game/storage/size.ts';
import type { Rooms } from '../../room/rooms.ts';
import { tooMany } from './rateLimit.ts';

export interface GameMemoryLimits {
  perAddress: number;
  perServer: number;
  /** Beyond this, games that nobody is using leave at once instead of after five minutes. */
  comfortable: number;
}

/** A room, or a file that is being checked. */
interface Sized {
  readonly code: string;
  readonly size: Size;
}

const BYTES_A_GAME = 64 * 1024;
const BYTES_A_VALUE = 16;
/** Games that are larger than a long evening's may not take the last ninth of a limit. */
const SMALL_BYTES = 4 * 1024 * 1024;
const LARGE_SHARE = 8 / 9;
/** Of `comfortable`. A program that has no socket should not have its game read again for each request. */
const IDLE_SHARE = 1 / 8;

const ADDRESS_FULL = tooMany('This address has too many large games open. Close one, or wait a moment.');
const SERVER_FULL = new Refusal(
  'unavailable',
  'unavailable',
  'The server has as many games open as its memory allows. Try again in a few minutes.',
);

/** About the memory that it takes. */
function bytesOf({ size }: Sized): number {
  return BYTES_A_GAME + size.bytes + BYTES_A_VALUE * size.values;
}

function shareFor(game: Sized): number {
  return bytesOf(game) > SMALL_BYTES ? LARGE_SHARE : 1;
}

function totalOf(games: Iterable<Sized | undefined>): number {
  let total = 0;
  for (const game of games) if (game) total += bytesOf(game);
  return total;
}

export class GamesInMemory {
  readonly #rooms: Rooms;
  readonly #limits: GameMemoryLimits;
  /** The games in use, by code, with how many requests and sockets each address has there. */
  readonly #used = new Map<string, { game?: Sized; visits: Map<string, number> }>();
  readonly #codesOf = new Map<string, Set<string>>();

  constructor(rooms: Rooms, limits: GameMemoryLimits) {
    this.#rooms = rooms;
    this.#limits = limits;
  }

  /** Keeps the game in memory, and counts it against the address, until the answer is called. */
  visit(address: string, code: string): () => void {
    const use = this.#used.get(code) ?? { visits: new Map() };
    const codes = this.#codesOf.get(address) ?? new Set();
    use.visits.set(address, (use.visits.get(address) ?? 0) + 1);
    this.#used.set(code, use);
    this.#codesOf.set(address, codes.add(code));
    return () => {
      const left = (use.visits.get(address) ?? 0) - 1;
      if (left > 0) return void use.visits.set(address, left);
      use.visits.delete(address);
      codes.delete(code);
      if (use.visits.size === 0) this.#used.delete(code);
      if (codes.size === 0) this.#codesOf.delete(address);
    };
  }

  /** Why an address that is visiting this game may not use it as well as its others. */
  refuseToUse(address: string, game: Sized): Refusal | undefined {
    const use = this.#used.get(game.code);
    if (use) use.game = game;
    const games = Array.from(this.#codesOf.get(address) ?? [], (code) => this.#used.get(code)?.game);
    return totalOf(games) > this.#limits.perAddress * shareFor(game) ? ADDRESS_FULL : undefined;
  }

  /** Makes room for a game that is being read, or says why there is none. */
  refuseToOpen(game: Sized): Refusal | undefined {
    const visitors = [...(this.#used.get(game.code)?.visits.keys() ?? [])];
    if (visitors.length > 0 && visitors.every((address) => this.refuseToUse(address, game)))
      return ADDRESS_FULL;
    return this.trim(game) > this.#limits.perServer * shareFor(game) ? SERVER_FULL : undefined;
  }

  /** Lets go of unused games while memory is short, the largest first, and says how much the rest take. */
  trim(opening?: Sized): number {
    const { open } = this.#rooms;
    const idle = open.filter(({ code, busy }) => !busy && !this.#used.has(code));
    let total = totalOf(new Set([...open, opening, ...Array.from(this.#used.values(), ({ game }) => game)]));
    let idleTotal = totalOf(idle);
    const { comfortable } = this.#limits;
    for (const room of idle.sort((a, b) => bytesOf(b) - bytesOf(a))) {
      if (total <= comfortable || idleTotal <= comfortable * IDLE_SHARE) break;
      this.#rooms.drop(room.code);
      total -= bytesOf(room);
      idleTotal -= bytesOf(room);
    }
    return total;
  }
}
