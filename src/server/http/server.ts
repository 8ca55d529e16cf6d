import type { AddressInfo } from 'node:net';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { decodeText, parseJson } from '../../common/json.ts';
import { malformed, Refusal } from '../../common/refusal.ts';
import { occursOver } from '../../common/text.ts';
import { LIMITS } from '../../game/engine/limits.ts';
import type { CreatedGame, ServerInfo } from '../../protocol/messages.ts';
import type { ServerOperation } from '../../protocol/operations.ts';
import type { Route } from '../../protocol/routes.ts';
import { SERVER_ROUTES } from '../../protocol/routes.ts';
import type { Rooms } from '../../room/rooms.ts';
import type { Courier } from '../alerts/courier.ts';
import type { Gate } from '../limits/gate.ts';
import { isLoopback, networkOrigins } from '../network.ts';
import { answer, callerOf } from './replies.ts';

/** The routes that name no game. */

interface Context {
  rooms: Rooms;
  gate: Gate;
  courier: Courier;
  publicUrl: string | undefined;
}

/** Parsing costs memory by the value, not by the byte. A real file of the largest size has about four million. */
const MAX_VALUES = 6_000_000;

function routeTo(name: ServerOperation): { method: Route[0]; url: string } {
  const [method, url] = SERVER_ROUTES[name];
  return { method, url };
}

/** A plugin, since it takes its body as bytes where the other routes take JSON. */
async function importRoute(app: FastifyInstance, { rooms, gate }: Context): Promise<void> {
  async function read(bytes: Uint8Array, deviceLabel: string): Promise<CreatedGame | Refusal> {
    const text = decodeText(bytes);
    if (text instanceof Refusal) return text;
    if (occursOver(text, '{[,', MAX_VALUES))
      return malformed('This file holds far more values than any game does.');
    const json = parseJson(text);
    return json instanceof Refusal ? json : rooms.importGame(json.value, deviceLabel);
  }

  // Files wait their turn as bytes, so that only one at a time is in memory as a game.
  let queue: Promise<unknown> = Promise.resolve();
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, bytes, done) => done(null, bytes));
  app.route<{ Body: Buffer | undefined }>({
    ...routeTo('importGame'),
    bodyLimit: LIMITS.gameFileBytes,
    async handler(request, reply): Promise<FastifyReply> {
      const created = queue.then(
        () =>
          gate.spendNewGame(request.ip) ?? read(request.body ?? new Uint8Array(), callerOf(request).label),
      );
      queue = created.catch(() => undefined);
      return answer(reply.code(201), await created);
    },
  });
}

export async function serverRoutes(app: FastifyInstance, context: Context): Promise<void> {
  const { rooms, gate, courier, publicUrl } = context;
  await app.register(importRoute, context);
  app.route({
    ...routeTo('createGame'),
    handler: async (request, reply) =>
      answer(
        reply.code(201),
        gate.spendNewGame(request.ip) ?? (await rooms.createGame(request.body, callerOf(request).label)),
      ),
  });
  app.route<{ Params: { key: string } }>({
    ...routeTo('readSharedReport'),
    handler: async ({ params }, reply) => answer(reply, await rooms.readSharedReport(params.key)),
  });
  app.route({
    ...routeTo('readAlertServices'),
    handler: async (_request, reply) => answer(reply, await courier.services()),
  });
  app.route({
    ...routeTo('readServer'),
    handler(request): ServerInfo {
      if (publicUrl) return { origins: [publicUrl] };
      // Only a browser on this very machine needs its other addresses, or is told them.
      const listening = app.server.address() as AddressInfo | null;
      const local = listening && isLoopback(request.ip) && isLoopback(request.hostname);
      return { origins: local ? networkOrigins(listening.address, listening.port) : [] };
    },
  });
}
