/** A phone whose address has reached a limit, because of some other device on it. */
import { once } from 'node:events';
import WebSocket from 'ws';
import { Club, expect, openOptions, tap, test } from './support/club.ts';
import { look } from './support/look.ts';
import { Server } from './support/server.ts';

/** Opens sockets until the server refuses one, and gives the way to close them. */
async function useUpSockets({ port }: Server, code: string) {
  const sockets: WebSocket[] = [];
  for (let refused = false; !refused && sockets.length < 1000; ) {
    const socket = new WebSocket(`ws://127.0.0.1:${port}/api/games/${code}/live`);
    sockets.push(socket.on('open', () => socket.send('{"type":"hello"}')));
    refused = JSON.parse((await once(socket, 'message'))[0]).type === 'refused';
  }
  return () => {
    for (const socket of sockets) socket.terminate();
  };
}

test('a phone that meets a limit says so, and sends its tap once there is room', async ({ browser }) => {
  const club = new Club(browser, new Server());
  await club.server.start();
  try {
    const game = await club.game();
    const ana = await game.seat('Ana');
    await openOptions(ana, 'Players');
    await expect(ana.getByRole('button', { name: "Ana's lances: fewer" })).toBeVisible();
    await ana.context().setOffline(true);
    await tap(ana, "Ana's lances: fewer");
    const closeSockets = await useUpSockets(club.server, game.code);
    await ana.context().setOffline(false);
    await expect(ana.getByText('too much under way')).toBeVisible();
    await look(ana, 'limit-reached');
    closeSockets();
    await expect
      .poll(async () => (await game.view()).sides[0].players[0].lances, { timeout: 15_000 })
      .toBe(2);
    await expect(ana.getByText('too much under way')).toBeHidden();
  } finally {
    await club.close();
  }
});
