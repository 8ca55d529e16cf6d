/** What the routes share: who is calling, and how an outcome becomes a response. */
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Refusal } from '../../common/refusal.ts';
import { NOT_HOST } from '../../game/engine/rights.ts';
import type { Gate } from '../gate.ts';
import { failureOf, UNKNOWN_TOKEN } from '../refusals.ts';
import type { Room, Services } from '../room.ts';
import type { Visitor } from '../seating.ts';
import { type Device, findDevice } from '../seats.ts';
import { hash } from '../secrets.ts';

export interface Context extends Services {
  gate: Gate;
}

export interface GameRequest<Param extends string = never> {
  room: Room;
  visitor: Visitor;
  tokenHash: string | null;
  /** Undefined for a watcher, and for a token that the game does not know. */
  device: Device | undefined;
  params: Record<Param, string>;
  body: unknown;
  query: unknown;
  reply: FastifyReply;
}

type Handler<Param extends string> = (request: GameRequest<Param>) => unknown;
type Route = (request: FastifyRequest, reply: FastifyReply) => Promise<FastifyReply>;

const DEVICE_KINDS: readonly [RegExp, string][] = [
  [/iPhone/, 'iPhone'],
  [/iPad/, 'iPad'],
  [/Android.*Mobile/, 'Android phone'],
  [/Android/, 'Android tablet'],
  [/Windows/, 'Windows computer'],
  [/Macintosh/, 'Mac or iPad'],
  [/Linux|CrOS/, 'Computer'],
];

export function visitorOf({ headers }: FastifyRequest): Visitor {
  return {
    token: headers.authorization?.match(/^Bearer\s+(\S+)\s*$/i)?.[1] ?? null,
    label: DEVICE_KINDS.find(([pattern]) => pattern.test(headers['user-agent'] ?? ''))?.[1] ?? 'Device',
  };
}

export function fail(reply: FastifyReply, cause: unknown): FastifyReply {
  const { status, error } = failureOf(cause);
  return reply.code(status).send({ error });
}

/** Sends a refusal as an error, null as an empty object, and anything else as it is. */
export function answer(reply: FastifyReply, outcome: unknown): FastifyReply {
  reply.header('cache-control', 'no-store');
  return outcome instanceof Refusal ? fail(reply, outcome) : reply.send(outcome ?? {});
}

/** A route under `/api/games/:code`. */
export function inGame<Param extends string = never>(gate: Gate, handler: Handler<Param>): Route {
  return async (request, reply) => {
    const params = request.params as Record<Param | 'code', string>;
    const visitor = visitorOf(request);
    const tokenHash = visitor.token === null ? null : hash(visitor.token);
    const room = await gate.enter(request.ip, params.code, tokenHash);
    if (room instanceof Refusal) return answer(reply, room);
    const device = findDevice(room.seats, tokenHash);
    const { body, query } = request;
    return answer(reply, await handler({ room, visitor, tokenHash, device, params, body, query, reply }));
  };
}

/** For anyone with the code. A token that the game does not know is refused, not taken for a watcher. */
export function forAnyone<Param extends string = never>(gate: Gate, handler: Handler<Param>): Route {
  return inGame<Param>(gate, (request) =>
    request.tokenHash && !request.device ? UNKNOWN_TOKEN : handler(request),
  );
}

export function forHost(gate: Gate, handler: Handler<never>): Route {
  return inGame(gate, (request) => {
    if (!request.device) return UNKNOWN_TOKEN;
    return request.device.host ? handler(request) : NOT_HOST;
  });
}
