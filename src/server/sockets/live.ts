import type { WebSocket } from '@fastify/websocket';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { malformed, Refusal } from '../../common/refusal.ts';
import { parse } from '../../common/schemas.ts';
import { LIMITS } from '../../game/engine/limits.ts';
import { normaliseCode } from '../../protocol/code.ts';
import { CLOSE_NO_SUCH_GAME, type ServerMessage } from '../../protocol/messages.ts';
import { hello } from '../../protocol/requests.ts';
import { SOCKET_PATH } from '../../protocol/routes.ts';
import type { Caller } from '../../room/call.ts';
import { callerWith } from '../../room/call.ts';
import { asRefusal, NO_SUCH_GAME } from '../../room/refusals.ts';
import type { Room } from '../../room/room.ts';
import { paced, type Services } from '../../room/services.ts';
import type { Outlet } from '../../room/viewers.ts';
import { encoding } from '../encoding.ts';
import { addressOf } from '../limits/address.ts';
import type { Hold } from '../limits/buffers.ts';
import { type Gate, TOO_MUCH_AT_ONCE } from '../limits/gate.ts';
import { frameOf } from './frame.ts';
import { Outgoing } from './outgoing.ts';

const HELLO_WITHIN_MS = 10_000;
const PING_EVERY_MS = 30_000;
/** Frames that wait for those before them. A phone sends one command at a time. */
const MAX_WAITING_FRAMES = 256;
/** What a waiting frame takes beside its text. */
const BYTES_A_FRAME = 4096;
/** A longer frame is not even parsed before its turn. */
const SHORT_FRAME_LENGTH = 4096;
/** Between two of the server's pings, each of which calls for one. */
const MAX_PONGS = 16;
const GOODBYE_WITHIN_MS = 1000;
const CLOSE_GOING_AWAY = 1001;
const CLOSE_TRY_LATER = 1013;

function readFrame(text: string): Record<string, unknown> | Refusal {
  try {
    const frame: unknown = JSON.parse(text);
    if (typeof frame === 'object' && frame !== null) return frame as Record<string, unknown>;
  } catch {
    // Refused below, like any other frame that is not an object.
  }
  return malformed('A message must be a JSON object.');
}

/** A phone that never answers a close would keep its socket for half a minute. */
function hangUp(socket: WebSocket, code: number): void {
  socket.close(code);
  setTimeout(() => socket.terminate(), GOODBYE_WITHIN_MS).unref();
}

/** A change is the same for a whole table, so its frame is made once. */
const changeFrames = new WeakMap<ServerMessage, Buffer[]>();

/** One socket: a hello, and then pings and commands, answered in the order in which they came. */
class Connection implements Outlet {
  #gzip = false;

  readonly #socket: WebSocket;
  readonly #request: FastifyRequest;
  readonly #gate: Gate;
  readonly #services: Services;
  readonly #address: string;
  readonly #code: string;
  readonly #outgoing: Outgoing;
  /** The frames that wait behind the first. The socket's own hold has room for that one. */
  readonly #backlog: Hold;
  #room: Room | undefined;
  #caller: Caller = callerWith(null, '');
  #queue: Promise<void> = Promise.resolve();
  #waiting = 0;
  #waitingBytes = 0;

  constructor(socket: WebSocket, request: FastifyRequest, gate: Gate, services: Services, hold: Hold) {
    this.#socket = socket;
    this.#request = request;
    this.#gate = gate;
    this.#services = services;
    this.#address = addressOf(request.ip);
    this.#code = normaliseCode((request.params as { code: string }).code);
    this.#backlog = gate.hold(this.#address);
    this.#outgoing = new Outgoing(socket, request.raw.socket, gate.hold(this.#address), (message) =>
      gate.finish(this.#address, this.#account('hello'), () => this.#encode(message)),
    );
    const leave = gate.games.visit(this.#address, this.#code);

    let pongs = 1;
    const greeting = setTimeout(() => this.#room || socket.terminate(), HELLO_WITHIN_MS);
    const heartbeat = setInterval(() => {
      if (pongs > 0) socket.ping();
      else socket.terminate();
      pongs = 0;
    }, PING_EVERY_MS);
    socket.on('pong', () => ++pongs > MAX_PONGS && socket.terminate());
    socket.on('ping', (data) => this.#enqueue(0, () => this.#inTurn(() => socket.pong(data))));
    socket.on('message', (data) => {
      const text = data.toString();
      this.#enqueue(text.length, () => this.#read(text));
    });
    socket.on('close', () => {
      clearTimeout(greeting);
      clearInterval(heartbeat);
      this.#room?.viewers.remove(this);
      void this.#queue.then(() => {
        leave();
        hold.resize(0);
      });
    });
  }

  send(message: ServerMessage): void {
    this.#outgoing.send(message);
  }

  gameDeleted(): void {
    hangUp(this.#socket, CLOSE_NO_SUCH_GAME);
  }

  #account(kind: 'hello' | 'sendCommand' | 'frames'): string {
    return `${this.#code} ${kind}`;
  }

  #inTurn(job: () => void | Promise<void>): Promise<void> {
    return this.#gate.finish(this.#address, this.#account('frames'), job);
  }

