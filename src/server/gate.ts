import { Refusal } from '../common/refusal.ts';
import type { Action } from '../game/engine/action.ts';
import { normaliseCode } from '../protocol/code.ts';
import type { CreatedGame } from '../protocol/messages.ts';
import { parseSentCommand } from '../protocol/requests.ts';
import { type Allowance, RateLimit } from './rateLimit.ts';
import { NO_SUCH_GAME, tooMany, UNKNOWN_TOKEN } from './refusals.ts';
import type { Room } from './room.ts';
import type { Rooms } from './rooms.ts';
import { findDevice } from './seats.ts';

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

  async create(
    address: string,
    deviceLabel: string,
    makeLog: () => Promise<Action[] | Refusal>,
  ): Promise<CreatedGame | Refusal> {
    if (!this.#games.spend(address)) return tooMany('Too many new games from this address. Wait a minute.');
    const actions = await makeLog();
    return actions instanceof Refusal ? actions : this.#rooms.create(actions, deviceLabel);
  }

  /** An address that has been guessing learns nothing more, but the players who share it play on. */
  async enter(address: string, typedCode: string, tokenHash: string | null): Promise<Room | Refusal> {
    const room = await this.#rooms.find(normaliseCode(typedCode));
    if (room && findDevice(room.seats, tokenHash)) return room;
    if (!this.#wrongCodes.allows(address))
      return tooMany('Too many wrong codes from this address. Wait a minute.');
    if (!room) this.#wrongCodes.spend(address);
    return room ?? NO_SUCH_GAME;
  }

  async submit(room: Room, tokenHash: string | null, input: unknown): Promise<number | Refusal> {
    if (tokenHash === null) return UNKNOWN_TOKEN;
    if (!this.#commands.spend(tokenHash))
      return tooMany('Too many commands from this device. Wait a moment.');
    const sent = parseSentCommand(input);
    return sent instanceof Refusal ? sent : room.submit(tokenHash, sent);
  }

  /** Each new address is sent the alert that is due, so changes are limited as tests are. */
  spendAlertChange(tokenHash: string): Refusal | null {
    return this.#alertChanges.spend(tokenHash) ? null : tooMany('Too many changes to alerts. Wait a minute.');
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
