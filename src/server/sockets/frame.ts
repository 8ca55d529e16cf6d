/** Whole WebSocket frames, for any socket that has no extensions. */
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import * as ws from 'ws';
import type { ServerMessage } from '../../protocol/messages.ts';
import { isShort } from '../encoding.ts';

/** `ws` exports its framing, but its type declarations leave that out. */
const { Sender } = ws as unknown as {
  Sender: { frame(data: Buffer, options: { fin: boolean; opcode: number }): Buffer[] };
};

const TEXT = 1;
const BINARY = 2;
/** Anything shorter arrives in the first packets anyway. */
const GZIP_FROM_BYTES = 8192;

const gzipped = promisify(gzip);

/** Framing a message again for each socket would cost a table of twelve a tenth of the server's time. */
const shortFrames = new WeakMap<ServerMessage, Buffer>();

/** Undefined for a message that is too long to be encoded in one go. */
export function shortFrameOf(message: ServerMessage): Buffer | undefined {
  const known = shortFrames.get(message);
  if (known || !isShort(message)) return known;
  const frame = Buffer.concat(
    Sender.frame(Buffer.from(JSON.stringify(message)), { fin: true, opcode: TEXT }),
  );
  shortFrames.set(message, frame);
  return frame;
}

/**
 * The pieces of one frame. With `compress`, a long message goes as a binary frame of gzip. The protocol's own
 * compression would keep a zlib for each socket.
 */
export async function frameOf(chunks: readonly Buffer[], compress: boolean): Promise<Buffer[]> {
  const json = Buffer.concat(chunks);
  return compress && json.length >= GZIP_FROM_BYTES
    ? Sender.frame(await gzipped(json), { fin: true, opcode: BINARY })
    : Sender.frame(json, { fin: true, opcode: TEXT });
}
