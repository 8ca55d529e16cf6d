import type { Refusal } from '../../common/refusal.ts';
import { conflict } from '../../common/refusal.ts';
import type { Battle } from '../battle.ts';

export const ROUND_PHASES = ['initiative', 'movement', 'combat', 'end'] as const;

export type RoundPhase = (typeof ROUND_PHASES)[number];

export type Phase = 'setup' | RoundPhase | 'over';

export const PHASE_NAMES: Record<Phase, string> = {
  setup: 'Setup',
  initiative: 'Initiative',
  movement: 'Movement',
  combat: 'Combat',
  end: 'End Phase',
  over: 'Game over',
};

export function phaseOf(battle: Battle): Phase {
  return battle.over ? 'over' : battle.phase;
}

/** Where a battle, or a view of one, has got to. */
export interface Stage {
  phase: Phase;
  deploying?: boolean;
}

export function stageName({ phase, deploying }: Stage): string {
  return deploying ? 'Deployment' : PHASE_NAMES[phase];
}

/** What a player whose turn it is does. */
export function activityOf({ phase, deploying }: Stage): string {
  return deploying ? 'placing' : phase === 'movement' ? 'moving' : 'attacking';
}

/** Whether turns go lance by lance: in Movement, and in the deployment that may close the set-up. */
export function isMoving({ phase, deploying }: Stage): boolean {
  return phase === 'movement' || deploying === true;
}

/** Refuses a command that was meant for another moment of the game. */
export function refuseUnlessAt(battle: Battle, round: number, phase: RoundPhase): Refusal | undefined {
  if (battle.round === round && battle.phase === phase) return undefined;
  const now =
    battle.round === 0 ? 'has not started' : `is in round ${battle.round}, ${PHASE_NAMES[battle.phase]}`;
  return conflict('wrongMoment', `That was for round ${round}, ${PHASE_NAMES[phase]}, but the game ${now}.`);
}

/** The same for a command that may come in any phase of its round. */
export function refuseUnlessIn(battle: Battle, round: number): Refusal | undefined {
  if (battle.round === round) return undefined;
  return conflict('wrongMoment', `That was for round ${round}, but the game is in round ${battle.round}.`);
}
