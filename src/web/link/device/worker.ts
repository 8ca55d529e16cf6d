/** The page's side of the worker that hosts this device's games. Nothing of it is fetched until it is first asked. */

import { Refusal } from '../../../common/refusal.ts';
import type { ServerMessage } from '../../../protocol/messages.ts';
import type { DeviceHost } from './host.ts';
import { NOT_LOADED } from './refusals.ts';

export interface Request {
  id: number;
  name: keyof DeviceHost;
  args: unknown[];
}

export type Reply =
  | { id: number; answer?: unknown; refusal?: Refusal }
  | { connectionId: number; message: ServerMessage | null };

export interface Listener {
  /** Null means that the game has been deleted. */
  hear(message: ServerMessage | null): void;
  /** The worker has stopped, and has forgotten every connection. */
  drop(): void;
}

/** The open connections, by their ids. */
export const listeners = new Map<number, Listener>();

const waiting = new Map<number, (answer: unknown) => void>();
let worker: Worker | undefined;
let lastId = 0;

export function nextId(): number {
  return ++lastId;
}

function hear({ data }: MessageEvent<string>): void {
  const reply = JSON.parse(data) as Reply;
  if ('connectionId' in reply) {
    listeners.get(reply.connectionId)?.hear(reply.message);
    return;
  }
  const { id, answer, refusal } = reply;
  waiting.get(id)?.(refusal ? new Refusal(refusal.kind, refusal.code, refusal.message) : answer);
  waiting.delete(id);
}

/** The next request starts another. */
function giveUp(): void {
  worker?.terminate();
  worker = undefined;
  for (const resolve of waiting.values()) resolve(NOT_LOADED);
  waiting.clear();
  for (const listener of listeners.values()) listener.drop();
}

/** Calls a method of the `DeviceHost`. It never rejects. */
export function askHost<Name extends keyof DeviceHost>(
  name: Name,
  ...args: Parameters<DeviceHost[Name]>
): Promise<Awaited<ReturnType<DeviceHost[Name]>> | Refusal> {
  worker ??= Object.assign(new Worker(new URL('./host.worker.ts', import.meta.url), { type: 'module' }), {
    onmessage: hear,
    onerror: giveUp,
  });
  const id = nextId();
  worker.postMessage({ id, name, args } satisfies Request);
  return new Promise((resolve) => waiting.set(id, resolve as (answer: unknown) => void));
}
