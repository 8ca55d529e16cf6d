import type { ApiError } from '../../protocol/messages.ts';

export type Answer<T> = { ok: true; value: T } | { ok: false; error: ApiError };
export type Method = 'GET' | 'POST' | 'PUT' | 'DELETE';

const TIMEOUT_MS = 15_000;
const UNREACHABLE: ApiError = {
  code: 'unreachable',
  message: 'The server cannot be reached. Check the connection and try again.',
};

/** Calls the HTTP interface. It never rejects. A file is sent as it is, and any other body as JSON. */
export async function callApi<T>(
  method: Method,
  path: string,
  { token, body }: { token?: string | null; body?: unknown } = {},
): Promise<Answer<T>> {
  const isFile = body instanceof Blob;
  const patience = new AbortController();
  // The limit is on the answer's first byte, so a long download is not cut off; an upload may take as long as it needs.
  const timer = isFile ? undefined : setTimeout(() => patience.abort(), TIMEOUT_MS);
  try {
    const response = await fetch(`/api${path}`, {
      method,
      headers: { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) },
      body: isFile ? body : JSON.stringify(body),
      signal: patience.signal,
    }).finally(() => clearTimeout(timer));
    const json: unknown = await response.json();
    if (response.ok) return { ok: true, value: json as T };
    return { ok: false, error: (json as { error?: ApiError }).error ?? UNREACHABLE };
  } catch {
    return { ok: false, error: UNREACHABLE };
  }
}
