import { Refusal } from '../../common/refusal.ts';
import type { Size } from '../../game/storage/size.ts';
import type { CreatedGame } from '../../protocol/messages.ts';
import type { AnswerOf, GameOperation } from '../../protocol/operations.ts';
import type { Caller } from '../../room/call.ts';
import { perform } from '../../room/operations.ts';
import { NO_SUCH_GAME } from '../../room/refusals.ts';
import type { Room } from '../../room/room.ts';
import type { Rooms } from '../../room/rooms.ts';
import { findDevice } from '../../room/seats.ts';
import { ALLOWANCES, type Shares } from './allowances.ts';
import { Buffers, type Hold } from './buffers.ts';
import { GamesInMemory } from './gamesInMemory.ts';
import { Ledger } from './ledger.ts';
import { RateLimit, tooMany } from './rateLimit.ts';
import { Work } from './work.ts';

export interface GateOptions {
  /** Without it nothing is limited by address or seat. The server still looks after its own memory. */
  limited: boolean;
  shares: Shares;
  now: () => number;
  cpuMs: () => number;
}

export const TOO_MUCH_AT_ONCE: Refusal = tooMany(
  'This address has too much under way at once. Wait a moment.',
);
const TOO_MUCH_WORK = tooMany('This address is keeping the server too busy. Wait a moment.');
const TOO_MUCH_STORED = tooMany('This address has stored too much in a short time. Try again later.');

/** The operations that can add an action to a game. */
const STORING: readonly GameOperation[] = ['sendCommand', 'takeSeat', 'approveRequest'];
export const TESTING_ALERTS: readonly GameOperation[] = ['testPlayerAlerts', 'testTableAlerts'];
/** Each new address is sent the alert that is due, so changes are limited as tests are. */
const CHANGING_ALERTS: readonly GameOperation[] = ['setPlayerAlerts', 'setTableAlerts'];
/** What the store keeps beside an action: its receipt and its index entries. */
const BYTES_A_ROW = 200;
const NEW_GAMES = 'new games';
/** One account for all of an address's games, so that lending too much stops only more lending. */
const CATALOGS = 'catalogs';

type Counted = keyof typeof ALLOWANCES;

/** The way to the rooms for HTTP and sockets alike, with the limits on it. An `address` comes from `addressOf`. */
export class Gate {
  readonly games: GamesInMemory;

  readonly #rooms: Rooms;
  readonly #limited: boolean;
  readonly #counts: Record<Counted, RateLimit>;
  readonly #cpu: Ledger;
  readonly #stored: Ledger;
  readonly #work: Work;
  readonly #buffers: Buffers;
  #imports = 0;

  constructor(rooms: Rooms, { limited, shares, now, cpuMs }: GateOptions) {
    this.#rooms = rooms;
    this.#limited = limited;
    const counts = Object.entries(ALLOWANCES).map(([name, allowance]) => [
      name,
      new RateLimit(limited ? allowance : null, now),
    ]);
    this.#counts = Object.fromEntries(counts);
    this.#cpu = new Ledger(shares.cpuMs, now);
    this.#stored = new Ledger(limited ? shares.storedBytes : { ...shares.storedBytes, burst: Infinity }, now);
    this.#work = new Work(this.#cpu, cpuMs);
    this.#buffers = new Buffers(limited ? shares.buffers : { perAddress: Infinity, perServer: Infinity });
    this.games = new GamesInMemory(rooms, limited ? shares.games : { ...shares.games, perAddress: Infinity });
  }

  hold(address: string): Hold {
    return this.#buffers.hold(address);
  }

  /** Runs a job in the address's turn, and charges it to an account, unless that account has had its share. */
  work<T>(address: string, account: string, job: () => T | Promise<T>): Promise<T | Refusal> {
    return this.finish<T | Refusal>(address, account, () =>
      this.#cpu.allows(address, account) ? job() : TOO_MUCH_WORK,
    );
  }

  /** The same for what cannot be refused any more, such as the rest of an answer. */
  async finish<T>(address: string, account: string, job: () => T | Promise<T>): Promise<T> {
    return this.#limited ? this.#work.run(address, account, job) : job();
  }

