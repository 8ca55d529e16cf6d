import type { FieldState } from './field/field.ts';
import type { Settings } from './settings/settings.ts';
import type { Lance, Unit } from './units/unit.ts';

export const ROUND_PHASES = ['initiative', 'movement', 'combat', 'end'] as const;
export type RoundPhase = (typeof ROUND_PHASES)[number];
export type Phase = 'setup' | RoundPhase | 'over';

export interface Identity {
  name: string;
  color: string;
}

export interface Player {
  id: string;
  name: string;
  lances: number;
  unmoved: number;
  /** The unmoved lances that came after the last recount, and so sit out the current pass. */
  late: number;
  /** The lances that they began the battle with. */
  fielded: number;
  /** The side that this player goes over to when the current step ends. */
  joiningId: string | null;
  /** Their lances of cards. Any of `lances` that these do not make up are on paper. */
  force: Lance[];
}

/** `name` and `color` are what everyone sees: the cover, while there is a secret. */
export interface Side extends Identity {
  id: string;
  secret: Identity | null;
  /** The numbers of the actions that revealed a secret or a reserve of its own, oldest first. */
  reveals: number[];
  initiativeBonus: number;
  /** In turn order. */
  players: Player[];
  /** Where the Movement rotation goes on; null is the top of the list. */
  nextUpId: string | null;
}

export interface Initiative {
  attempt: number;
  /** Sides from first to last, as far as that is settled. Those that share a rank roll in this attempt. */
  ranks: string[][];
  rolls: Record<string, { dice: number; bonus: number }>;
}

/** One side's part in a pass or in Combat. `quota` counts only in Movement. */
export interface Step {
  sideId: string;
  quota: number;
}

export interface Turn {
  id: string;
  playerId: string;
  lances: number;
}

export interface PlayerTimes {
  name: string;
  sideId: string;
  turns: number;
  waitedMs: number;
  longestWaitMs: number;
  playedMs: number;
  reminders: number;
}

/** What a player has been told in this round: what to mark on paper or, with a `unitId`, who hit that card. */
export interface Notice {
  playerId: string;
  unitId?: string;
  text: string;
}

/** Everything that Undo can take back: the fold of the actions that still stand. */
export interface Battle {
  settings: Settings;
  reminderMinutes: number[];
  round: number;
  phase: 'setup' | RoundPhase;
  /** Ending a game leaves its phase and turns in place, for an Undo to bring back. */
  over: boolean;
  /** In the order of creation. */
  sides: Side[];
  initiative: Initiative;
  /** Side ids, first to act first. */
  order: string[];
  /** The steps still to come in this pass, or in this Combat Phase. */
  steps: Step[];
  turns: Turn[];
  /** The players who have finished this Combat or End Phase. */
  doneIds: string[];
  /** By player id, removed players included. */
  times: Record<string, PlayerTimes>;
  /** By id. */
  units: Record<string, Unit>;
  /** By id. They last until the next Movement. */
  notices: Record<string, Notice>;
  field: FieldState;
}

export function phaseOf(battle: Battle): Phase {
  return battle.over ? 'over' : battle.phase;
}
