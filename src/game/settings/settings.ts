import type { ForceFormat } from '../../rules/format/format.ts';
import { DEFAULT_RULES, type RuleSwitches, withSwitches } from '../../rules/switches.ts';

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
  /** When the table has to stop, in milliseconds since 1970. */
  closingAt: number | null;
  /** A soft limit on a turn's playing time. It nudges and never skips. */
  turnLimitMinutes: number | null;
  rules: RuleSwitches;
  /** Fire, smoke, wind and weather. */
  fire: boolean;
  /** The wind is rolled again at the end of every round. */
  shiftingWind: boolean;
  /** Cards with MHQ and RCN add to their side's Initiative rolls. */
  initiativeBonuses: boolean;
  /** Pilots use the abilities that their cards were brought with. */
  pilotAbilities: boolean;
  /** Lances get the bonuses of their formations. */
  formations: boolean;
  /** The lances are placed in turn before round 1. Null leaves that to the scenario. */
  deployment: boolean | null;
  /** Crippled units must make for their home edge. */
  forcedWithdrawal: boolean;
  /** The limits on the cards that are brought. They warn, and refuse nothing. */
  format: ForceFormat | null;
}

/** Some settings, and within `rules` some switches. */
export type SettingsChange = Partial<Omit<Settings, 'rules'>> & { rules?: Partial<RuleSwitches> };

export function withChange(settings: Settings, change: SettingsChange): Settings {
  return { ...settings, ...change, rules: withSwitches(settings.rules, change.rules) };
}

export const DEFAULT_SETTINGS: Settings = {
  name: 'Battle',
  moveBy: 'lance',
  frontLoaded: false,
  simultaneousCombat: false,
  roundLimit: null,
  closingAt: null,
  turnLimitMinutes: null,
  rules: DEFAULT_RULES,
  fire: false,
  shiftingWind: false,
  initiativeBonuses: false,
  pilotAbilities: false,
  formations: false,
  deployment: null,
  forcedWithdrawal: false,
  format: null,
};

export const DEFAULT_REMINDER_MINUTES: number[] = [1, 2, 3, 5, 10];

/** Whether any unit can hold a pilot ability, as its own or from its formation. */
export function playsAbilities(settings: Pick<Settings, 'pilotAbilities' | 'formations'>): boolean {
  return settings.pilotAbilities || settings.formations;
}
