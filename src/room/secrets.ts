/** Tokens, codes and dice. Hashing is synchronous and needs no secure context, so `crypto.subtle` is not used. */

import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { CODE_ALPHABET, CODE_LENGTH } from '../protocol/code.ts';

function base64url(bytes: Uint8Array): string {
  return btoa(String.fromCharCode(...bytes))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
}

/** From 0 up to, but not including, a `bound` of 256 at most. A byte that would favour the low numbers is drawn again. */
function randomBelow(bound: number): number {
  for (;;) {
    const [byte = 0] = randomBytes(1);
    if (byte < 256 - (256 % bound)) return byte % bound;
  }
}

export function newSecret(): string {
  return base64url(randomBytes(24));
}

export function isSecret(text: string): boolean {
  return /^[\w-]{32}$/.test(text);
}

/** For things that need to be unique but not secret. */
export function newHandle(): string {
  return bytesToHex(randomBytes(6));
}

export function randomDigits(): string {
  return Array.from({ length: 15 }, () => randomBelow(10)).join('');
}

export function newCode(): string {
  return Array.from({ length: CODE_LENGTH }, () => CODE_ALPHABET[randomBelow(CODE_ALPHABET.length)]).join('');
}

/** Secrets are long and random, so a plain hash is enough to store them by. */
export function hash(text: string): string {
  return base64url(sha256(utf8ToBytes(text)));
}

export function rollDie(): number {
  return 1 + randomBelow(6);
}
