/** Hosts rooms in a browser, as `server` does in Node. A page asks for its methods through `worker.ts`. */

import { z } from 'zod';
import { readJson } from '../../../common/json.ts';
import { malformed, Refusal } from '../../../common/refusal.ts';
import { parse } from '../../../common/schemas.ts';
import type { Action } from '../../../game/engine/action.ts';
import { createGame, type Setup, setupSchema } from '../../../game/setup.ts';
import { checkGameFile, type GameFile, toGameFile } from '../../../game/storage/gameFile.ts';
import { isCode } from '../../../protocol/code.ts';
import type { ServerMessage } from '../../../protocol/messages.ts';
import type { GameOperation } from '../../../protocol/operations.ts';
import { callerWith } from '../../../room/call.ts';
import { perform } from '../../../room/operations.ts';
import { asRefusal, NO_SUCH_GAME } from '../../../room/refusals.ts';
import { Rooms } from '../../../room/rooms.ts';
import { newDevice } from '../../../room/seats.ts';
import { hash, newCode, newSecret, rollDie } from '../../../room/secrets.ts';
import { paced, type Services } from '../../../room/services.ts';
import type { Outlet } from '../../../room/viewers.ts';
import type { Moved } from '../myGames.ts';
import { Copies, type Fit, isSameAction } from './copies.ts';
import { type Database, StoreError } from './database.ts';
import { DeviceStore } from './store.ts';
import { DEVICE_TOKEN } from './token.ts';

const LABEL = 'This device';
const NO_COPY = new Refusal('missing', 'noCopy', 'This device has no copy of the game.');

const code = z.string().refine(isCode, 'must be a game code');
const backupSchema = z.object({
  code,
  file: z.unknown(),
  moved: z.object({ code: code.nullable(), unfinished: z.literal(true).optional() }).optional(),
});

export interface GameBackup {
  code: string;
  file: GameFile;
  moved?: Moved;
}

export interface Restored {
  code: string;
  /** `known`: the device has that history, or a later one. `forked`: another history has its code, so it has a new one. */
  outcome: 'restored' | 'known' | 'forked';
  moved?: Moved;
}

/** Tells one of the page's connections what its room says. Null means that the game has been deleted. */
export type Tell = (connectionId: number, message: ServerMessage | null) => void;

/** What to tell the page about something that was thrown. */
export function refusalFor(cause: unknown): Refusal {
  if (cause instanceof StoreError) return cause.refusal;
  const refusal = asRefusal(cause);
  if (refusal.kind !== 'unavailable') return refusal;
  return new Refusal('damaged', 'damaged', `Lancecall failed to do that on this device: ${cause}`);
}

export class DeviceHost {
  readonly #database: Database;
  readonly #store: DeviceStore;
  readonly #copies: Copies;
  readonly #services: Services;
  readonly #rooms: Rooms;
  readonly #tell: Tell;
  /** How to end each connection. */
  readonly #connections = new Map<number, { leave?: () => void }>();

  constructor(database: Database, tell: Tell) {
    this.#database = database;
    this.#tell = tell;
    this.#store = new DeviceStore(database);
    this.#copies = new Copies(database);
    const nextTurn = (): Promise<void> => Promise.resolve();
    // No other game waits for its turn here, and the page knows its own build.
    this.#services = { store: this.#store, now: () => Date.now(), rollDie, nextTurn, build: '' };
    this.#rooms = new Rooms(this.#services, console.warn);
    void this.#store.follow(this.#rooms);
  }

  /** Answers once the room's code has loaded. */
  async start(): Promise<void> {}

  async call(code: string, token: string | null, name: GameOperation, args: unknown[]): Promise<unknown> {
    const room = await this.#rooms.find(code);
    // A server gets its arguments as JSON, which has no undefined.
    return room
      ? perform(room, callerWith(token, LABEL), name, JSON.parse(JSON.stringify(args)))
      : NO_SUCH_GAME;
  }

