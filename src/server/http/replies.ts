/** What the routes share: who is calling, and how an outcome becomes a response. */
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Refusal } from '../../common/refusal.ts';
import { STATUS } from '../../protocol/routes.ts';
import type { Caller } from '../../room/call.ts';
import { callerWith } from '../../room/call.ts';
import { asRefusal } from '../../room/refusals.ts';

const DEVICE_KINDS: readonly [RegExp, string][] = [
  [/iPhone/, 'iPhone'],
  [/iPad/, 'iPad'],
  [/Android.*Mobile/, 'Android phone'],
  [/Android/, 'Android tablet'],
  [/Windows/, 'Windows computer'],
  [/Macintosh/, 'Mac or iPad'],
  [/Linux|CrOS/, 'Computer'],
];

export const JSON_TYPE = 'application/json; charset=utf-8';

export function callerOf({ headers }: FastifyRequest): Caller {
  const token = headers.authorization?.match(/^Bearer\s+(\S+)\s*$/i)?.[1] ?? null;
  return callerWith(
    token,
    DEVICE_KINDS.find(([pattern]) => pattern.test(headers['user-agent'] ?? ''))?.[1] ?? 'Device',
  );
}

export function fail(reply: FastifyReply, cause: unknown): FastifyReply {
  const { kind, code, message } = asRefusal(cause);
  return reply.code(STATUS[kind]).send({ error: { code, message } });
}

export function tooLarge(reply: FastifyReply, limitBytes: number): FastifyReply {
  const kilobytes = limitBytes / 1024;
  const limit = kilobytes >= 1024 ? `${kilobytes / 1024} MB` : `${kilobytes} KB`;
  return reply
    .code(413)
    .send({ error: { code: 'tooLarge', message: `That is too large: the limit is ${limit}.` } });
}

/** Sends a refusal as an error, and anything else as it is. */
export function answer(reply: FastifyReply, outcome: unknown): FastifyReply {
  reply.header('cache-control', 'no-store');
  return outcome instanceof Refusal ? fail(reply, outcome) : reply.send(outcome);
}
