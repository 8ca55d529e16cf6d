import type { Battle, RoundPhase } from '../battle.ts';
import { conflict, type Refusal } from '../refusal.ts';
import { PHASE_NAMES } from '../words.ts';

/** Refuses a command that was meant for another moment of the game. */
export function refuseUnlessAt(battle: Battle, round: number, phase: RoundPhase): Refusal | undefined {
  if (battle.round === round && battle.phase === phase) return undefined;
  const now =
    battle.round === 0 ? 'has not started' : `is in round ${battle.round}, ${PHASE_NAMES[battle.phase]}`;
  return conflict('wrongMoment', `That was for round ${round}, ${PHASE_NAMES[phase]}, but the game ${now}.`);
}
