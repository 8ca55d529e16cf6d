import { conflict, Refusal } from '../common/refusal.ts';
import type { Steps } from '../common/steps.ts';
import type { Command } from '../game/concerns.ts';
import { type Decision, deciding } from '../game/decide.ts';
import type { Action, Author } from '../game/engine/action.ts';
import type { Actor } from '../game/engine/rights.ts';
import { advancing, type Game, NO_GAME, replaying } from '../game/game.ts';
import { fitsAGame, fitsAnAction, NO_SIZE, plus, type Size, sizeOf } from '../game/storage/size.ts';
import { viewOf } from '../game/view.ts';
import type { SentCommand } from '../protocol/requests.ts';
import { withoutOrphans } from './addresses.ts';
import { checkLooks, findDamage, suggestsDamage } from './damage.ts';
import { NO_SUCH_GAME, UNKNOWN_TOKEN } from './refusals.ts';
import { findDevice, type Seats, stillHeld } from './seats.ts';
import { hash, randomDigits } from './secrets.ts';
import type { Services } from './services.ts';
import { paced } from './services.ts';
import type { Receipt, VersionedSeats } from './store.ts';
import { DamagedGameError, readParts } from './store.ts';
import { Viewers } from './viewers.ts';

/** Returned by a job whose write lost a race with another process. */
export const OVERTAKEN: unique symbol = Symbol('overtaken');

export type Job<T> = () => Promise<T | Refusal | typeof OVERTAKEN>;

/** Checking a whole log is slow, and a fault of Lancecall's own could otherwise set it off with every request. */
const CHECK_LOG_EVERY_MS = 60_000;

const ACTION_TOO_LARGE = conflict('limit', 'That would change too much at once. Do it in smaller parts.');
const GAME_FULL = conflict(
  'limit',
  'This game has reached its limit of 50 MB. Use "Play again" for a new one.',
);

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
  /** Of the log that `game` was made from. */
  size: Size = NO_SIZE;
  /** The game has been deleted. */
  gone = false;
  /** Why the game cannot be played. `game` is then what came before the damage, which the host may still export. */
  damage: Refusal | undefined;

  readonly services: Services;
  #seats: VersionedSeats;
  #queue: Promise<unknown> = Promise.resolve();
  #jobs = 0;
  #checkedAt = -Infinity;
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
    try {
      await room.#load();
      return room;
    } catch (error) {
      if (!(await services.store.readSeats(code))) return undefined;
      const trouble = await room.explain(error);
      if (!room.damage) throw trouble;
      return room;
    }
  }

  get seats(): Seats {
    return this.#seats.seats;
  }

  /** A job is running or waiting. */
  get busy(): boolean {
    return this.#jobs > 0;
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
    const done = (): number => this.#jobs--;
    this.#jobs++;
    this.#queue = result.then(done, done);
    return result;
  }

  /** Decides, saves and tells. Only for use inside `transact`. */
  async act(
    command: Command,
    actor: Actor,
    { receipt, by }: { receipt?: Receipt; by?: Author },
  ): Promise<Action | Refusal | typeof OVERTAKEN> {
    if (this.damage) return this.damage;
    const { store, now, rollDie } = this.services;
    let decision: Decision | Refusal;
    try {
      const circumstances = { actor, now: now(), rollDie, randomDigits, by };
      decision = await paced(this.services, deciding(this.game, command, circumstances));
    } catch (cause) {
      // Unlike a failure of the store this would come again, and a phone that kept trying could send nothing else.
      throw new DamagedGameError('Lancecall failed to work that out, so nothing has changed.', { cause });
    }
    if (decision instanceof Refusal) return decision;
    const { action, game } = decision;
    const added = sizeOf(action);
    if (!fitsAnAction(added)) return ACTION_TOO_LARGE;
    if (!fitsAGame(plus(this.size, added))) return GAME_FULL;
    const alertsDueAt = this.#alertsDueAt(this.seats);
    if (!(await store.append(this.code, action, receipt ?? null, alertsDueAt, this.#seats.version)))
      return OVERTAKEN;
    this.#show(game, added);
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
    ).catch(async (error: unknown) => Promise.reject(await this.explain(error)));
  }

  /** What to throw for an error: the damage to the log that caused it, if there is any. Not for use inside `transact`. */
  async explain(error: unknown): Promise<unknown> {
    if (!suggestsDamage(error)) return error;
    await this.transact(async () => {
      const now = this.services.now();
      if (this.damage || now - this.#checkedAt < CHECK_LOG_EVERY_MS) return;
      const found = await findDamage(this.code, this.services);
      this.#checkedAt = now;
      if (!found) return;
      [this.game, this.damage] = [found.sound, found.refusal];
      this.viewers.gameDamaged(found.refusal);
    });
    return this.damage ?? error;
  }

  async #load(): Promise<void> {
    for await (const part of this.#readOn()) {
      await paced(this.services, this.#replayUnseen(part));
      const refusal = this.services.refuseToOpen?.(this);
      if (refusal) throw refusal;
    }
    if (this.game.seq === 0) throw this.#damaged('Its log is empty.');
    // An event of the wrong shape may be applied without a fault, and only fail when it is shown.
    const everySide = this.game.battle.sides.map(({ id }) => id);
    viewOf(this.game, everySide, this.services.now());
  }

  /** Any change may start or stop an alert. A game that has nowhere to send one pays nothing. */
  #alertsDueAt({ addresses }: Seats): number | undefined {
    return addresses?.length ? Math.floor(this.services.now()) : undefined;
  }

  /** Takes in what other processes have written, and says whether there was anything. */
  async #catchUp(): Promise<boolean> {
    const read = ++this.#reads;
    // The seats are read last, so that no action reaches a device that was signed out before it.
    const actions: Action[] = [];
    for await (const part of this.#readOn()) for (const action of part) actions.push(action);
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

  async *#readOn(): AsyncGenerator<Action[]> {
    const { store, nextTurn } = this.services;
    if (this.damage) return;
    let parts = 0;
    for await (const part of readParts(store, this.code, this.game.seq)) {
      // A store may answer without ever waiting, and so without anyone else being heard.
      if (parts++ > 0) await nextTurn();
      yield part;
    }
  }

  *#replay(actions: readonly Action[]): Steps<void> {
    try {
      for (const action of actions) {
        checkLooks(action);
        yield this.#show(yield* advancing(this.game, action), sizeOf(action));
      }
    } catch (error) {
      throw this.#damaged(error);
    }
  }

  /** For a room that has no viewers yet. If it fails, `explain` finds the very action. */
  *#replayUnseen(actions: readonly Action[]): Steps<void> {
    try {
      for (const action of actions) {
        checkLooks(action);
        this.size = plus(this.size, sizeOf(action));
        yield;
      }
      this.game = yield* replaying(this.game, actions);
    } catch (error) {
      throw this.#damaged(error);
    }
  }

  #damaged(cause: unknown): Error {
    return new DamagedGameError(`Game ${this.code} is damaged at action ${this.game.seq + 1}.`, { cause });
  }

  #show(game: Game, added: Size): void {
    this.game = game;
    this.size = plus(this.size, added);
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
