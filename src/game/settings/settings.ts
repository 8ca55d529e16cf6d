export const MOVE_BY = ['lance', 'unit'] as const;

export interface Settings {
  name: string;
  /** What one move is. Counts that are typed in count this. */
  moveBy: (typeof MOVE_BY)[number];
  /** The bigger side takes its extra moves early instead of late. */
  frontLoaded: boolean;
  /** Every side attacks at once. */
  simultaneousCombat: boolean;
  /** The round after which the app offers to end the game. */
  roundLimit: number | null;
}

export const DEFAULT_SETTINGS: Settings = {
  name: 'Battle',
  moveBy: 'lance',
  frontLoaded: false,
  simultaneousCombat: false,
  roundLimit: null,
};

export const DEFAULT_REMINDER_MINUTES: number[] = [1, 2, 3, 5, 10];
