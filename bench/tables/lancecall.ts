import { once } from 'node:events';
import WebSocket from 'ws';
import { allPlayers, must } from '../../src/game/engine/lookup.ts';
import type { View } from '../../src/game/view.ts';
import type { CreatedGame, SeatAnswer } from '../../src/protocol/messages.ts';
import { openingCommands, SETUP } from '../battle.ts';
import { recording } from '../recording.ts';
import { Arrivals, type BenchGame, type Timed } from './table.ts';

export async function call<T>(port: number, path: string, body?: unknown, token?: string): Promise<T> {
  const response = await fetch(`http://127.0.0.1:${port}/api${path}`, {
    method: body === undefined ? 'GET' : 'POST',
    headers: token ? { authorization: `Bearer ${token}` } : {},
    body: JSON.stringify(body),
  });
  if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
  return (await response.json()) as T;
}

/** A game with its 150 units, in round 1's Initiative. */
export async function openGame(port: number): Promise<CreatedGame> {
  const game = await call<CreatedGame>(port, '/games', SETUP);
  for (const [index, command] of openingCommands(await call<View>(port, `/games/${game.code}`)).entries()) {
    await call(port, `/games/${game.code}/commands`, { id: `opening-${index}`, ...command }, game.token);
  }
  return game;
}

/** Connects as a phone does, and resolves once the snapshot is in. */
export async function join(port: number, code: string, token: string): Promise<WebSocket> {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/api/games/${code}/live`);
  await once(socket, 'open');
  socket.send(JSON.stringify({ type: 'hello', token }));
  await once(socket, 'message');
  return socket;
}

export interface LancecallTable extends BenchGame {
  game: CreatedGame;
}

const CHANGE = Buffer.from('{"type":"change"');
const REFUSED = Buffer.from('{"type":"refused"');

function starts(data: Buffer, prefix: Buffer): boolean {
  return prefix.every((byte, index) => data[index] === byte);
}

export async function lancecallTable(port: number): Promise<LancecallTable> {
  const game = await openGame(port);
  const route = `/games/${game.code}`;
  const tokens = new Map<string, string>();
  for (const { id } of allPlayers(await call<View>(port, route))) {
    tokens.set(id, (await call<SeatAnswer>(port, `${route}/seats`, { playerId: id })).token);
  }

  const arrivals = new Arrivals();
  const sockets = new Map<string, WebSocket>();
  for (const [playerId, token] of tokens) {
    const socket = await join(port, game.code, token);
    sockets.set(playerId, socket);
    socket.on('message', (data: Buffer) => {
      if (starts(data, CHANGE)) arrivals.arrived();
      else if (starts(data, REFUSED)) arrivals.failed(data.toString());
    });
  }

  const taps = recording().values();
  return {
    game,
    async tap(): Promise<Timed> {
      const { kind, playerId, frame } = must(taps.next().value, 'a recorded command');
      return { kind, ms: await arrivals.time(() => must(sockets.get(playerId), 'a phone').send(frame)) };
    },
    close(): void {
      for (const socket of sockets.values()) socket.terminate();
    },
  };
}
