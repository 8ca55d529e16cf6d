import type { Refusal } from '../../common/refusal.ts';
import { normaliseCode } from '../../protocol/code.ts';
import type { AnswerOf, GameOperation } from '../../protocol/operations.ts';
import type { Caller } from '../../room/call.ts';
import { perform } from '../../room/operations.ts';
import { NO_SUCH_GAME } from '../../room/refusals.ts';
import type { Room } from '../../room/room.ts';
import type { Rooms } from '../../room/rooms.ts';
import { findDevice } from '../../room/seats.ts';
import { type Allowance, RateLimit, tooMany } from './rateLimit.ts';

/** A whole club shares one address, so only what strangers can do is limited by address. */
export const ALLOWANCES = {
  commandsPerToken: { burst: 300, perMinute: 1200 },
  gamesPerAddress: { burst: 30, perMinute: 2 },
  wrongCodesPerAddress: { burst: 30, perMinute: 10 },
  alertChangesPerToken: { burst: 200, perMinute: 20 },
  testAlertsPerSeat: { burst: 5, perMinute: 4 },
} satisfies Record<string, Allowance>;

/** The way to the rooms for HTTP and sockets alike, with the rate limits on it. */
export class Gate {
  readonly #rooms: Rooms;
  readonly #commands: RateLimit;
  readonly #games: RateLimit;
  readonly #wrongCodes: RateLimit;
  readonly #alertChanges: RateLimit;
  readonly #tests: RateLimit;

  constructor(rooms: Rooms, limited: boolean, now: () => number) {
    this.#rooms = rooms;
    this.#commands = new RateLimit(limited ? ALLOWANCES.commandsPerToken : null, now);
    this.#games = new RateLimit(limited ? ALLOWANCES.gamesPerAddress : null, now);
    this.#wrongCodes = new RateLimit(limited ? ALLOWANCES.wrongCodesPerAddress : null, now);
    this.#alertChanges = new RateLimit(limited ? ALLOWANCES.alertChangesPerToken : null, now);
    this.#tests = new RateLimit(limited ? ALLOWANCES.testAlertsPerSeat : null, now);
  }

  spendNewGame(address: string): Refusal | null {
    return this.#games.spend(address)
      ? null
      : tooMany('Too many new games from this address. Wait a minute.');
  }

  /** An address that has tried too many wrong codes is refused, except for devices that are signed in to the game. */
  async enter(address: string, typedCode: string, tokenHash: string | null): Promise<Room | Refusal> {
    const room = await this.#rooms.find(normaliseCode(typedCode));
    if (room && findDevice(room.seats, tokenHash)) return room;
    if (!this.#wrongCodes.allows(address))
      return tooMany('Too many wrong codes from this address. Wait a minute.');
    if (!room) this.#wrongCodes.spend(address);
    return room ?? NO_SUCH_GAME;
  }

  async perform<Name extends GameOperation>(
    room: Room,
    caller: Caller,
    name: Name,
    args: readonly unknown[],
  ): Promise<AnswerOf<Name> | Refusal> {
    const { tokenHash } = caller;
    if (tokenHash !== null && name === 'sendCommand' && !this.#commands.spend(tokenHash))
      return tooMany('Too many commands from this device. Wait a moment.');
    // Each new address is sent the alert that is due, so changes are limited as tests are.
    const changesAlerts = name === 'setPlayerAlerts' || name === 'setTableAlerts';
    const device = changesAlerts && findDevice(room.seats, tokenHash);
    if (device && !this.#alertChanges.spend(device.tokenHash))
      return tooMany('Too many changes to alerts. Wait a minute.');
    return perform(room, caller, name, args);
  }

  spendTest(seat: string): Refusal | null {
    return this.#tests.spend(seat) ? null : tooMany('Too many test alerts. Wait a minute.');
  }

  /** Gives back the memory of games and callers that have gone quiet. */
  sweep(): void {
    this.#rooms.dropIdle();
    for (const limit of [this.#commands, this.#games, this.#wrongCodes, this.#alertChanges, this.#tests])
      limit.forgetRecovered();
  }
}
