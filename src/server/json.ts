import { malformed, type Refusal } from '../game/refusal.ts';

function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  return 'utf-8';
}

/** Reads JSON as programs send it and as editors save it: with or without a byte order mark, in UTF-8 or UTF-16. */
export function readJson(bytes: Uint8Array): { value: unknown } | Refusal {
  if (bytes.length === 0) return { value: undefined };
  let text: string;
  try {
    text = new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    return malformed('That is not text in UTF-8. If it is a file, save it as UTF-8 and try again.');
  }
  try {
    return { value: JSON.parse(text) };
  } catch (error) {
    return malformed(`That is not valid JSON: ${error instanceof Error ? error.message : error}`);
  }
}
