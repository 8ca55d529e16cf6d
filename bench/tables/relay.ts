import { once } from 'node:events';
import WebSocket from 'ws';
import { PHONES } from '../battle.ts';
import { Arrivals, type BenchGame, kindAt, type Timed } from './table.ts';

export async function relayTable(port: number, game: number): Promise<BenchGame> {
  const arrivals = new Arrivals();
  const sockets = Array.from({ length: PHONES }, () =>
    new WebSocket(`ws://127.0.0.1:${port}/${game}`).on('message', () => arrivals.arrived()),
  );
  await Promise.all(sockets.map((socket) => once(socket, 'open')));
  let count = 0;
  return {
    async tap(): Promise<Timed> {
      const kind = kindAt(++count);
      const text = JSON.stringify({ id: `command-${count}`, type: kind, turnId: `t${count}` });
      return { kind, ms: await arrivals.time(() => sockets[count % PHONES]?.send(text)) };
    },
    close(): void {
      for (const socket of sockets) socket.terminate();
    },
  };
}
