/**
 * A text packed small enough to travel inside a link: `1.DATA.CHECK`. DATA is the text, deflated and in base64url, and
 * CHECK is the start of its hash. Links outlive releases, so any other packing needs a new first number.
 */

import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { Refusal } from './refusal.ts';

const VERSION = 1;
const CHECK_LENGTH = 6;

export const PACKING_LIMITS = { packedLength: 8000, unpackedBytes: 128 * 1024 } as const;

/** One kind of thing that links carry. */
export interface LinkKind {
  /** What messages call it: `force`. */
  noun: string;
  /** The screen that opens it. */
  path: string;
  /** Text that is typical of it, which makes its links shorter. It can never change, since old links need it. */
  dictionary: string;
}

/** Whatever follows the check is the rest of the message that the link came in. */
const PARTS = new RegExp(`^\\d+\\.([\\w-]+)\\.([\\da-f]{${CHECK_LENGTH}})`);
const UNFINISHED = new RegExp(
  `^\\d*(\\.[\\w-]*(\\.[\\da-f]{0,${CHECK_LENGTH - 1}})?)?(\\.\\.\\.|…|%E2%80%A6)?$`,
);

function checkOf(data: string): string {
  return bytesToHex(sha256(strToU8(data))).slice(0, CHECK_LENGTH);
}

/** Null when it is too big for a link. */
export function pack(text: string, { dictionary }: LinkKind): string | null {
  const bytes = strToU8(text);
  if (bytes.length > PACKING_LIMITS.unpackedBytes) return null;
  const data = toBase64url(deflateSync(bytes, { level: 9, dictionary: strToU8(dictionary) }));
  const packed = `${VERSION}.${data}.${checkOf(data)}`;
  return packed.length > PACKING_LIMITS.packedLength ? null : packed;
}

function badLink(code: 'cutOff' | 'broken' | 'tooLarge' | 'newerVersion', { noun }: LinkKind): Refusal {
  const messages = {
    cutOff: `This link is cut off, so part of the ${noun} is missing. Copy the whole link, or ask for the ${noun} as a file.`,
    broken: `This link was changed on its way, so the ${noun} in it cannot be read. Ask for it again, or for the ${noun} as a file.`,
    tooLarge: `This link holds more than a link may, so ask for the ${noun} as a file.`,
    newerVersion: `This link was made by a newer Lancecall, so update this one or ask for the ${noun} as a file.`,
  };
  return new Refusal('malformed', code, messages[code]);
}

function inflate(data: string, kind: LinkKind): string | Refusal {
  // The buffer never grows, so one that comes back full stands for any size past the limit.
  const out = new Uint8Array(PACKING_LIMITS.unpackedBytes + 1);
  try {
    const bytes = inflateSync(fromBase64url(data), { out, dictionary: strToU8(kind.dictionary) });
    return bytes.length < out.length ? strFromU8(bytes) : badLink('tooLarge', kind);
  } catch {
    return badLink('broken', kind);
  }
}

/** The text that was packed, or why it cannot be had. Mail may have broken the link into lines. */
export function unpack(received: string, kind: LinkKind): string | Refusal {
  const packed = received.replace(/\s/g, '');
  if (Number.parseInt(packed, 10) > VERSION) return badLink('newerVersion', kind);
  const [whole = packed, data, check] = PARTS.exec(packed) ?? [];
  if (whole.length > PACKING_LIMITS.packedLength) return badLink('tooLarge', kind);
  if (data === undefined) return badLink(UNFINISHED.test(packed) ? 'cutOff' : 'broken', kind);
  return checkOf(data) === check ? inflate(data, kind) : badLink('broken', kind);
}

/** What a link of this kind carries, wherever the link stands in a text. Undefined when there is no such link. */
export function packedIn(text: string, { path }: LinkKind): string | undefined {
  // On the static site the path itself follows the `#`. Some apps add a query of their own to the other form.
  return new RegExp(`(?:#${path}\\?|${path}/?(?:\\?[^\\s#]{0,500})?#)(.*)`, 's').exec(text)?.[1];
}
