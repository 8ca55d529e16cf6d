import type { WebSocket } from '@fastify/websocket';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { malformed, Refusal } from '../../common/refusal.ts';
import { parse } from '../../common/schemas.ts';
import { CLOSE_NO_SUCH_GAME, type ServerMessage } from '../../protocol/messages.ts';
import { hello } from '../../protocol/requests.ts';
import { SOCKET_PATH } from '../../protocol/routes.ts';
import type { Caller } from '../../room/call.ts';
import { callerWith } from '../../room/call.ts';
import { asRefusal, NO_SUCH_GAME } from '../../room/refusals.ts';
import { Room } from '../../room/room.ts';
import type { Outlet } from '../../room/viewers.ts';
import type { Gate } from '../limits/gate.ts';
import { frameOf } from './frame.ts';

const HELLO_WITHIN_MS = 10_000;
const PING_EVERY_MS = 30_000;
/** A socket this far behind is dropped. It gets a fresh snapshot when it returns. */
const MAX_UNSENT_BYTES = 4 * 1024 * 1024;
/** Frames that wait for those before them. A phone sends one command at a time. */
const MAX_WAITING_FRAMES = 256;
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

/** One socket: a hello, and then pings and commands, answered in the order in which they came. */
class Connection implements Outlet {
  #gzip = false;

  readonly #socket: WebSocket;
  readonly #request: FastifyRequest;
  readonly #gate: Gate;
  readonly #now: () => number;
  #room: Room | undefined;
  #caller: Caller = callerWith(null, '');
  #queue: Promise<void> = Promise.resolve();
  #waiting = 0;

  constructor(socket: WebSocket, request: FastifyRequest, gate: Gate, now: () => number) {
    this.#socket = socket;
    this.#request = request;
    this.#gate = gate;
    this.#now = now;

    let alive = true;
    const greeting = setTimeout(() => this.#room || socket.terminate(), HELLO_WITHIN_MS);
    const heartbeat = setInterval(() => {
      if (alive) socket.ping();
      else socket.terminate();
      alive = false;
    }, PING_EVERY_MS);
    socket.on('pong', () => {
      alive = true;
    });
    socket.on('message', (data) => this.#enqueue(data.toString()));
    socket.on('close', () => {
      clearTimeout(greeting);
      clearInterval(heartbeat);
      this.#room?.viewers.remove(this);
    });
  }

  send(message: ServerMessage): void {
    const frame = frameOf(message, this.#gzip && message.type === 'snapshot');
    if (this.#socket.bufferedAmount > MAX_UNSENT_BYTES) this.#socket.terminate();
    else if (this.#socket.readyState === this.#socket.OPEN) this.#request.raw.socket.write(frame);
  }

  gameDeleted(): void {
    this.#socket.close(CLOSE_NO_SUCH_GAME);
  }

  #refuse(id: unknown, cause: unknown): void {
    if (!(cause instanceof Refusal)) this.#request.log.error({ err: cause, req: this.#request });
    const known = typeof id === 'string' && id.length <= 64;
    const { code, message } = asRefusal(cause);
    this.send({ type: 'refused', id: known ? id : null, error: { code, message } });
  }

  #enqueue(text: string): void {
    if (this.#waiting >= MAX_WAITING_FRAMES) {
      this.#socket.terminate();
      return;
    }
    this.#waiting++;
    this.#queue = this.#queue.then(async () => {
      const frame = readFrame(text);
      if (frame instanceof Refusal) this.#refuse(null, frame);
      else await this.#handle(frame).catch((error: unknown) => this.#refuse(frame.id, error));
      this.#waiting--;
    });
  }

  async #handle(frame: Record<string, unknown>): Promise<void> {
    if (frame.type === 'ping') return this.send({ type: 'pong', now: this.#now() });
    if (frame.type === 'hello') return this.#greet(frame);
    if (!this.#room) return this.#refuse(frame.id, malformed('Send { "type": "hello" } first.'));
    const answer = await this.#gate.perform(this.#room, this.#caller, 'sendCommand', [frame]);
    if (answer instanceof Refusal) this.#refuse(frame.id, answer);
    else this.send({ type: 'accepted', id: String(frame.id), seq: answer.seq });
  }

  /** A later hello changes the token, and brings a fresh snapshot. */
  async #greet(frame: unknown): Promise<void> {
    const greeting = parse(hello, frame);
    if (greeting instanceof Refusal) return this.#refuse(null, greeting);
    this.#caller = callerWith(greeting.token || null, '');
    this.#gzip = greeting.gzip ?? false;
    const { code } = this.#request.params as { code: string };
    const room = await this.#gate
      .enter(this.#request.ip, code, this.#caller.tokenHash)
      .catch((error: unknown) => error);
    if (!(room instanceof Room)) {
      this.#refuse(null, room);
      return this.#socket.close(room === NO_SUCH_GAME ? CLOSE_NO_SUCH_GAME : CLOSE_TRY_LATER);
    }
    if (this.#socket.readyState !== this.#socket.OPEN) return;
    this.#room = room;
    room.viewers.add(this, this.#caller.tokenHash);
  }
}

/** A sleeping phone never answers a close, and would hold the server up. */
export async function closeSockets({ websocketServer }: FastifyInstance): Promise<void> {
  websocketServer.close();
  for (const socket of websocketServer.clients) {
    socket.close(CLOSE_GOING_AWAY);
    setTimeout(() => socket.terminate(), GOODBYE_WITHIN_MS).unref();
  }
}

export function liveRoute(app: FastifyInstance, gate: Gate, now: () => number): void {
  app.get(SOCKET_PATH, { websocket: true }, (socket, request) => {
    new Connection(socket, request, gate, now);
  });
}
