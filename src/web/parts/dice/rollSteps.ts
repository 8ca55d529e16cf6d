/** A procedure's rolls, each with what it did. */
import { describeCount, type Roll, runWithRolls } from '../../../game/damage/rolls.ts';
import type { Scatter } from '../../../rules/area/scatter.ts';
import { type Note, type Progress, playOn } from '../../../rules/dice.ts';
import { signed } from '../../../rules/working.ts';

export interface RollStep {
  /** Null for what happens before any roll. */
  roll: (Omit<Roll, 'purpose'> & { label: string }) | null;
  /** What the rules add to a critical or motive roll. */
  modified?: { modifiers: string; total: number };
  /** Sentences. */
  notes: string[];
}

/** How a finished attack, or plain damage, came out. */
export interface AttackResult {
  headline: string;
  hit: boolean;
  steps: RollStep[];
  /** Where a blast went that missed. */
  scatter?: Scatter;
  /** What is left to mark on paper, and on whose unit. */
  byHand: { label: string; lines: string[] }[];
}

export type Resolve<Outcome> = (dice: readonly number[]) => Progress<Outcome>;

export interface RollProgress<Outcome> {
  progress: Progress<Outcome>;
  used: Roll[];
  steps: RollStep[];
}

/** The note after a critical or motive roll holds its sum, whose first part is the dice. */
function modifiedBy(purpose: Roll['purpose'] | undefined, note: Note | undefined): RollStep['modified'] {
  const working = purpose === 'critical' || purpose === 'motive' ? note?.working : undefined;
  if (!working || working.parts.length < 2) return undefined;
  const parts = working.parts.slice(1).map(({ label, value }) => `${label} ${signed(value)}`);
  return { modifiers: parts.join(', '), total: working.total };
}

/** `wordNote` says how a note is told, where its own text is not enough. */
export function progressOf<Outcome>(
  resolve: Resolve<Outcome>,
  rolls: readonly Roll[],
  wordNote: (note: Note) => string = ({ text }) => text,
): RollProgress<Outcome> {
  const { progress, used } = runWithRolls(resolve, rolls);
  const steps: RollStep[] = [];
  const counted = used.filter((each) => each.counted);
  let needed = 0;
  let told = 0;
  let roll: RollStep['roll'] = null;
  let purpose: Roll['purpose'] | undefined;
  const tell = (sofar: readonly Note[]): void => {
    const notes = sofar.slice(told).map((note) => wordNote(note).replace(/\.?$/, '.'));
    if (roll?.counted) {
      // Rolls that were entered as a count are told once, with the last of them.
      if (notes.length > 0)
        steps.push({ roll: null, notes: [`${describeCount(counted, needed)}.`, ...notes] });
    } else if (roll || notes.length > 0)
      steps.push({ roll, modified: modifiedBy(purpose, sofar[told]), notes });
    told = sofar.length;
  };
  const left = used.toReversed();
  playOn(resolve, ({ label, needs = 0 }, notes) => {
    tell(notes);
    needed = needs;
    const next = left.pop();
    roll = next ? { ...next, label } : null;
    purpose = next?.purpose;
    return next?.total;
  });
  if (progress.allowed && progress.done) tell(progress.notes);
  return { progress, used, steps };
}

/** The rolls before the last tap, which entered several if it was a count of hits. */
export function withoutLastEntry(rolls: readonly Roll[]): Roll[] {
  return rolls.at(-1)?.counted ? rolls.filter(({ counted }) => !counted) : rolls.slice(0, -1);
}

/** What the rules will add to the roll that is due, such as "Wheeled +1". It is the same whatever the dice show. */
export function modifiersAhead(
  resolve: Resolve<unknown>,
  { progress, used }: RollProgress<unknown>,
): string | undefined {
  if (!progress.allowed || progress.done) return undefined;
  const { purpose, subject, dice } = progress.roll;
  return progressOf(resolve, [...used, { purpose, subject, total: dice }]).steps.at(-1)?.modified?.modifiers;
}
