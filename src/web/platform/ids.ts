/** `crypto.randomUUID` does not exist on plain HTTP. Each word is 32 random bits. */
export function randomId(words = 2): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(words)), (part) =>
    part.toString(36).padStart(7, '0'),
  ).join('');
}
