import type { AddressInfo } from 'node:net';
import helmet from '@fastify/helmet';
import websocket from '@fastify/websocket';
import Fastify, {
  type FastifyError,
  type FastifyInstance,
  type FastifyReply,
  type FastifyRequest,
  LogController,
} from 'fastify';
import { malformed, Refusal } from '../common/refusal.ts';
import { LIMITS } from '../game/engine/limits.ts';
import type { LentCatalog } from '../protocol/catalog.ts';
import { Rooms } from '../room/rooms.ts';
import { rollDie } from '../room/secrets.ts';
import type { AlertSender, Services } from '../room/services.ts';
import { Courier, type Transport } from './alerts/courier.ts';
import { Dispatcher } from './alerts/dispatcher.ts';
import { admitConnections, admitRequests } from './http/exchange.ts';
import { gameRoutes } from './http/games.ts';
import { pageRoutes, sendText, type WebApp, wantsPage } from './http/pages.ts';
import { fail, tooLarge } from './http/replies.ts';
import { serverRoutes } from './http/server.ts';
import { SHARES, type Shares } from './limits/allowances.ts';
import { Gate } from './limits/gate.ts';
import { oneEachTurn, processCpuMs } from './limits/work.ts';
import { type LogLevel, type LogStream, loggerOptions, logRequest } from './log.ts';
import { localOrigin, networkOrigins } from './network.ts';
import { closeSockets, liveRoute } from './sockets/live.ts';
import { expireGames } from './store/expiry.ts';
import type { Store } from './store/store.ts';

declare module 'fastify' {
  interface FastifyInstance {
    alerts: Dispatcher;
  }
}

const SWEEP_EVERY_MS = 60_000;
/** An upload or a download that has stalled gives its memory back. */
const SILENT_FOR_MS = 120_000;
/** The largest game file arrives in this time at half a megabit a second. */
const REQUEST_WITHIN_MS: number = 15 * 60_000;

export interface AppOptions {
  store: Store;
  /** Without it the server answers the API alone. */
  web?: WebApp;
  publicUrl?: string;
  /** Without it nothing is sent by ntfy. */
  ntfyUrl?: string;
  /** How alerts leave the server. Tests bring one that reaches their stand-ins. */
  transport?: Transport;
  /** Lent to every phone. */
  catalog?: LentCatalog;
  trustProxy?: boolean;
  rateLimit?: boolean;
  /** Tests bring smaller ones, and a processor clock that they move by hand. */
  shares?: Partial<Shares>;
  cpuMs?: () => number;
  /** Without it games are kept for good. */
  expireDays?: number;
  logLevel?: LogLevel;
  logStream?: LogStream;
  now?: () => number;
  rollDie?: () => number;
}

function handleError(
  error: FastifyError | Refusal,
  request: FastifyRequest,
  reply: FastifyReply,
): FastifyReply {
  if (error instanceof Refusal) return fail(reply, error);
  if (error.statusCode === 413) return tooLarge(reply, request.routeOptions.bodyLimit);
  if (error.statusCode !== undefined && error.statusCode < 500) return fail(reply, malformed(error.message));
  request.log.error({ err: error, req: request });
  return fail(reply, error);
}

/** The likeliest address at which a phone reaches a server that has no public URL. */
function ownOrigin(app: FastifyInstance): string {
  const { address, port } = app.server.address() as AddressInfo;
  return networkOrigins(address, port)[0] ?? localOrigin(address, port);
}

