/** What one address needs to do its worst to the benchmark's own server. Refusals are expected, and counted. */
import { once } from 'node:events';
import { request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import WebSocket from 'ws';
import type { Command } from '../../src/game/concerns.ts';
import type { CreatedGame } from '../../src/protocol/messages.ts';

/** A client that was refused tries again at once, but the benchmark shares its cores with the server. */
const PAUSE_MS = 5;

/** Another loopback address than the table's. Linux has it by itself, and macOS needs an alias. */
const FROM = { localAddress: '127.0.0.2' };

interface Sent {
  body?: string | Buffer;
  token?: string;
  /** The body is announced in full, and sent without its last byte. */
  unfinished?: boolean;
  /** The answer is left unread. */
  deaf?: boolean;
}

function ignore(): void {}

export class Client {
  served = 0;
  refused = 0;
  readonly #port: number;
  #commands = 0;

  constructor(port: number) {
    this.#port = port;
  }

  /** The answer's text if it is short and a success. It never rejects. */
  ask(
    method: string,
    path: string,
    { body, token, unfinished, deaf }: Sent = {},
  ): Promise<string | undefined> {
    const headers = {
      ...(body !== undefined && { 'content-length': Buffer.byteLength(body) }),
      ...(token && { authorization: `Bearer ${token}` }),
    };
    return new Promise((resolve) => {
      const sending = request({
        ...FROM,
        host: '127.0.0.1',
        port: this.#port,
        method,
        path: `/api${path}`,
        headers,
      });
      sending.on('error', () => resolve(undefined));
      // A refused upload may be hung up on after its answer, when the request no longer hears of errors.
      sending.on('socket', (socket) => socket.off('error', ignore).on('error', ignore));
      sending.on('response', (response) => {
        const isServed = (response.statusCode ?? 0) < 300;
        this[isServed ? 'served' : 'refused']++;
        if (deaf && isServed) return;
        let text = '';
        response.on('data', (chunk: Buffer) => {
          if (text.length < 65_536) text += chunk;
        });
        response.on('close', () => resolve(isServed ? text : undefined));
      });
      if (unfinished) sending.write(Buffer.isBuffer(body) ? body.subarray(0, -1) : '');
      else sending.end(body);
    });
  }

  async import(file: Buffer): Promise<CreatedGame> {
    const answer = await this.ask('POST', '/games/import', { body: file });
    if (!answer) throw new Error('The server refused a game that the benchmark needs.');
    return JSON.parse(answer) as CreatedGame;
  }

  /** The number of its action, unless it was refused. */
  async send({ code, token }: Omit<CreatedGame, 'hostKey'>, command: Command): Promise<number | undefined> {
    const body = JSON.stringify({ id: `c${this.#commands++}`, ...command });
    const answer = await this.ask('POST', `/games/${code}/commands`, { body, token });
    return answer === undefined ? undefined : (JSON.parse(answer) as { seq: number }).seq;
  }

  /** Sends the frames all at once, and resolves when each is answered or the socket is closed. */
  async flood(code: string, frames: readonly object[], deaf = false): Promise<void> {
    const socket = new WebSocket(`ws://127.0.0.1:${this.#port}/api/games/${code}/live`, FROM);
    let answers = 0;
    socket.on('open', () => {
      for (const frame of frames) socket.send(JSON.stringify(frame));
      if (deaf) socket.pause();
    });
    socket.on('message', (data: Buffer) => {
      this[data.subarray(0, 20).includes('refused') ? 'refused' : 'served']++;
      if (++answers === frames.length) socket.terminate();
    });
    await once(socket, 'close').catch(() => undefined);
  }
}

/** Does something over and over, so many times at once, until the process is stopped. */
export function forever(atOnce: number, deed: () => Promise<unknown>): void {
  for (let loop = 0; loop < atOnce; loop++) {
    void (async (): Promise<never> => {
      for (;;) {
        await deed();
        await sleep(PAUSE_MS);
      }
    })();
  }
}
