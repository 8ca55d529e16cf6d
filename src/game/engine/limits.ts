/** The sizes beyond which a request is refused. docs/hosting.md lists them for hosts. */
export const LIMITS = {
  minSides: 2,
  sides: 8,
  players: 64,
  lancesPerPlayer: 99,
  nameLength: 60,
  units: 1000,
  tagLength: 8,
  /** Of one attack. Under the variable-damage options each point is a roll. */
  damage: 200,
  rolls: 2000,
  inches: 999,
  /** Terrain and objectives, and so fires. Clouds have the same limit. */
  pieces: 200,
  labelLength: 24,
  factor: 999,
  notesLength: 4000,
  victoryPoints: 99_999,
  reminders: 5,
  minReminderMinutes: 0.01,
  maxReminderMinutes: 120,
  initiativeBonus: 10,
  roundLimit: 99,
  actions: 100_000,
  commandBytes: 256 * 1024,
  gameFileBytes: 50 * 1024 * 1024,
} as const;
