/** Plain socket.io clients, since boardgame.io's own client is heavy enough to slow the load generator. */
import { createRequire } from 'node:module';
import { PHONES, UNITS } from '../battle.ts';
import { Arrivals, type BenchGame, kindAt, type Timed } from './table.ts';

interface Socket {
  on(event: string, listener: () => void): Socket;
  emit(event: string, ...args: unknown[]): Socket;
  close(): void;
}

export async function boardgameTable(port: number, game: number): Promise<BenchGame> {
  const { io } = createRequire(import.meta.url)('socket.io-client') as {
    io(url: string, options: object): Socket;
  };
  const arrivals = new Arrivals();
  const matchId = `match-${game}`;
  const sockets: Socket[] = [];
  for (let seat = 0; seat < PHONES; seat++) {
    const socket = io(`http://127.0.0.1:${port}/battle`, { transports: ['websocket'], forceNew: true });
    await new Promise<void>((resolve) =>
      socket.on('sync', resolve).emit('sync', matchId, String(seat), undefined, PHONES),
    );
    sockets.push(socket.on('patch', () => arrivals.arrived()));
  }
  let count = 0;
  return {
    async tap(): Promise<Timed> {
      const kind = kindAt(++count);
      const playerID = String(count % PHONES);
      const action = {
        type: 'MAKE_MOVE',
        payload: { type: kind, args: [`u${count % UNITS}`, `u${(count * 7 + 1) % UNITS}`], playerID },
      };
      return {
        kind,
        ms: await arrivals.time(() =>
          sockets[count % PHONES]?.emit('update', action, count - 1, matchId, playerID),
        ),
      };
    },
    close(): void {
      for (const socket of sockets) socket.close();
    },
  };
}
