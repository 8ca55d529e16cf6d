/** A route for each of a game's operations. */
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { Refusal } from '../../common/refusal.ts';
import type { GameOperation } from '../../protocol/operations.ts';
import type { Route } from '../../protocol/routes.ts';
import { GAME_PREFIX, GAME_ROUTES } from '../../protocol/routes.ts';
import type { Gate } from '../limits/gate.ts';
import { isLoopback } from '../network.ts';
import { answer, callerOf } from './replies.ts';

/** The origin that alerts' links should begin with. `localhost` would lead a phone to itself. */
function originOf({ headers, protocol, host }: FastifyRequest, publicUrl: string | undefined): string | null {
  const text = headers.origin ?? (publicUrl ? '' : `${protocol}://${host}`);
  const url = URL.canParse(text) ? new URL(text) : undefined;
  return url && /^https?:$/.test(url.protocol) && !isLoopback(url.hostname) ? url.origin : null;
}

export function gameRoutes(app: FastifyInstance, gate: Gate, publicUrl: string | undefined): void {
  for (const [name, [method, path]] of Object.entries(GAME_ROUTES) as [GameOperation, Route][]) {
    app.route<{ Params: Record<string, string> & { code: string } }>({
      method,
      url: GAME_PREFIX + path,
      async handler(request, reply): Promise<FastifyReply> {
        const { code, ...ids } = request.params;
        const caller = { ...callerOf(request), origin: originOf(request, publicUrl) };
        const room = await gate.enter(request.ip, code, caller.tokenHash);
        if (room instanceof Refusal) return answer(reply, room);
        const outcome = await gate.perform(room, caller, name, [
          ...Object.values(ids),
          method === 'GET' ? request.query : request.body,
        ]);
        if (name === 'takeSeat') reply.code('requestId' in outcome ? 202 : 201);
        if (name === 'exportGame' && !(outcome instanceof Refusal))
          reply.header('content-disposition', `attachment; filename="lancecall-${room.code}.json"`);
        return answer(reply, outcome);
      },
    });
  }
}
