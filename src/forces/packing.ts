/** Text made small enough to travel in a link or in JSON: deflated, and written as base64url. */
import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';

/** Deflate grows data about a thousandfold at most, so one step cannot overshoot a limit by much. */
const STEP_BYTES = 4096;

export function packText(text: string): string {
  return btoa(strFromU8(deflateSync(strToU8(text)), true))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
}

export type Unpacked = { text: string } | { fault: 'broken' | 'tooLarge' };

/** It stops as soon as more than `mostBytes` have come out. What has been cut short is broken. */
export function unpackText(packed: string, mostBytes: number): Unpacked {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  let text = '';
  let unpacked = 0;
  const inflate = new Inflate((chunk, final) => {
    unpacked += chunk.length;
    text += decoder.decode(chunk, { stream: !final });
  });
  try {
    const bytes = strToU8(atob(packed.replaceAll('-', '+').replaceAll('_', '/')), true);
    for (let at = 0; at < bytes.length; at += STEP_BYTES) {
      inflate.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length);
      if (unpacked > mostBytes) return { fault: 'tooLarge' };
    }
  } catch {
    return { fault: 'broken' };
  }
  return text === '' ? { fault: 'broken' } : { text };
}
