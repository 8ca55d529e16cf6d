export const CODE_LENGTH = 6;

/** No 0/O, 1/I/L, 2/Z, 5/S or 8/B, which are misread across a room. */
export const CODE_ALPHABET = 'ACDEFGHJKMNPQRTUVWXY34679';

/** A game code as people type it, in the form in which it is stored. */
export function normaliseCode(typed: string): string {
  return typed.replace(/[\s-]/g, '').toUpperCase();
}

export function isCode(code: string): boolean {
  return code.length === CODE_LENGTH && [...code].every((character) => CODE_ALPHABET.includes(character));
}

export function gamePath(code: string): string {
  return `/g/${code}`;
}

/** Where an alert leads. It names the seat, for a browser that does not hold it yet. */
export function seatPath(code: string, playerId: string): string {
  return `${gamePath(code)}?seat=${playerId}`;
}

/** The key travels in the fragment, which browsers send to no server and so to no log. */
export function hostPath(code: string, hostKey: string): string {
  return `${gamePath(code)}#host=${hostKey}`;
}

export function reportPath(key: string): string {
  return `/r/${key}`;
}

/** The paths at which the web app draws a screen, by their first part. `/*` stands for any further parts, or none. */
export const PAGE_PATHS = {
  '': '/',
  new: '/new',
  rules: '/rules/*',
  forces: '/forces/*',
  scenarios: '/scenarios/*',
  device: '/device',
  r: '/r/:key',
  g: '/g/:code/*',
};
