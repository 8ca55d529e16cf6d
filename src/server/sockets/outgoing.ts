import type { Socket } from 'node:net';
import type { WebSocket } from '@fastify/websocket';
import type { ServerMessage } from '../../protocol/messages.ts';
import type { Hold } from '../limits/buffers.ts';
import { shortFrameOf } from './frame.ts';

/** A socket this far behind is dropped. It gets a fresh snapshot when it returns. */
const MAX_UNSENT_BYTES: number = 4 * 1024 * 1024;
const MAX_WAITING_MESSAGES = 1024;

/** Makes the frame of a snapshot or a long message, in its turn. Undefined when there is no room for it. */
export type Encode = (message: ServerMessage) => Promise<Buffer[] | undefined>;

/** What one socket is sent, in order. A short message is written at once, unless it is behind a long one. */
export class Outgoing {
  /** Resolves once all that has been sent so far is written. */
  written: Promise<void> = Promise.resolve();

  readonly #socket: WebSocket;
  readonly #wire: Socket;
  readonly #encode: Encode;
  readonly #unsent: Hold;
  #waiting = 0;
  #draining = false;

  constructor(socket: WebSocket, wire: Socket, unsent: Hold, encode: Encode) {
    this.#socket = socket;
    this.#wire = wire;
    this.#unsent = unsent;
    this.#encode = encode;
    socket.on('close', () => unsent.resize(0));
  }

  get isOpen(): boolean {
    return this.#socket.readyState === this.#socket.OPEN;
  }

  send(message: ServerMessage): void {
    // One change of seats can call for a snapshot on every socket, so even short ones wait their turn.
    const frame = message.type === 'snapshot' ? undefined : shortFrameOf(message);
    if (frame && this.#waiting === 0) this.#write([frame]);
    else if (this.#waiting >= MAX_WAITING_MESSAGES) this.#socket.terminate();
    else {
      this.#waiting++;
      this.written = this.written.then(async () => {
        if (this.isOpen) this.#write(frame ? [frame] : await this.#encode(message).catch(() => undefined));
        this.#waiting--;
      });
    }
  }

  #write(frame: readonly Buffer[] | undefined): void {
    if (!this.isOpen) return;
    if (!frame || this.#socket.bufferedAmount > MAX_UNSENT_BYTES) {
      this.#socket.terminate();
      return;
    }
    for (const piece of frame) this.#wire.write(piece);
    this.#countUnsent();
  }

  /** The system takes nearly every frame at once, and then there is nothing to count. */
  #countUnsent(): void {
    const bytes = this.isOpen ? this.#socket.bufferedAmount : 0;
    if (!this.#unsent.resize(bytes)) this.#socket.terminate();
    else if (bytes > 0 && !this.#draining) {
      this.#draining = true;
      this.#wire.write('', () => {
        this.#draining = false;
        this.#countUnsent();
      });
    }
  }
}
