/** A procedure's rolls, each with what it did. */
import { type Roll, runWithRolls } from '../../../game/damage/rolls.ts';
import { type Note, type Progress, playOn } from '../../../rules/dice.ts';

export interface RollStep {
  /** Null for what happens before any roll. */
  roll: (Omit<Roll, 'purpose'> & { label: string }) | null;
  /** Sentences. */
  notes: string[];
}

/** How a finished attack, or plain damage, came out. */
export interface AttackResult {
  headline: string;
  hit: boolean;
  steps: RollStep[];
  /** What is left to mark on paper, and on whose unit. */
  byHand: { label: string; lines: string[] }[];
}

export type Resolve<Outcome> = (dice: readonly number[]) => Progress<Outcome>;

export interface RollProgress<Outcome> {
  progress: Progress<Outcome>;
  used: Roll[];
  steps: RollStep[];
}

/** `wordNote` says how a note is told, where its own text is not enough. */
export function progressOf<Outcome>(
  resolve: Resolve<Outcome>,
  rolls: readonly Roll[],
  wordNote: (note: Note) => string = ({ text }) => text,
): RollProgress<Outcome> {
  const { progress, used } = runWithRolls(resolve, rolls);
  const steps: RollStep[] = [];
  let told = 0;
  let roll: RollStep['roll'] = null;
  const tell = (sofar: readonly Note[]): void => {
    const notes = sofar.slice(told).map((note) => wordNote(note).replace(/\.?$/, '.'));
    if (roll || notes.length > 0) steps.push({ roll, notes });
    told = sofar.length;
  };
  const left = used.toReversed();
  playOn(resolve, ({ label }, notes) => {
    tell(notes);
    const next = left.pop();
    roll = next ? { ...next, label } : null;
    return next?.total;
  });
  if (progress.allowed && progress.done) tell(progress.notes);
  return { progress, used, steps };
}