/** The whole server, ready to listen. Closing it leaves the store open. */
export async function buildApp(options: AppOptions): Promise<FastifyInstance> {
  const { store, web, publicUrl, ntfyUrl, transport = fetch, now = Date.now, logLevel = 'warn' } = options;
  const courier = new Courier({ store, now, ntfyUrl, publicUrl, transport });
  const alerts: AlertSender = {
    hasNtfy: courier.hasNtfy,
    hasPublicUrl: Boolean(publicUrl),
    wake: () => void dispatcher.wake(),
    test: async (room, playerId, addresses) =>
      gate.spendTest(`${room.code} ${playerId}`) ?? dispatcher.test(room, addresses),
    seen: (room, playerIds, turnId) => dispatcher.seen(room, playerIds, turnId),
  };
  const report = (error: unknown): void => app.log.error(error);
  const services: Services = {
    store,
    now,
    rollDie: options.rollDie ?? rollDie,
    nextTurn: oneEachTurn(),
    build: web?.build ?? '',
    alerts,
    catalogs: store,
    refuseToOpen: (room) => gate.games.refuseToOpen(room),
  };
  const rooms = new Rooms(services, report);
  const gate: Gate = new Gate(rooms, {
    limited: options.rateLimit ?? true,
    shares: { ...SHARES, ...options.shares },
    now,
    cpuMs: options.cpuMs ?? processCpuMs,
  });
  const dispatcher = new Dispatcher({
    store,
    rooms,
    courier,
    now,
    origin: () => publicUrl ?? ownOrigin(app),
    report,
  });

  const app: FastifyInstance = Fastify({
    logger: loggerOptions(logLevel, options.logStream ?? process.stderr),
    logController: new LogController({ disableRequestLogging: true }),
    bodyLimit: LIMITS.commandBytes,
    // One hop: whatever a client writes into X-Forwarded-For itself is not believed.
    trustProxy: options.trustProxy ? (_address: string, hop: number): boolean => hop === 0 : false,
    forceCloseConnections: true,
    connectionTimeout: SILENT_FOR_MS,
    requestTimeout: REQUEST_WITHIN_MS,
    // An address that cannot be decoded reaches no hook, so a page sent from here would lack Helmet's headers.
    frameworkErrors: (error: FastifyError, request: FastifyRequest, reply: FastifyReply): FastifyReply =>
      web && wantsPage(request) ? reply.redirect('/not-found') : handleError(error, request, reply),
  });
  if (logLevel === 'info') app.addHook('onResponse', logRequest);
  app.setErrorHandler(handleError);
  app.setNotFoundHandler((request, reply) =>
    web && wantsPage(request)
      ? sendText(reply.code(404), 'text/html', web.html)
      : fail(reply, new Refusal('missing', 'notFound', 'There is no such page.')),
  );
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, bytes, done) => done(null, bytes));

  // Plain HTTP on a club's Wi-Fi is the usual case, and Helmet's defaults would blank the page there.
  const secure = publicUrl?.startsWith('https:') ?? false;
  await app.register(helmet, {
    contentSecurityPolicy: {
      directives: { upgradeInsecureRequests: null, fontSrc: ["'self'"], styleSrc: ["'self'"] },
    },
    strictTransportSecurity: secure && { includeSubDomains: false },
    crossOriginOpenerPolicy: secure,
    originAgentCluster: secure,
  });
  await app.register(websocket, {
    // Frames are built once for a whole table, so no socket may have a compressor of its own.
    // A ping is answered in its sender's turn, like any other frame.
    options: { maxPayload: LIMITS.commandBytes, perMessageDeflate: false, autoPong: false },
    preClose: () => closeSockets(app),
  });

  admitRequests(app, gate, services);
  if (!options.trustProxy) admitConnections(app, gate);

  app.get('/healthz', async () => {
    await store.ping();
    return { ok: true };
  });
  await serverRoutes(app, { rooms, gate, courier, publicUrl, catalog: options.catalog });
  gameRoutes(app, gate, publicUrl);
  liveRoute(app, gate, services);
  app.decorate('alerts', dispatcher);
  app.addHook('onListen', async () => alerts.wake());
  app.addHook('preClose', () => dispatcher.close());

  if (web) await pageRoutes(app, web);

  const sweeping = setInterval(() => gate.sweep(), SWEEP_EVERY_MS).unref();
  app.addHook('onClose', async () => {
    clearInterval(sweeping);
    rooms.clear();
  });
  if (options.expireDays) expireGames(app, { store, now }, rooms, options.expireDays);
  await store.feed?.follow(rooms);
  return app;
}
