import { malformed, type Refusal } from './refusal.ts';

export const NOT_TEXT: Refusal = malformed(
  'That is not text in UTF-8. If it is a file, save it as UTF-8 and try again.',
);

export function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  return 'utf-8';
}

/** Reads text as programs send it and as editors save it: with or without a byte order mark, in UTF-8 or UTF-16. */
export function decodeText(bytes: Uint8Array): string | Refusal {
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    return NOT_TEXT;
  }
}

export function parseJson(text: string): { value: unknown } | Refusal {
  try {
    return { value: text === '' ? undefined : JSON.parse(text) };
  } catch (error) {
    return malformed(`That is not valid JSON: ${error instanceof Error ? error.message : error}`);
  }
}

export function readJson(bytes: Uint8Array): { value: unknown } | Refusal {
  const text = decodeText(bytes);
  return typeof text === 'string' ? parseJson(text) : text;
}
