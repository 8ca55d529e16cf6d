/** A real server on a loopback port, with a clock that tests move by hand. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import WebSocket from 'ws';
import { setupOf } from '../../game/testing/battle.ts';
import { applyPatch } from '../../protocol/patch.ts';
import { buildApp } from '../app.ts';
import { SqliteStore } from '../store/sqlite.ts';

export function tempDir() {
  const dir = mkdtempSync(join(tmpdir(), 'lancecall-'));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  return dir;
}

export class TestServer {
  now = 1_700_000_000_000;
  file = join(tempDir(), 'lancecall.db');
  rollDie = () => 3;
  options;
  store;
  app;
  origin = '';

  constructor(options) {
    this.options = options;
  }

  async start() {
    this.store = (await this.options.openStore?.()) ?? new SqliteStore(this.file);
    const defaults = {
      store: this.store,
      now: () => this.now,
      rollDie: () => this.rollDie(),
      rateLimit: false,
      logLevel: 'silent',
      transport: () => Promise.reject(new Error('This test has no stand-in to send to.')),
    };
    this.app = await buildApp({ ...defaults, ...this.options });
    this.origin = await this.app.listen({ host: '127.0.0.1', port: 0 });
  }

  async stop() {
    await this.app.close();
    await this.store.close();
  }

  async restart() {
    await this.stop();
    await this.start();
  }

  /** A string or Buffer body is sent as it is. */
  async request(method: string, url: string, { token, body, headers: extra } = {}) {
    const payload = typeof body === 'string' || Buffer.isBuffer(body) ? body : JSON.stringify(body);
    const headers = {
      'content-type': 'application/json',
      ...(token && { authorization: `Bearer ${token}` }),
      ...extra,
    };
    const response = await this.app.inject({ method, url, headers, payload });
    return {
      status: response.statusCode,
      body: response.json(),
      text: response.body,
      headers: response.headers,
    };
  }

  async createGame(counts = { red: [3, 2], blue: [4, 3, 1] }, options = {}) {
    const { body } = await this.request('POST', '/api/games', { body: setupOf(counts, options) });
    return new TestGame(this, body);
  }
}

export async function testServer(options = {}) {
  const server = new TestServer(options);
  await server.start();
  onTestFinished(() => server.stop());
  return server;
}

/** The rulebook's example on a server of its own. */
export async function testGame(options = {}) {
  return (await testServer()).createGame(undefined, options);
}

let commandsSent = 0;

/** One game through the HTTP interface. Calls are the host's unless they name a token; null is a watcher. */
export class TestGame {
  server: TestServer;
  code: string;
  token: string;
  hostKey: string;

  constructor(server: TestServer, created) {
    this.server = server;
    Object.assign(this, created);
  }

  request(method: string, path: string, token = this.token, body = undefined) {
    return this.server.request(method, `/api/games/${this.code}${path}`, { token, body });
  }

  async view(token = this.token) {
    return (await this.request('GET', '', token)).body;
  }

  send(command, token = this.token) {
    return this.request('POST', '/commands', token, { id: `c${++commandsSent}`, ...command });
  }

  async player(name: string) {
    return (await this.view()).sides.flatMap((side) => side.players).find((player) => player.name === name);
  }

  async askSeat(name: string, token = null) {
    return this.request('POST', '/seats', token, { playerId: (await this.player(name)).id });
  }

  /** A new device's token for that seat, approved by the host if it has to be. */
  async seat(name: string) {
    const { token, requestId } = (await this.askSeat(name)).body;
    if (requestId) await this.request('POST', `/seats/${requestId}/approve`);
    return token;
  }

  /** Starts the game, with the sides acting in the order of their creation. */
  async toMovement() {
    await this.send({ type: 'startGame' });
    await this.send({ type: 'pickOrder', round: 1, order: (await this.view()).sides.map(({ id }) => id) });
    return this.view();
  }

  async connect(token = this.token) {
    const socket = new TestSocket(`${this.server.origin.replace('http', 'ws')}/api/games/${this.code}/live`);
    await new Promise((resolve) => socket.ws.once('open', resolve));
    await socket.ask({ type: 'hello', token });
    return socket;
  }
}

/** A socket that keeps its view up to date as a phone does, and remembers every frame. */
export class TestSocket {
  ws: WebSocket;
  frames: string[] = [];
  messages = [];
  view;
  seating;
  closeCode;

  constructor(url: string) {
    this.ws = new WebSocket(url);
    onTestFinished(() => this.ws.terminate());
    this.ws.on('close', (code) => {
      this.closeCode = code;
    });
    this.ws.on('message', (data) => {
      const message = JSON.parse(data.toString());
      this.frames.push(data.toString());
      this.messages.push(message);
      this.view =
        message.type === 'change' ? applyPatch(this.view, message.patch) : (message.view ?? this.view);
      this.seating = message.seating ?? this.seating;
    });
  }

  /** Sends a frame and waits for its answer. */
  async ask(frame) {
    const from = this.messages.length;
    this.ws.send(typeof frame === 'string' ? frame : JSON.stringify(frame));
    const answers = frame.type === 'hello' ? ['snapshot', 'refused'] : ['accepted', 'refused', 'pong'];
    const answer = () => this.messages.slice(from).find(({ type }) => answers.includes(type));
    return vi.waitUntil(answer, { interval: 1, timeout: 30_000 });
  }

  /** Waits until everything that the server has sent so far is in. */
  async settled() {
    await this.ask({ type: 'ping' });
    return this;
  }
}
