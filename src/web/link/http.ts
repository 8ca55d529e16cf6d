/** Operations over HTTP. */

import type { RefusalKind } from '../../common/refusal.ts';
import { Refusal } from '../../common/refusal.ts';
import type { ApiError } from '../../protocol/messages.ts';
import type { AnswerOf, ArgsOf, ServerOperation } from '../../protocol/operations.ts';
import type { Route } from '../../protocol/routes.ts';
import { fillPath, SERVER_ROUTES, STATUS } from '../../protocol/routes.ts';
import { HAS_SERVER } from '../platform/build.ts';

const TIMEOUT_MS = 15_000;

export const UNREACHABLE: Refusal = new Refusal(
  'unavailable',
  'unreachable',
  'The server cannot be reached. Check the connection and try again.',
);

function refusalOf(status: number, error: ApiError | undefined): Refusal {
  const kind = (Object.keys(STATUS) as RefusalKind[]).find((each) => STATUS[each] === status) ?? 'malformed';
  return error ? new Refusal(kind, error.code, error.message) : UNREACHABLE;
}

function queryOf(input: unknown): string {
  const given = Object.entries(input ?? {}).filter(([, value]) => value !== undefined);
  return given.length > 0
    ? `?${new URLSearchParams(given.map(([name, value]) => [name, String(value)]))}`
    : '';
}

/** It never rejects. A file is sent as it is, and any other body as JSON. */
export async function request<Answer>(
  [method, pattern]: Route,
  args: readonly unknown[],
  token: string | null,
): Promise<Answer | Refusal> {
  // The static site's host belongs to someone else, so it is asked for nothing but the site's files.
  if (!HAS_SERVER) return UNREACHABLE;
  const {
    path,
    rest: [input],
  } = fillPath(pattern, args);
  const isFile = input instanceof Blob;
  const timeout = new AbortController();
  // The limit is on the answer's first byte, so a long download is not cut off; an upload may take as long as it needs.
  const timer = isFile ? undefined : setTimeout(() => timeout.abort(), TIMEOUT_MS);
  try {
    const response = await fetch(method === 'GET' ? path + queryOf(input) : path, {
      method,
      headers: { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) },
      ...(method !== 'GET' && { body: isFile ? input : JSON.stringify(input) }),
      signal: timeout.signal,
    }).finally(() => clearTimeout(timer));
    const json: unknown = await response.json();
    return response.ok ? (json as Answer) : refusalOf(response.status, (json as { error?: ApiError }).error);
  } catch {
    return UNREACHABLE;
  }
}

/** Asks the server that this page came from for something that names no game. */
export function callServer<Name extends ServerOperation>(
  name: Name,
  ...args: ArgsOf<Name>
): Promise<AnswerOf<Name> | Refusal> {
  return request(SERVER_ROUTES[name], args, null);
}
