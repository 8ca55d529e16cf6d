import type { ServerMessage } from '../protocol/messages.ts';

/** A whole WebSocket frame, ready to be written to any socket that has no extensions. */
export type Frame = Buffer & { readonly framed: true };

const FINAL_TEXT_FRAME = 0x81;
const TWO_BYTE_LENGTH = 126;
const EIGHT_BYTE_LENGTH = 127;

/**
 * RFC 6455, section 5.2. `ws` encodes and frames a message again for each socket, which costs a table of twelve
 * a tenth of the server's time.
 */
export function frameOf(message: ServerMessage): Frame {
  const text = JSON.stringify(message);
  const length = Buffer.byteLength(text);
  const start = length < TWO_BYTE_LENGTH ? 2 : length <= 0xffff ? 4 : 10;
  const frame = Buffer.allocUnsafe(start + length);
  frame[0] = FINAL_TEXT_FRAME;
  frame[1] = start === 2 ? length : start === 4 ? TWO_BYTE_LENGTH : EIGHT_BYTE_LENGTH;
  if (start === 4) frame.writeUInt16BE(length, 2);
  if (start === 10) frame.writeBigUInt64BE(BigInt(length), 2);
  frame.write(text, start);
  return frame as Frame;
}
