/** A procedure's rolls, each with what it did. */
import { type Roll, runWithRolls } from '../../../game/damage/rolls.ts';
import type { Progress } from '../../../rules/dice.ts';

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

export function progressOf<Outcome>(
  resolve: Resolve<Outcome>,
  rolls: readonly Roll[],
): RollProgress<Outcome> {
  const { progress, used } = runWithRolls(resolve, rolls);
  const dice = used.map(({ total }) => total);
  const steps: RollStep[] = [];
  let told = 0;
  let roll: RollStep['roll'] = null;
  for (let count = 0; count <= used.length; count++) {
    const sofar = resolve(dice.slice(0, count));
    if (!sofar.allowed) break;
    const notes = sofar.notes.slice(told).map(({ text }) => text.replace(/\.?$/, '.'));
    if (roll || notes.length > 0) steps.push({ roll, notes });
    told = sofar.notes.length;
    const next = used[count];
    if (next && !sofar.done) roll = { ...next, label: sofar.roll.label };
  }
  return { progress, used, steps };
}
