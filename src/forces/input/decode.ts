/** Bytes to text, in the encodings that spreadsheets and editors save. */
const SAMPLE_BYTES = 2048;

export function startsWith(bytes: Uint8Array, signature: string): boolean {
  return [...signature].every((character, at) => bytes[at] === character.charCodeAt(0));
}

/** Without a byte-order mark, UTF-16 shows by the zero in every Latin letter. */
function utf16Order(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if (startsWith(bytes, '\xff\xfe')) return 'utf-16le';
  if (startsWith(bytes, '\xfe\xff')) return 'utf-16be';
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const zeros = (parity: number): number =>
    sample.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  if (zeros(1) > sample.length / 4) return 'utf-16le';
  return zeros(0) > sample.length / 4 ? 'utf-16be' : undefined;
}

/** A stray byte in UTF-8 spoils one letter, where reading it all as Windows-1252 would spoil every accent. */
function isMostlyUtf8(text: string): boolean {
  if (!text.includes('\ufffd')) return true;
  let balance = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code > 0x7f) balance += code === 0xfffd ? -1 : 1;
  }
  return balance > 0;
}

export function decode(bytes: Uint8Array): string {
  const order = utf16Order(bytes);
  if (order) return new TextDecoder(order).decode(bytes);
  const text = new TextDecoder().decode(bytes);
  if (startsWith(bytes, '\xef\xbb\xbf') || isMostlyUtf8(text)) return text;
  // Some versions of Node read Windows-1252 as Latin-1, which loses curly quotes, unless they are streaming.
  return new TextDecoder('windows-1252').decode(bytes, { stream: true });
}

/** Text that is copied from a chat may keep its code fence. */
const FENCE = /^```\w{0,12}$/gm;

/** One kind of line end, and no byte-order mark, code fence or DOS end-of-file mark. */
export function tidyLines(text: string): string {
  const lines = text
    .replace(/\r{1,2}\n|\r/g, '\n')
    .replace(/^\ufeff+/, '')
    .replace(FENCE, '');
  return lines.endsWith('\x1a') ? lines.slice(0, -1) : lines;
}
