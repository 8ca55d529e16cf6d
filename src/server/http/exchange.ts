/** One request, counted against its address from its first header to the last byte of its answer. */
import type { Socket } from 'node:net';
import { Readable } from 'node:stream';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { readJson } from '../../common/json.ts';
import type { Refusal } from '../../common/refusal.ts';
import { paced, type Services } from '../../room/services.ts';
import { encoding, isShort, lengthOf } from '../encoding.ts';
import { addressOf } from '../limits/address.ts';
import type { Hold } from '../limits/buffers.ts';
import { type Gate, TOO_MUCH_AT_ONCE } from '../limits/gate.ts';
import { answer, JSON_TYPE, tooLarge } from './replies.ts';

/** What Node and Fastify keep for an idle connection, and for a request beside its body. */
const BYTES_A_CONNECTION: number = 16 * 1024;
const BYTES_A_REQUEST: number = 16 * 1024;
/** What has been read ahead of a body that is being thrown away. */
const BYTES_A_DISCARD: number = 256 * 1024;
/** Long enough for a refusal to be sent. */
const HANG_UP_AFTER_MS = 100;
/** Requests that were sent on one connection without waiting for answers. No browser sends even two. */
const MAX_PIPELINED = 32;

/** The requests of each connection that have not been answered yet. */
const unanswered = new WeakMap<Socket, Set<Exchange>>();
const exchanges = new WeakMap<FastifyRequest, Exchange>();

/** Node tells a response that its connection has gone only if it was the next to be sent. */
function unansweredOn(socket: Socket): Set<Exchange> {
  const known = unanswered.get(socket);
  if (known) return known;
  const open = new Set<Exchange>();
  unanswered.set(socket, open);
  socket.once('close', () => {
    for (const exchange of open) exchange.close();
  });
  return open;
}

export class Exchange {
  readonly address: string;

  readonly #request: FastifyRequest;
  readonly #reply: FastifyReply;
  readonly #gate: Gate;
  readonly #services: Services;
  readonly #endings: (() => void)[] = [];
  /** The connection, and any work that is under way. Hanging up does not free what that work still has. */
  #users = 1;

  constructor(request: FastifyRequest, reply: FastifyReply, gate: Gate, services: Services) {
    this.address = addressOf(request.ip);
    this.#request = request;
    this.#reply = reply;
    this.#gate = gate;
    this.#services = services;
    unansweredOn(request.raw.socket).add(this);
    reply.raw.once('close', () => this.close());
  }

  static of(request: FastifyRequest): Exchange {
    const exchange = exchanges.get(request);
    if (!exchange) throw new Error('This request was never admitted.');
    return exchange;
  }

  /** A hold that is given back when the exchange is over. */
  hold(): Hold {
    const hold = this.#gate.hold(this.address);
    this.#endings.push(() => hold.resize(0));
    return { resize: (bytes) => this.#users > 0 && hold.resize(bytes) };
  }

  /** Keeps the game in memory, counted against the address, until the exchange is over. */
  visit(code: string): void {
    if (this.#users > 0) this.#endings.push(this.#gate.games.visit(this.address, code));
  }

  /** The body waits as bytes, which take far less memory than what they parse to. */
  readBody(): { value: unknown } | Refusal {
    const { body } = this.#request;
    return body instanceof Uint8Array ? readJson(body) : { value: undefined };
  }

  /** Keeps the holds until the job is done, even if the caller hangs up. */
  async during<T>(job: () => Promise<T>): Promise<T> {
    this.#users++;
    try {
      return await job();
    } finally {
      this.#release();
    }
  }

  /** Runs a job in the address's turn, and answers with what it gives. Writing a long answer is part of the job. */
  async serve(account: string, job: () => unknown): Promise<FastifyReply> {
    const work = async (): Promise<unknown> => this.#encoded(await job());
    return answer(this.#reply, await this.during(() => this.#gate.work(this.address, account, work)));
  }

  /**
   * Node would read a refused body at full speed, and hanging up at once would lose a browser the refusal. So it is read
   * in the address's turns, for as long as the address has room for that.
   */
  async discardBody(): Promise<void> {
    const { raw } = this.#request;
    const { socket } = raw;
    const hold = this.#gate.hold(this.address);
    const chunks = raw.iterator({ destroyOnReturn: false });
    // Once a request is answered, Node no longer tells it that its connection has gone.
    const abandon = (): unknown => raw.destroy();
    socket.once('close', abandon);
    try {
      let step = await chunks.next();
      while (!step.done && hold.resize(BYTES_A_DISCARD)) {
        await this.#gate.finish(this.address, 'refused bodies', () => undefined);
        step = await chunks.next();
      }
      if (!step.done) setTimeout(abandon, HANG_UP_AFTER_MS).unref();
    } catch {
      // The caller has hung up, which is just as good.
    } finally {
      socket.off('close', abandon);
      hold.resize(0);
    }
  }

  close(): void {
    if (unansweredOn(this.#request.raw.socket).delete(this)) this.#release();
  }

  #release(): void {
    if (--this.#users === 0) for (const end of this.#endings.splice(0)) end();
  }

  async #encoded(outcome: unknown): Promise<unknown> {
    if (outcome instanceof Readable || isShort(outcome)) return outcome;
    const chunks = await paced(this.#services, encoding(outcome, this.hold()));
    if (!chunks) return TOO_MUCH_AT_ONCE;
    this.#reply.type(JSON_TYPE).header('content-length', lengthOf(chunks));
    return Readable.from(chunks);
  }
}

/** Refuses a request before its body is read, when the body is too large or its address has no room for it. */
export function admitRequests(app: FastifyInstance, gate: Gate, services: Services): void {
  app.addHook('onRequest', (request, reply, done) => {
    const { headers, raw, routeOptions } = request;
    if (request.ws) return done();
    if (unansweredOn(raw.socket).size >= MAX_PIPELINED) return void raw.socket.destroy();
    const exchange = new Exchange(request, reply, gate, services);
    exchanges.set(request, exchange);
    const { bodyLimit } = routeOptions;
    const bodyBytes = headers['transfer-encoding'] ? bodyLimit : Number(headers['content-length'] ?? 0);
    if (bodyBytes <= bodyLimit && exchange.hold().resize(BYTES_A_REQUEST + bodyBytes)) return done();
    void exchange.discardBody();
    if (bodyBytes > bodyLimit) tooLarge(reply, bodyLimit);
    else answer(reply, TOO_MUCH_AT_ONCE);
  });
}

/** Not for a server behind a proxy, whose connections all come from the proxy. */
export function admitConnections(app: FastifyInstance, gate: Gate): void {
  app.server.on('connection', (socket: Socket) => {
    const hold = gate.hold(addressOf(socket.remoteAddress));
    if (hold.resize(BYTES_A_CONNECTION)) socket.once('close', () => hold.resize(0));
    else socket.destroy();
  });
}
