/** The sizes beyond which a file is refused. docs/players/forces.md lists them for players. */
export const FORCE_LIMITS = {
  fileBytes: 40 * 1024 * 1024,
  units: 20_000,
  /** A force on a phone. More would not fit in a game, and can be a catalog. */
  savedUnits: 1000,
  /** A force, a lance, a nickname or a pilot. */
  nameLength: 60,
  /** Parsing costs memory by the value, not by the byte. The widest table of 20,000 units has 1.2 million. */
  values: 4_000_000,
  lines: 250_000,
  columns: 256,
  unpackedBytes: 80 * 1024 * 1024,
  /** Real workbooks unpack to between 5 and 30 times their size. */
  unpackedRatio: 200,
} as const;