  async #encode(message: ServerMessage): Promise<Buffer[] | undefined> {
    const known = changeFrames.get(message);
    if (known || !this.#outgoing.isOpen) return known;
    const hold = this.#gate.hold(this.#address);
    try {
      const chunks = await paced(this.#services, encoding(message, hold));
      const frame = chunks && (await frameOf(chunks, this.#gzip && message.type === 'snapshot'));
      if (frame && message.type === 'change') changeFrames.set(message, frame);
      return frame;
    } finally {
      hold.resize(0);
    }
  }

  #refuse(id: unknown, cause: unknown): void {
    if (!(cause instanceof Refusal)) this.#request.log.error({ err: cause, req: this.#request });
    const known = typeof id === 'string' && id.length <= 64;
    const { code, message } = asRefusal(cause);
    this.send({ type: 'refused', id: known ? id : null, error: { code, message } });
  }

  #enqueue(length: number, handle: () => Promise<void>): void {
    if (!this.#outgoing.isOpen) return;
    const bytes = this.#waiting > 0 ? length + BYTES_A_FRAME : 0;
    if (this.#waiting >= MAX_WAITING_FRAMES || !this.#backlog.resize(this.#waitingBytes + bytes)) {
      this.#socket.terminate();
      return;
    }
    this.#waiting++;
    this.#waitingBytes += bytes;
    this.#queue = this.#queue.then(async () => {
      await handle();
      this.#waiting--;
      this.#waitingBytes -= bytes;
      this.#backlog.resize(this.#waitingBytes);
    });
  }

  #read(text: string): Promise<void> {
    const handle = (): Promise<void> => {
      const frame = readFrame(text);
      if (frame instanceof Refusal) return this.#inTurn(() => this.#refuse(null, frame));
      return this.#handle(frame).catch((error: unknown) => this.#refuse(frame.id, error));
    };
    return text.length <= SHORT_FRAME_LENGTH
      ? handle()
      : this.#gate.finish(this.#address, 'long frames', handle);
  }

  async #handle(frame: Record<string, unknown>): Promise<void> {
    const room = this.#room;
    if (frame.type === 'ping')
      return this.#inTurn(() => this.send({ type: 'pong', now: this.#services.now() }));
    if (frame.type === 'hello') return this.#greet(frame);
    if (!room)
      return this.#inTurn(() => this.#refuse(frame.id, malformed('Send { "type": "hello" } first.')));
    const answer = await this.#gate.work(this.#address, this.#account('sendCommand'), () =>
      this.#gate.perform(this.#address, room, this.#caller, 'sendCommand', [frame]),
    );
    if (answer instanceof Refusal) this.#refuse(frame.id, answer);
    else this.send({ type: 'accepted', id: String(frame.id), seq: answer.seq });
  }

  /** A later hello changes the token, and brings a fresh snapshot. */
  async #greet(frame: unknown): Promise<void> {
    const greeting = parse(hello, frame);
    if (greeting instanceof Refusal) return this.#inTurn(() => this.#refuse(null, greeting));
    this.#caller = callerWith(greeting.token || null, '');
    this.#gzip = greeting.gzip ?? false;
    const trouble = await this.#gate
      .work(this.#address, this.#account('hello'), () => this.#join())
      .catch((error: unknown) => error);
    if (trouble) this.#refuse(null, trouble);
    await this.#outgoing.written;
    if (trouble) hangUp(this.#socket, trouble === NO_SUCH_GAME ? CLOSE_NO_SUCH_GAME : CLOSE_TRY_LATER);
  }

  async #join(): Promise<Refusal | undefined> {
    const { tokenHash } = this.#caller;
    const room = await this.#gate.enter(this.#address, this.#code, tokenHash);
    if (room instanceof Refusal) return room;
    this.#room = room;
    if (this.#outgoing.isOpen) room.viewers.add(this, tokenHash);
    return undefined;
  }
}

/** A sleeping phone never answers a close, and would hold the server up. */
export async function closeSockets({ websocketServer }: FastifyInstance): Promise<void> {
  websocketServer.close();
  for (const socket of websocketServer.clients) hangUp(socket, CLOSE_GOING_AWAY);
}

export function liveRoute(app: FastifyInstance, gate: Gate, services: Services): void {
  app.get(SOCKET_PATH, { websocket: true }, (socket, request) => {
    // Any socket may be part of the way through the longest frame.
    const hold = gate.hold(addressOf(request.ip));
    if (hold.resize(LIMITS.commandBytes)) return void new Connection(socket, request, gate, services, hold);
    const { code, message } = TOO_MUCH_AT_ONCE;
    socket.send(
      JSON.stringify({ type: 'refused', id: null, error: { code, message } } satisfies ServerMessage),
    );
    socket.pause();
    hangUp(socket, CLOSE_TRY_LATER);
  });
}
