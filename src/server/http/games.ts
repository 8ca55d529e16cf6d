/** A route for each of a game's operations. */
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { Refusal } from '../../common/refusal.ts';
import { LIMITS } from '../../game/engine/limits.ts';
import { CATALOG_DATA_LENGTH } from '../../protocol/catalog.ts';
import { normaliseCode } from '../../protocol/code.ts';
import type { GameOperation } from '../../protocol/operations.ts';
import type { Route } from '../../protocol/routes.ts';
import { GAME_PREFIX, GAME_ROUTES } from '../../protocol/routes.ts';
import { refuseCall } from '../../room/operations.ts';
import type { Room } from '../../room/room.ts';
import { type Gate, TESTING_ALERTS, TOO_MUCH_AT_ONCE } from '../limits/gate.ts';
import { isLoopback } from '../network.ts';
import { Exchange } from './exchange.ts';
import { EXPORT_BYTES, exportStream } from './export.ts';
import { answer, callerOf, JSON_TYPE } from './replies.ts';

/** The origin that alerts' links should begin with. `localhost` would lead a phone to itself. */
function originOf({ headers, protocol, host }: FastifyRequest, publicUrl: string | undefined): string | null {
  const text = headers.origin ?? (publicUrl ? '' : `${protocol}://${host}`);
  const url = URL.canParse(text) ? new URL(text) : undefined;
  return url && /^https?:$/.test(url.protocol) && !isLoopback(url.hostname) ? url.origin : null;
}

type GameRequest = FastifyRequest<{ Params: Record<string, string> & { code: string } }>;

export function gameRoutes(app: FastifyInstance, gate: Gate, publicUrl: string | undefined): void {
  async function handle(
    name: GameOperation,
    request: GameRequest,
    reply: FastifyReply,
  ): Promise<FastifyReply> {
    const exchange = Exchange.of(request);
    const { address } = exchange;
    const { code: typedCode, ...ids } = request.params;
    const code = normaliseCode(typedCode);
    const account = `${code} ${name}`;
    const caller = { ...callerOf(request), origin: originOf(request, publicUrl) };

    function enter(): Promise<Room | Refusal> {
      exchange.visit(code);
      return gate.enter(address, code, caller.tokenHash);
    }

    async function perform(): Promise<object> {
      const body = exchange.readBody();
      if (body instanceof Refusal) return body;
      const room = await enter();
      if (room instanceof Refusal) return room;
      const args = [...Object.values(ids), GAME_ROUTES[name][0] === 'GET' ? request.query : body.value];
      const outcome = await gate.perform(address, room, caller, name, args);
      if (name === 'takeSeat') reply.code('requestId' in outcome ? 202 : 201);
      return outcome;
    }

    async function download(): Promise<object> {
      const room = await enter();
      if (room instanceof Refusal) return room;
      const refusal = await refuseCall(room, caller, name);
      if (refusal || !exchange.hold().resize(EXPORT_BYTES)) return refusal ?? TOO_MUCH_AT_ONCE;
      reply.type(JSON_TYPE).header('content-disposition', `attachment; filename="lancecall-${code}.json"`);
      return exportStream(room, (job) => gate.finish(address, account, job));
    }

    /** A test waits for another server, which must not hold up the next player's. */
    async function test(): Promise<object> {
      const room = await gate.work(address, account, async () => {
        const body = exchange.readBody();
        return body instanceof Refusal ? body : enter();
      });
      return room instanceof Refusal ? room : gate.perform(address, room, caller, name, Object.values(ids));
    }

    if (TESTING_ALERTS.includes(name)) return answer(reply, await exchange.during(test));
    return exchange.serve(account, name === 'exportGame' ? download : perform);
  }

  for (const [name, [method, path]] of Object.entries(GAME_ROUTES) as [GameOperation, Route][]) {
    app.route({
      method,
      url: GAME_PREFIX + path,
      bodyLimit: LIMITS.commandBytes + (name === 'lendCatalog' ? CATALOG_DATA_LENGTH : 0),
      handler: (request: GameRequest, reply) => handle(name, request, reply),
    });
  }
}
