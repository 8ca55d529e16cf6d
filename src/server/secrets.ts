import { createHash, randomBytes, randomInt } from 'node:crypto';
import { CODE_ALPHABET, CODE_LENGTH } from '../protocol/code.ts';

export function newSecret(): string {
  return randomBytes(24).toString('base64url');
}

export function isSecret(text: string): boolean {
  return /^[\w-]{32}$/.test(text);
}

/** For things that need to be unique but not secret. */
export function newHandle(): string {
  return randomBytes(6).toString('hex');
}

export function newCode(): string {
  return Array.from({ length: CODE_LENGTH }, () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)]).join('');
}

/** Secrets are long and random, so a plain hash is enough to store them by. */
export function hash(text: string): string {
  return createHash('sha256').update(text).digest('base64url');
}

export function rollDie(): number {
  return randomInt(1, 7);
}
