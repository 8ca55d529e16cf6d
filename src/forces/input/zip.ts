import { Unzip, UnzipInflate } from 'fflate';
import type { Refusal } from '../../common/refusal.ts';
import { FORCE_LIMITS } from '../limits.ts';
import { badFile } from '../refusal.ts';

/** Deflate grows data about a thousandfold at most, so one step cannot overshoot the limit by much. */
const STEP_BYTES = 8192;
const MAX_PARTS = 2000;

export const BROKEN_WORKBOOK: Refusal = badFile(
  'broken',
  'The workbook is damaged or cut short, so save it again as XLSX or CSV.',
);

const UNPACKS_TOO_FAR = badFile(
  'tooLarge',
  'The workbook unpacks to far more than a force needs, so save the sheet of units as CSV.',
);

/** The wanted parts as text. It counts what really comes out, since the sizes that a zip declares may be false. */
export function unzipTexts(bytes: Uint8Array, wanted: RegExp): Map<string, string> | Refusal {
  const limit = Math.min(FORCE_LIMITS.unpackedBytes, bytes.length * FORCE_LIMITS.unpackedRatio);
  const texts = new Map<string, string>();
  let unpacked = 0;
  let parts = 0;
  let unfinished = 0;
  const zip = new Unzip((file) => {
    parts++;
    if (!wanted.test(file.name)) return;
    const decoder = new TextDecoder();
    let text = '';
    unfinished++;
    file.ondata = (error, chunk, final) => {
      if (error) throw error;
      unpacked += chunk.length;
      text += decoder.decode(chunk, { stream: !final });
      if (!final) return;
      unfinished--;
      texts.set(file.name, text);
    };
    file.start();
  });
  zip.register(UnzipInflate);
  try {
    for (let at = 0; at < bytes.length; at += STEP_BYTES) {
      zip.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length);
      if (unpacked > limit || parts > MAX_PARTS) return UNPACKS_TOO_FAR;
    }
  } catch {
    return BROKEN_WORKBOOK;
  }
  return unfinished === 0 ? texts : BROKEN_WORKBOOK;
}
