import { gzipSync } from 'node:zlib';
import type { ServerMessage } from '../protocol/messages.ts';

/** A whole WebSocket frame, ready to be written to any socket that has no extensions. */
export type Frame = Buffer & { readonly framed: true };

const FINAL_TEXT = 0x81;
const FINAL_BINARY = 0x82;
const TWO_BYTE_LENGTH = 126;
const EIGHT_BYTE_LENGTH = 127;
/** Anything shorter arrives in the first packets anyway. */
const GZIP_FROM_BYTES = 8192;

/**
 * RFC 6455, section 5.2. `ws` would encode and frame a message again for each socket, which costs a table of twelve
 * a tenth of the server's time.
 */
function framed(kind: number, payload: Buffer): Frame {
  const { length } = payload;
  const start = length < TWO_BYTE_LENGTH ? 2 : length <= 0xffff ? 4 : 10;
  const frame = Buffer.allocUnsafe(start + length);
  frame[0] = kind;
  frame[1] = start === 2 ? length : start === 4 ? TWO_BYTE_LENGTH : EIGHT_BYTE_LENGTH;
  if (start === 4) frame.writeUInt16BE(length, 2);
  if (start === 10) frame.writeBigUInt64BE(BigInt(length), 2);
  payload.copy(frame, start);
  return frame as Frame;
}

/** With `gzip`, a long message goes as a binary frame. The protocol's own compression would keep a zlib for each socket. */
export function frameOf(message: ServerMessage, gzip = false): Frame {
  const json = Buffer.from(JSON.stringify(message));
  return gzip && json.length >= GZIP_FROM_BYTES
    ? framed(FINAL_BINARY, gzipSync(json))
    : framed(FINAL_TEXT, json);
}
