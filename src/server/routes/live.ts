import type { WebSocket } from '@fastify/websocket';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { malformed, Refusal } from '../../common/refusal.ts';
import { parse } from '../../common/schemas.ts';
import { CLOSE_NO_SUCH_GAME, type ServerMessage } from '../../protocol/messages.ts';
import { hello } from '../../protocol/requests.ts';
import { type Frame, frameOf } from '../frame.ts';
import { failureOf, NO_SUCH_GAME } from '../refusals.ts';
import { Room } from '../room.ts';
import { hash } from '../secrets.ts';
import type { Outlet } from '../viewers.ts';
import type { Context } from './http.ts';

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
  gzip = false;

  readonly #socket: WebSocket;
  readonly #request: FastifyRequest;
  readonly #context: Context;
  #room: Room | undefined;
  #tokenHash: string | null = null;
  #queue: Promise<void> = Promise.resolve();
  #waiting = 0;

  constructor(socket: WebSocket, request: FastifyRequest, context: Context) {
    this.#socket = socket;
    this.#request = request;
    this.#context = context;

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

  send(frame: Frame): void {
    if (this.#socket.bufferedAmount > MAX_UNSENT_BYTES) this.#socket.terminate();
    else if (this.#socket.readyState === this.#socket.OPEN) this.#request.raw.socket.write(frame);
  }

  close(code: number): void {
    this.#socket.close(code);
  }

  #say(message: ServerMessage): void {
    this.send(frameOf(message));
  }

  #refuse(id: unknown, cause: unknown): void {
    if (!(cause instanceof Refusal)) this.#request.log.error({ err: cause, req: this.#request });
    const known = typeof id === 'string' && id.length <= 64;
    this.#say({ type: 'refused', id: known ? id : null, error: failureOf(cause).error });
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
    if (frame.type === 'ping') return this.#say({ type: 'pong', now: this.#context.now() });
    if (frame.type === 'hello') return this.#greet(frame);
    if (!this.#room) return this.#refuse(frame.id, malformed('Send { "type": "hello" } first.'));
    const seq = await this.#context.gate.submit(this.#room, this.#tokenHash, frame);
    if (seq instanceof Refusal) this.#refuse(frame.id, seq);
    else this.#say({ type: 'accepted', id: String(frame.id), seq });
  }

  /** A later hello changes the token, and brings a fresh snapshot. */
  async #greet(frame: unknown): Promise<void> {
    const greeting = parse(hello, frame);
    if (greeting instanceof Refusal) return this.#refuse(null, greeting);
    this.#tokenHash = greeting.token ? hash(greeting.token) : null;
    this.gzip = greeting.gzip ?? false;
    const { code } = this.#request.params as { code: string };
    const room = await this.#context.gate
      .enter(this.#request.ip, code, this.#tokenHash)
      .catch((error: unknown) => error);
    if (!(room instanceof Room)) {
      this.#refuse(null, room);
      return this.close(room === NO_SUCH_GAME ? CLOSE_NO_SUCH_GAME : CLOSE_TRY_LATER);
    }
    if (this.#socket.readyState !== this.#socket.OPEN) return;
    this.#room = room;
    room.viewers.add(this, this.#tokenHash);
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

export function liveRoute(app: FastifyInstance, context: Context): void {
  app.get('/api/games/:code/live', { websocket: true }, (socket, request) => {
    new Connection(socket, request, context);
  });
}