  /** Sends a snapshot, and from then on every change. It replaces whatever that connection followed before. */
  async follow(id: number, code: string, token: string | null): Promise<{ moved?: Moved } | Refusal> {
    await this.leave(id);
    const connection: { leave?: () => void } = {};
    this.#connections.set(id, connection);
    const [room, game] = await Promise.all([this.#rooms.find(code), this.#store.readGame(code)]);
    if (!room) return NO_SUCH_GAME;
    if (this.#connections.get(id) === connection) {
      const outlet: Outlet = {
        send: (message) => this.#tell(id, message),
        gameDeleted: () => this.#tell(id, null),
      };
      connection.leave = (): void => room.viewers.remove(outlet);
      room.viewers.add(outlet, token && hash(token));
    }
    return { moved: game?.moved };
  }

  async leave(id: number): Promise<void> {
    // This comes first, so that the room being left counts as used until now.
    this.#rooms.dropIdle();
    this.#connections.get(id)?.leave?.();
    this.#connections.delete(id);
  }

  /** Resolves to the new game's code. A file is opened paused, as on a server. */
  async createGame(source: Setup | Blob): Promise<string | Refusal> {
    const actions = source instanceof Blob ? await this.#readFile(source) : this.#begin(source);
    return actions instanceof Refusal ? actions : this.#add(actions);
  }

  /** The file of a game that could not be stored. */
  async setupAsFile(setup: Setup): Promise<GameFile | Refusal> {
    const actions = this.#begin(setup);
    return actions instanceof Refusal ? actions : toGameFile(actions);
  }

  /** It opens no room, and works even if the storage has been lost since the game was opened. */
  async readFile(code: string): Promise<GameFile | Refusal> {
    const actions = await this.#store.salvage(code);
    return actions.length > 0 ? toGameFile(actions) : NO_SUCH_GAME;
  }

  /** Marks a game as moved. Resolves to its earlier mark instead, if it has one. */
  async beginMove(code: string, moved: Moved): Promise<Moved | undefined> {
    return (await this.#store.beginMove(code, moved)) ? undefined : (await this.#store.readGame(code))?.moved;
  }

  setMoved(code: string, moved: Moved | undefined): Promise<void> {
    return this.#store.setMoved(code, moved);
  }

  async deleteGame(code: string): Promise<void> {
    await this.#store.deleteGame(code);
    this.#rooms.changed(code);
  }

  async backUp(code: string): Promise<GameBackup | Refusal> {
    const [file, game] = await Promise.all([this.readFile(code), this.#store.readGame(code)]);
    return file instanceof Refusal ? file : { code, file, moved: game?.moved };
  }

  async restore(input: unknown): Promise<Restored | Refusal> {
    const backup = parse(backupSchema, input);
    if (backup instanceof Refusal) return malformed(`A game in the backup is damaged: ${backup.message}`);
    const actions = await this.#check(backup.file);
    if (actions instanceof Refusal) return actions;
    // Checking adds an action of its own.
    const seq = (backup.file as GameFile).actions.length;
    const games = await this.#database.readGames();
    // An earlier restore may have given it a new code, so every game is looked at, and its namesake first.
    for (const { code, moved } of [...games.filter(({ code }) => code === backup.code), ...games]) {
      const [held] = await this.#store.readPage(code, seq + 1, 1).catch(() => []);
      if (isSameAction(held, actions[seq - 1])) return { code, outcome: 'known', moved };
    }
    const { moved } = backup;
    const code = await this.#add(actions, backup.code);
    if (moved) await this.#store.setMoved(code, moved);
    return { code, outcome: code === backup.code ? 'restored' : 'forked', moved };
  }

  /** The newest action of a server's game that this device has a copy of. */
  async copyReaches(code: string): Promise<Pick<Action, 'seq' | 'text'>> {
    const { seq = 0, text = '' } = (await this.#copies.newest(code)) ?? {};
    return { seq, text };
  }

  extendCopy(code: string, part: GameFile): Promise<Fit> {
    return this.#copies.extend(code, part);
  }

  async readCopy(code: string): Promise<GameFile | Refusal> {
    const actions = await this.#copies.read(code);
    return actions.length > 0 ? toGameFile(actions) : NO_COPY;
  }

  dropCopy(code: string): Promise<void> {
    return this.#copies.drop(code);
  }

  #begin(input: unknown): Action[] | Refusal {
    const setup = parse(setupSchema, input);
    return setup instanceof Refusal ? setup : [createGame(setup, Date.now(), rollDie)];
  }

  async #readFile(file: Blob): Promise<Action[] | Refusal> {
    const json = readJson(new Uint8Array(await file.arrayBuffer()));
    return json instanceof Refusal ? json : this.#check(json.value);
  }

  #check(file: unknown): Promise<Action[] | Refusal> {
    return paced(this.#services, checkGameFile(file, Date.now(), rollDie));
  }

  /** Stores a log as a new game, under the code that is wanted unless that is taken. */
  async #add(actions: readonly Action[], wanted = newCode()): Promise<string> {
    const devices = [{ ...newDevice(DEVICE_TOKEN, LABEL), host: true }];
    const added = await this.#store.createGame(wanted, actions, { hostKeyHash: hash(newSecret()), devices });
    return added ? wanted : this.#add(actions);
  }
}
