import type { AddressInfo } from 'node:net';
import { type WebSocket, WebSocketServer } from 'ws';

/** Passes each message on to every socket of the same path, once `keep` has called back. */
export function relay(keep: (game: string, text: string, done: () => void) => void): void {
  const games = new Map<string, Set<WebSocket>>();
  const server: WebSocketServer = new WebSocketServer({ host: '127.0.0.1', port: 0 }, () =>
    console.log(`http://127.0.0.1:${(server.address() as AddressInfo).port}`),
  );
  server.on('connection', (socket, { url: game = '' }) => {
    const sockets = games.get(game) ?? new Set();
    games.set(game, sockets.add(socket));
    socket.on('message', (data) => {
      const text = data.toString();
      keep(game, text, () => {
        for (const other of sockets) other.send(text);
      });
    });
  });
}