  spendNewGame(address: string): Refusal | null {
    if (!this.#stored.allows(address, NEW_GAMES)) return TOO_MUCH_STORED;
    return this.#counts.gamesPerAddress.spend(address)
      ? null
      : tooMany('Too many new games from this address. Wait a minute.');
  }

  /** Checks and stores a game file of this size, if there is room for it in memory and on the disk. */
  async importing(
    address: string,
    size: Size,
    job: () => Promise<CreatedGame | Refusal>,
  ): Promise<CreatedGame | Refusal> {
    if (!this.#stored.allows(address, NEW_GAMES)) return TOO_MUCH_STORED;
    const code = `import ${this.#imports++}`;
    const leave = this.games.visit(address, code);
    try {
      const created = this.games.refuseToOpen({ code, size }) ?? (await job());
      if (!(created instanceof Refusal)) this.#stored.charge(address, NEW_GAMES, size.bytes);
      return created;
    } finally {
      leave();
    }
  }

  /**
   * The caller must be visiting the game. An address that has tried too many wrong codes is refused, except for devices
   * that are signed in to the game.
   */
  async enter(address: string, code: string, tokenHash: string | null): Promise<Room | Refusal> {
    const room = await this.#rooms.find(code);
    const wrongCodes = this.#counts.wrongCodesPerAddress;
    if (!(room && findDevice(room.seats, tokenHash)) && !wrongCodes.allows(address))
      return tooMany('Too many wrong codes from this address. Wait a minute.');
    if (room) return this.games.refuseToUse(address, room) ?? room;
    wrongCodes.spend(address);
    return NO_SUCH_GAME;
  }

  async perform<Name extends GameOperation>(
    address: string,
    room: Room,
    caller: Caller,
    name: Name,
    args: readonly unknown[],
  ): Promise<AnswerOf<Name> | Refusal> {
    if (!this.#limited) return perform(room, caller, name, args);
    if (name === 'lendCatalog') return this.#lending(address, args, () => perform(room, caller, name, args));
    const refusal = this.#count(address, room, caller, name);
    if (refusal || !STORING.includes(name)) return refusal ?? perform(room, caller, name, args);

    if (!this.#stored.allows(address, room.code)) return TOO_MUCH_STORED;
    const { size, game } = room;
    const answer = this.games.refuseToUse(address, room) ?? (await perform(room, caller, name, args));
    const bytes = room.size.bytes - size.bytes + BYTES_A_ROW * (room.game.seq - game.seq);
    if (!(answer instanceof Refusal)) this.#stored.charge(address, room.code, bytes);
    return answer;
  }

  spendTest(seat: string): Refusal | null {
    return this.#counts.testAlertsPerSeat.spend(seat)
      ? null
      : tooMany('Too many test alerts. Wait a minute.');
  }

  /** Gives back the memory of games and callers that have gone quiet. */
  sweep(): void {
    this.#rooms.dropIdle();
    this.games.trim();
    for (const limit of [...Object.values(this.#counts), this.#cpu, this.#stored]) limit.forgetRecovered();
  }

  async #lending<T>(address: string, args: readonly unknown[], job: () => Promise<T>): Promise<T | Refusal> {
    if (!this.#stored.allows(address, CATALOGS)) return TOO_MUCH_STORED;
    const answer = await job();
    if (!(answer instanceof Refusal)) this.#stored.charge(address, CATALOGS, JSON.stringify(args).length);
    return answer;
  }

  /** Counts go by the seat, since leaving it and taking it again gives a new token. */
  #count(address: string, room: Room, { tokenHash }: Caller, name: GameOperation): Refusal | undefined {
    const device = findDevice(room.seats, tokenHash);
    if (!device) return undefined;
    const seat = `${room.code} ${device.host ? 'host' : device.playerIds[0]}`;
    const { commandsPerSeat, alertChangesPerSeat, alertsPerAddress } = this.#counts;
    if (name === 'sendCommand')
      return commandsPerSeat.spend(seat)
        ? undefined
        : tooMany('Too many commands from this seat. Wait a moment.');
    const changes = CHANGING_ALERTS.includes(name);
    if (changes && !alertChangesPerSeat.spend(seat))
      return tooMany('Too many changes to alerts. Wait a minute.');
    if ((changes || TESTING_ALERTS.includes(name)) && !alertsPerAddress.spend(address))
      return tooMany('Too many alerts from this address. Wait a minute.');
    return undefined;
  }
}
