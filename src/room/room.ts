import { conflict, Refusal } from '../common/refusal.ts';
import type { Command } from '../game/concerns.ts';
import { type Decision, decide } from '../game/decide.ts';
import type { Action, Author } from '../game/engine/action.ts';
import type { Actor } from '../game/engine/rights.ts';
import { advance, type Game, NO_GAME } from '../game/game.ts';
import type { SentCommand } from '../protocol/requests.ts';
import { withoutOrphans } from './addresses.ts';
import { NO_SUCH_GAME, UNKNOWN_TOKEN } from './refusals.ts';
import { findDevice, type Seats, stillHeld } from './seats.ts';
import { hash, randomDigits } from './secrets.ts';
import type { Services } from './services.ts';
import { paced } from './services.ts';
import type { Receipt, VersionedSeats } from './store.ts';
import { DamagedGameError } from './store.ts';
import { Viewers } from './viewers.ts';

/** Returned by a job whose write lost a race with another process. */
export const OVERTAKEN: unique symbol = Symbol('overtaken');

export type Job<T> = () => Promise<T | Refusal | typeof OVERTAKEN>;

/** The same text for the same command, in whatever order its keys came. */
function canonical(command: Command): string {
  return JSON.stringify(command, (_key, value: unknown) =>
    typeof value === 'object' && value !== null && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
}

/** One live game, and its only writer in this process. Nothing in it changes until the store has it. */
export class Room {
  readonly code: string;
  readonly viewers: Viewers;
  game: Game = NO_GAME;
  /** The game has been deleted. */
  gone = false;

  readonly services: Services;
  #seats: VersionedSeats;
  #queue: Promise<unknown> = Promise.resolve();
  /** How many reads of the store have begun, and the number of the latest that succeeded. */
  #reads = 0;
  #lastGoodRead = 0;

  private constructor(code: string, seats: VersionedSeats, services: Services) {
    this.code = code;
    this.#seats = seats;
    this.services = services;
    this.viewers = new Viewers(this, services);
  }

  static async open(code: string, services: Services): Promise<Room | undefined> {
    const seats = await services.store.readSeats(code);
    if (!seats) return undefined;
    const room = new Room(code, seats, services);
    await paced(services, room.#replay(await room.#readOn()));
    if (room.game.seq > 0) return room;
    if (await services.store.readSeats(code)) throw room.#damaged('Its log is empty.');
    return undefined;
  }

  get seats(): Seats {
    return this.#seats.seats;
  }

  /** Carries out a command exactly once, and answers with its action's number. */
  submit(tokenHash: string | null, { id, command }: SentCommand): Promise<number | Refusal> {
    return this.transact(async () => {
      const device = findDevice(this.seats, tokenHash);
      if (!device) return UNKNOWN_TOKEN;
      const receipt = { key: `${device.id}${JSON.stringify(id)}`, bodyHash: hash(canonical(command)) };
      const outcome = await this.act(command, device, { receipt });
      if (outcome !== OVERTAKEN && !(outcome instanceof Refusal)) return outcome.seq;

      // A repeat is either refused by the rules or stopped by the store, so only now is it worth looking for.
      const first = await this.services.store.findReceipt(this.code, receipt.key);
      if (!first) return outcome;
      if (first.seq > this.game.seq) return OVERTAKEN;
      return first.bodyHash === receipt.bodyHash
        ? first.seq
        : conflict('idReused', 'That id belongs to another command.');
    });
  }

  /** Runs a job once those before it are done, and again for as long as it was working from stale state. */
  transact<T>(job: Job<T>): Promise<T | Refusal> {
    const result = this.#queue.then(async () => {
      while (!this.gone) {
        const outcome = await job();
        if (outcome !== OVERTAKEN && !(outcome instanceof Refusal)) return outcome;
        if (await this.#catchUp()) continue;
        if (outcome === OVERTAKEN)
          throw new Error(`The store refused a write to ${this.code} for no known reason.`);
        return outcome;
      }
      return NO_SUCH_GAME;
    });
    this.#queue = result.catch(() => undefined);
    return result;
  }

  /** Decides, saves and tells. Only for use inside `transact`. */
  async act(
    command: Command,
    actor: Actor,
    { receipt, by }: { receipt?: Receipt; by?: Author },
  ): Promise<Action | Refusal | typeof OVERTAKEN> {
    const { store, now, rollDie } = this.services;
    let decision: Decision | Refusal;
    try {
      decision = decide(this.game, command, { actor, now: now(), rollDie, randomDigits, by });
    } catch (cause) {
      // Unlike a failure of the store this would come again, and a phone that kept trying could send nothing else.
      throw new DamagedGameError('Lancecall failed to work that out, so nothing has changed.', { cause });
    }
    if (decision instanceof Refusal) return decision;
    const { action, game } = decision;
    const alertsDueAt = this.#alertsDueAt(this.seats);
    if (!(await store.append(this.code, action, receipt ?? null, alertsDueAt, this.#seats.version)))
      return OVERTAKEN;
    this.#show(game);
    if (alertsDueAt !== undefined) this.services.alerts?.wake();
    return action;
  }

  /** Saves and tells, then gives back `answer`. Only for use inside `transact`. */
  async saveSeats<T>(wanted: Seats, answer: T): Promise<T | typeof OVERTAKEN> {
    const { version } = this.#seats;
    const seats = withoutOrphans(this.seats, wanted);
    const alertsDueAt = this.#alertsDueAt(seats);
    if (!(await this.services.store.writeSeats(this.code, seats, version, alertsDueAt))) return OVERTAKEN;
    this.#reseat({ seats, version: version + 1 });
    if (alertsDueAt !== undefined) this.services.alerts?.wake();
    return answer;
  }

  /** Only for use inside `transact`. */
  async delete(): Promise<void> {
    await this.services.store.deleteGame(this.code);
    this.#vanish();
  }

  /** Brings the room up to date with the store; or does nothing, if by its turn the room has action `seq`. */
  async refresh(seq = Infinity): Promise<void> {
    const readsBefore = this.#reads;
    // A read that began after this call serves it too, so a crowd of callers costs one.
    await this.transact(
      async () => this.game.seq >= seq || this.#lastGoodRead > readsBefore || this.#catchUp(),
    );
  }

  /** Any change may start or stop an alert. A game that has nowhere to send one pays nothing. */
  #alertsDueAt({ addresses }: Seats): number | undefined {
    return addresses?.length ? Math.floor(this.services.now()) : undefined;
  }

  /** Takes in what other processes have written, and says whether there was anything. */
  async #catchUp(): Promise<boolean> {
    const read = ++this.#reads;
    // The seats are read last, so that no action reaches a device that was signed out before it.
    const actions = await this.#readOn();
    const stored = await this.services.store.readSeats(this.code);
    if (!stored) {
      this.#vanish();
      return true;
    }
    const reseated = stored.version > this.#seats.version;
    if (reseated) this.#seats = { ...this.#seats, seats: stillHeld(this.seats, stored.seats) };
    await paced(this.services, this.#replay(actions));
    if (reseated) this.#reseat(stored);
    this.#lastGoodRead = read;
    return reseated || actions.length > 0;
  }

  #readOn(): Promise<Action[]> {
    return this.services.store.readActions(this.code, this.game.seq).catch((error: unknown) => {
      throw error instanceof SyntaxError ? this.#damaged(error) : error;
    });
  }

  *#replay(actions: readonly Action[]): Generator<void, void> {
    try {
      for (const action of actions) yield this.#show(advance(this.game, action));
    } catch (error) {
      throw this.#damaged(error);
    }
  }

  #damaged(cause: unknown): Error {
    return new DamagedGameError(`Game ${this.code} is damaged after action ${this.game.seq}.`, { cause });
  }

  #show(game: Game): void {
    this.game = game;
    this.viewers.gameChanged();
  }

  #reseat(seats: VersionedSeats): void {
    this.#seats = seats;
    this.viewers.seatsChanged();
  }

  #vanish(): void {
    this.gone = true;
    this.viewers.gameDeleted();
  }
}
