import type { AddressInfo } from 'node:net';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { malformed, Refusal } from '../../common/refusal.ts';
import { LIMITS } from '../../game/engine/limits.ts';
import type { LentCatalog } from '../../protocol/catalog.ts';
import type { ServerInfo } from '../../protocol/messages.ts';
import type { ServerOperation } from '../../protocol/operations.ts';
import type { Route } from '../../protocol/routes.ts';
import { SERVER_ROUTES } from '../../protocol/routes.ts';
import { labelOf, NO_CATALOG } from '../../room/lending.ts';
import type { Rooms } from '../../room/rooms.ts';
import type { Courier } from '../alerts/courier.ts';
import type { Gate } from '../limits/gate.ts';
import { isLoopback, networkOrigins } from '../network.ts';
import { Exchange } from './exchange.ts';
import { GameFileReader } from './gameFileReader.ts';
import { answer, callerOf, tooLarge } from './replies.ts';

/** The routes that name no game. */

interface Context {
  rooms: Rooms;
  gate: Gate;
  courier: Courier;
  publicUrl: string | undefined;
  catalog: LentCatalog | undefined;
}

function routeTo(name: ServerOperation): { method: Route[0]; url: string } {
  const [method, url] = SERVER_ROUTES[name];
  return { method, url };
}

/** A plugin, since it reads its body itself, as it arrives. */
async function importRoute(app: FastifyInstance, { rooms, gate }: Context): Promise<void> {
  // Files wait their turn as text, so that only one at a time is in memory as a game.
  let queue: Promise<unknown> = Promise.resolve();
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', (_request, _body, done) => done(null));
  app.route({
    ...routeTo('importGame'),
    bodyLimit: LIMITS.gameFileBytes,
    async handler(request, reply): Promise<FastifyReply> {
      const exchange = Exchange.of(request);
      const { address } = exchange;
      const refusal = gate.spendNewGame(address);
      if (refusal) {
        void exchange.discardBody();
        return answer(reply, refusal);
      }

      const reader = new GameFileReader();
      let bytes = 0;
      try {
        for await (const chunk of request.raw.iterator({ destroyOnReturn: false })) {
          bytes += chunk.length;
          if (bytes > LIMITS.gameFileBytes) break;
          await gate.finish(address, 'uploads', () => reader.push(chunk));
        }
      } catch {
        return answer(reply, malformed('The upload was cut off.'));
      }
      if (bytes > LIMITS.gameFileBytes) {
        void exchange.discardBody();
        return tooLarge(reply, LIMITS.gameFileBytes);
      }

      const check = async (): Promise<object> => {
        const split = reader.end();
        if (split instanceof Refusal) return split;
        const { file, read, size } = split;
        return gate.importing(address, size, () => rooms.importGame(file, callerOf(request).label, read));
      };
      const created = queue.then(() => gate.work(address, 'importGame', check));
      queue = created.catch(() => undefined);
      return answer(reply.code(201), await exchange.during(() => created));
    },
  });
}

export async function serverRoutes(app: FastifyInstance, context: Context): Promise<void> {
  const { rooms, gate, courier, publicUrl, catalog } = context;
  await app.register(importRoute, context);
  app.route({
    ...routeTo('createGame'),
    handler(request, reply): Promise<FastifyReply> {
      const exchange = Exchange.of(request);
      reply.code(201);
      return exchange.serve('createGame', () => {
        const body = exchange.readBody();
        if (body instanceof Refusal) return body;
        return gate.spendNewGame(exchange.address) ?? rooms.createGame(body.value, callerOf(request).label);
      });
    },
  });
  app.route<{ Params: { key: string } }>({
    ...routeTo('readSharedReport'),
    handler(request): Promise<FastifyReply> {
      const exchange = Exchange.of(request);
      return exchange.serve('readSharedReport', async () => {
        const code = await rooms.findShared(request.params.key);
        if (code !== undefined) exchange.visit(code);
        return rooms.readSharedReport(request.params.key);
      });
    },
  });
  app.route({
    ...routeTo('readAlertServices'),
    handler: async (_request, reply) => answer(reply, await courier.services()),
  });
  app.route({
    ...routeTo('readServerCatalog'),
    handler: (request) => Exchange.of(request).serve('readServerCatalog', () => catalog ?? NO_CATALOG),
  });
  app.route({
    ...routeTo('readServer'),
    handler(request): ServerInfo {
      const lent = catalog && { catalog: labelOf(catalog) };
      if (publicUrl) return { origins: [publicUrl], ...lent };
      // Only a browser on this very machine needs its other addresses, or is told them.
      const listening = app.server.address() as AddressInfo | null;
      const local = listening && isLoopback(request.ip) && isLoopback(request.hostname);
      return { origins: local ? networkOrigins(listening.address, listening.port) : [], ...lent };
    },
  });
}
