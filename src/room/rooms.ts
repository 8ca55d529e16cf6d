import { Refusal } from '../common/refusal.ts';
import { parse } from '../common/schemas.ts';
import type { Action } from '../game/engine/action.ts';
import type { BattleReport } from '../game/report/report.ts';
import { reporting } from '../game/report/report.ts';
import { createGame } from '../game/setup.ts';
import { checkGameFile, type ReadAction } from '../game/storage/gameFile.ts';
import { isCode } from '../protocol/code.ts';
import type { CreatedGame } from '../protocol/messages.ts';
import { SERVER_OPERATIONS } from '../protocol/operations.ts';
import { asRefusal } from './refusals.ts';
import { Room } from './room.ts';
import { newDevice } from './seats.ts';
import { hash, isSecret, newCode, newSecret } from './secrets.ts';
import type { Services } from './services.ts';
import { paced } from './services.ts';
import type { Follower } from './store.ts';
import { DamagedGameError } from './store.ts';

const IDLE_MS = 5 * 60_000;
const CATCH_UP_AGAIN_MS = 1000;

const NO_SUCH_REPORT = new Refusal('missing', 'noSuchReport', 'That link is wrong, or has been withdrawn.');

interface Entry {
  opening: Promise<Room | undefined>;
  room?: Room;
  usedAt: number;
}

/** The games that are in memory. One that nobody is using leaves, and is read back when it is next wanted. */
export class Rooms implements Follower {
  readonly report: (error: unknown) => void;
  readonly #services: Services;
  readonly #entries = new Map<string, Entry>();

  /** The timers of games that could not catch up, and are waiting to try again. */
  readonly #behind = new Map<string, ReturnType<typeof setTimeout>>();

  constructor(services: Services, report: (error: unknown) => void) {
    this.report = report;
    this.#services = services;
  }

  get size(): number {
    return this.#entries.size;
  }

  async createGame(input: unknown, deviceLabel: string): Promise<CreatedGame | Refusal> {
    const { now, rollDie } = this.#services;
    const setup = parse(SERVER_OPERATIONS.createGame.args[0], input);
    return setup instanceof Refusal ? setup : this.create([createGame(setup, now(), rollDie)], deviceLabel);
  }

  async importGame(file: unknown, deviceLabel: string, read?: ReadAction): Promise<CreatedGame | Refusal> {
    const { now, rollDie } = this.#services;
    const actions = await paced(this.#services, checkGameFile(file, now(), rollDie, read));
    return actions instanceof Refusal ? actions : this.create(actions, deviceLabel);
  }

  /** The code of the game whose shared report has this key. */
  async findShared(key: string): Promise<string | undefined> {
    return isSecret(key) ? this.#services.store.findSharedReport(key) : undefined;
  }

  async readSharedReport(key: string): Promise<BattleReport | Refusal> {
    const code = await this.findShared(key);
    const room = code === undefined ? undefined : await this.find(code);
    if (room?.damage) return room.damage;
    return room ? paced(this.#services, reporting(room.game, this.#services.now())) : NO_SUCH_REPORT;
  }

  /** Stores a log as a new game, with the caller's device as its host. */
  async create(actions: readonly Action[], deviceLabel: string): Promise<CreatedGame> {
    const token = newSecret();
    const hostKey = newSecret();
    const seats = { hostKeyHash: hash(hostKey), devices: [{ ...newDevice(token, deviceLabel), host: true }] };
    for (;;) {
      const code = newCode();
      if (await this.#services.store.createGame(code, actions, seats)) return { code, token, hostKey };
    }
  }

  /** The game with all that any process has acknowledged so far. It rejects with a refusal when memory is short. */
  async find(code: string): Promise<Room | undefined> {
    if (!isCode(code)) return undefined;
    const known = this.#entries.get(code);
    const entry = known ?? { opening: Room.open(code, this.#services), usedAt: 0 };
    entry.usedAt = this.#services.now();
    this.#entries.set(code, entry);
    try {
      entry.room = await entry.opening;
      if (!known && entry.room?.damage) this.report(new DamagedGameError(entry.room.damage.message));
      if (known && this.#services.store.feed) await entry.room?.refresh();
      return entry.room?.gone ? undefined : entry.room;
    } finally {
      if ((!entry.room || entry.room.gone) && this.#entries.get(code) === entry) this.#entries.delete(code);
    }
  }

  changed(code: string, seq?: number): void {
    // Whoever asked for a game that fails to open is told so.
    const opened = this.#entries.get(code)?.opening.catch(() => undefined);
    opened?.then((room) => room?.refresh(seq)).catch((error: unknown) => this.#tryAgain(code, error));
  }

  missed(): void {
    for (const code of this.#entries.keys()) this.changed(code);
  }

  /** Lets go of every game, and so ends the attempts to catch up. */
  clear(): void {
    this.#entries.clear();
    for (const timer of this.#behind.values()) clearTimeout(timer);
    this.#behind.clear();
  }

  /** The rooms that have been opened. */
  get open(): Room[] {
    return [...this.#entries.values()].flatMap(({ room }) => room ?? []);
  }

  /** Lets go of a game that nobody is using. */
  drop(code: string): void {
    this.#entries.delete(code);
  }

  dropIdle(): void {
    const now = this.#services.now();
    for (const [code, entry] of this.#entries) {
      if (entry.room?.viewers.size) entry.usedAt = now;
      else if (now - entry.usedAt > IDLE_MS) this.#entries.delete(code);
    }
  }

  /** A change is announced only once. Without another try, open sockets would stay behind until the next action. */
  #tryAgain(code: string, error: unknown): void {
    if (this.#behind.has(code) || !this.#entries.has(code)) return;
    this.report(error);
    if (asRefusal(error).kind !== 'unavailable') return;
    const timer = setTimeout(() => {
      this.#behind.delete(code);
      this.changed(code);
    }, CATCH_UP_AGAIN_MS);
    this.#behind.set(code, timer);
  }
}
