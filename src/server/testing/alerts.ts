import { onTestFinished } from 'vitest';
import { testServer } from './server.ts';
import { jsonOf, NTFY_URL, StandIn } from './standIn.ts';

/** The rulebook's example, with Ana seated and up first once it starts, on a server whose alerts reach a stand-in. */
export async function alertTable(serverOptions = {}, gameOptions = {}) {
  const service = await new StandIn().start();
  onTestFinished(() => service.stop());
  const server = await testServer({ ntfyUrl: NTFY_URL, transport: service.transport, ...serverOptions });
  const game = await server.createGame(undefined, gameOptions);
  const ana = await game.seat('Ana');
  const anaId = (await game.player('Ana')).id;

  /** Lets time pass, and gives the requests that were made. */
  async function sentIn(seconds) {
    await server.app.alerts.settle();
    server.now += seconds * 1000;
    await server.app.alerts.settle();
    return service.take();
  }

  return {
    service,
    server,
    game,
    ana,
    anaId,
    sentIn,
    /** The same, as each ntfy request's gist: "Call", "Reminder 2" or "clear". */
    async ntfyIn(seconds) {
      return (await sentIn(seconds)).map((request) =>
        request.method === 'PUT' ? 'clear' : (jsonOf(request).message.match(/^Reminder \d/)?.[0] ?? 'Call'),
      );
    },
    set: (wish, token = ana) => game.request('PUT', `/players/${anaId}/alerts`, token, wish),
    setTable: (wish, token = game.token) => game.request('PUT', '/alerts', token, wish),
    alertsOf: async (token) => (await game.request('GET', '/seats', token)).body.alerts,
    onTurn: async (type) => game.send({ type, turnId: (await game.view()).turns[0].id }),
  };
}
