import { gzipSync } from 'node:zlib';
import * as ws from 'ws';
import type { ServerMessage } from '../../protocol/messages.ts';

/** `ws` exports its framing, but its type declarations leave that out. */
const { Sender } = ws as unknown as {
  Sender: { frame(data: Buffer, options: { fin: boolean; opcode: number }): Buffer[] };
};

const TEXT = 1;
const BINARY = 2;
/** Anything shorter arrives in the first packets anyway. */
const GZIP_FROM_BYTES = 8192;

/** Framing a message again for each socket would cost a table of twelve a tenth of the server's time. */
const plainFrames = new WeakMap<ServerMessage, Buffer>();

function framed(opcode: number, payload: Buffer): Buffer {
  return Buffer.concat(Sender.frame(payload, { fin: true, opcode }));
}

/**
 * A whole WebSocket frame, for any socket that has no extensions. With `gzip`, a long message goes as a binary
 * frame. The protocol's own compression would keep a zlib for each socket.
 */
export function frameOf(message: ServerMessage, gzip = false): Buffer {
  const known = !gzip && plainFrames.get(message);
  if (known) return known;
  const json = Buffer.from(JSON.stringify(message));
  if (gzip && json.length >= GZIP_FROM_BYTES) return framed(BINARY, gzipSync(json));
  const frame = framed(TEXT, json);
  plainFrames.set(message, frame);
  return frame;
}
