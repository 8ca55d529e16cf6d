/** The server's log: a JSON object a line. Its fields are picked by name, so a secret cannot come along with something else. */
import type { FastifyReply, FastifyRequest, FastifyServerOptions } from 'fastify';
import { isCode, normaliseCode } from '../protocol/code.ts';

export const LOG_LEVELS = ['silent', 'error', 'warn', 'info'] as const;
export type LogLevel = (typeof LOG_LEVELS)[number];

export interface LogStream {
  write(line: string): unknown;
}

type LoggedError = { type: string; message: string; stack: string; code?: string; cause?: LoggedError };

/** For text that others wrote. Logins and alert addresses are in URLs; tokens and keys have 32 characters. */
function withoutSecrets(text: unknown): string {
  return String(text).replace(/\b(https?|postgres(ql)?):\/\/\S+|[\w-]{32,}/g, '[hidden]');
}

/** A database's error carries its connection and the row at fault, and a parser's quotes its input. */
function describeError(thrown: unknown): LoggedError {
  const error: NodeJS.ErrnoException = thrown instanceof Error ? thrown : new Error(String(thrown));
  const frames = error.stack?.split('\n').filter((line) => line.startsWith('    at ')) ?? [];
  return {
    type: error.constructor.name,
    message: error instanceof SyntaxError ? 'Not valid JSON' : withoutSecrets(error.message),
    stack: frames.join('\n'),
    ...(error.code && { code: String(error.code) }),
    ...(error.cause !== undefined && { cause: describeError(error.cause) }),
  };
}

/** The route's pattern stands for the path, which may hold a report's key. */
function describeRequest(request: FastifyRequest): Record<string, unknown> {
  const code = normaliseCode((request.params as { code?: string } | null)?.code ?? '');
  return { method: request.method, route: request.routeOptions.url, ...(isCode(code) && { game: code }) };
}

export function logRequest(request: FastifyRequest, reply: FastifyReply, done: () => void): void {
  request.log.info({ req: request, status: reply.statusCode, ms: Math.round(reply.elapsedTime) }, 'Answered');
  done();
}

export function loggerOptions(level: LogLevel, stream: LogStream): FastifyServerOptions['logger'] {
  return {
    level,
    stream,
    timestamp: () => `,"time":"${new Date().toISOString()}"`,
    formatters: { level: (label) => ({ level: label }) },
    // The WebSocket plugin logs a `path` of its own.
    serializers: { err: describeError, req: describeRequest, msg: withoutSecrets, path: withoutSecrets },
  };
}
