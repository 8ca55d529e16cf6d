import { CLOSE_NO_SUCH_GAME, type ServerMessage } from '../../protocol/messages.ts';
import type { ClientMessage } from '../../protocol/requests.ts';
import type { Connection, ConnectionEvents } from './gameLink.ts';

const QUIET_MS = 20_000;
const ANSWER_WITHIN_MS = 6000;
const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 4000;
const WAKE_EVENTS = ['online', 'pageshow', 'visibilitychange'];

const READS_GZIP: boolean = 'DecompressionStream' in globalThis;

function unpack(data: string | ArrayBuffer): ServerMessage | Promise<ServerMessage> {
  if (typeof data === 'string') return JSON.parse(data) as ServerMessage;
  return new Response(new Response(data).body?.pipeThrough(new DecompressionStream('gzip'))).json();
}

/** A socket that keeps itself alive. A phone's socket can hang without closing, so silence counts as a drop. */
export class Socket implements Connection {
  readonly #url: string;
  readonly #events: ConnectionEvents;
  readonly #listening = new AbortController();
  #socket: WebSocket | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #awaitingAnswer = false;
  #failures = 0;

  constructor(path: string, events: ConnectionEvents) {
    this.#url = `${location.origin.replace('http', 'ws')}${path}`;
    this.#events = events;
    const { signal } = this.#listening;
    for (const name of WAKE_EVENTS) addEventListener(name, () => this.#wake(), { signal });
    addEventListener('offline', () => this.drop(), { signal });
    this.#open();
  }

  /** Every message has an answer, and the connection is given up if none comes. */
  send(message: ClientMessage): void {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(JSON.stringify(message.type === 'hello' ? { ...message, gzip: READS_GZIP } : message));
    if (!this.#awaitingAnswer) this.#expectAnswer();
  }

  /** Gives up this socket and tries again soon. */
  drop(): void {
    this.#hangUp();
    this.#events.dropped();
    // The jitter keeps a whole club from returning in the same instant.
    const waitMs =
      Math.min(LAST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#failures++) * (0.75 + Math.random() / 2);
    this.#after(waitMs, () => this.#open());
  }

  close(): void {
    this.#listening.abort();
    this.#hangUp();
  }

  #open(): void {
    const socket = new WebSocket(this.#url);
    this.#socket = socket;
    this.#expectAnswer();
    socket.binaryType = 'arraybuffer';
    // Unpacking takes a moment, and what came after must wait for it.
    let reading = Promise.resolve();
    socket.onopen = (): void => {
      this.#expectAnswer();
      this.#events.opened();
    };
    socket.onmessage = ({ data }: MessageEvent<string | ArrayBuffer>): void => {
      reading = reading
        .then(() => unpack(data))
        .then((message) => void (socket === this.#socket && this.#hear(message)))
        .catch((error: unknown) => {
          reportError(error);
          if (socket === this.#socket) this.drop();
        });
    };
    socket.onclose = ({ code }: CloseEvent): void => {
      if (code === CLOSE_NO_SUCH_GAME) {
        this.close();
        this.#events.gone();
      } else this.drop();
    };
  }

  #hear(message: ServerMessage): void {
    if (message.type === 'snapshot') this.#failures = 0;
    this.#awaitingAnswer = false;
    this.#after(QUIET_MS, () => this.send({ type: 'ping' }));
    this.#events.received(message);
  }

  #wake(): void {
    if (document.hidden) return;
    if (this.#socket) this.send({ type: 'ping' });
    else this.#open();
  }

  #expectAnswer(): void {
    this.#awaitingAnswer = true;
    this.#after(ANSWER_WITHIN_MS, () => this.drop());
  }

  #after(delayMs: number, next: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(next, delayMs);
  }

  #hangUp(): void {
    clearTimeout(this.#timer);
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = undefined;
  }
}
