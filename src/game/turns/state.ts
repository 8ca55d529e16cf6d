import type { PlayerTimes } from '../clock/time.ts';
import type { RoundPhase } from '../engine/phases.ts';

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

export interface TurnsState {
  round: number;
  phase: 'setup' | RoundPhase;
  /** The lances are being placed. That is the last part of `setup`, with turns and a running clock. */
  deploying: boolean;
  /** How long that took, once it is over. */
  deploymentMs: number | null;
  /** Ending a game leaves its phase and turns in place, for an Undo to bring back. */
  over: boolean;
  initiative: Initiative;
  /** Side ids, first to act first. */
  order: string[];
  /** The steps still to come in this pass, or in this Combat Phase. */
  steps: Step[];
  /** The sides that have lances to move, and too few for a step in this pass. */
  steplessIds: string[];
  /** The ground units have moved, and the aerospace units are moving in an order of their own (p. 180). */
  airMoves?: boolean;
  turns: Turn[];
  /** The players who have finished this Combat or End Phase. */
  doneIds: string[];
  /** By player id, removed players included. */
  times: Record<string, PlayerTimes>;
}
