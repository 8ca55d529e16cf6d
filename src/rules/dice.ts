import { type Impossible, impossible, type Working } from './working.ts';

/** The chance, from 0 to 1, that 2D6 come to the target or more. */
export function chanceOf(target: number): number {
  let ways = 0;
  for (let total = Math.max(2, Math.ceil(target)); total <= 12; total++) ways += 6 - Math.abs(total - 7);
  return ways / 36;
}

export const ROLL_PURPOSES = [
  'toHit',
  'minimalDamage',
  'variableDamage',
  'critical',
  'motive',
  'firefighting',
  'dissipation',
  'spread',
  'windDirection',
  'windForce',
] as const;

export type RollPurpose = (typeof ROLL_PURPOSES)[number];

/** A roll that a procedure needs before it can go on. */
export interface RollDue {
  purpose: RollPurpose;
  /** How many D6. The answer is their bare total. */
  dice: 1 | 2;
  label: string;
  /** `attacker`, `target`, or the id of a unit, fire, cloud or piece of terrain. */
  subject?: string;
  /** The least bare total that succeeds, when the roll is a test. */
  needs?: number;
}

/** Something that a procedure has settled. */
export interface Note {
  text: string;
  subject?: string;
  working?: Working;
}

/** Rules that stop for dice: a procedure yields the rolls that it needs and notes on what they did. */
export type Procedure<Outcome> = Generator<RollDue | Note, Outcome, number>;

export type Progress<Outcome> =
  | { allowed: true; done: false; roll: RollDue; notes: Note[] }
  | { allowed: true; done: true; outcome: Outcome; notes: Note[] }
  | Impossible;

/** Plays a procedure from its start with the dice so far. The same dice always lead to the same place. */
export function play<Outcome>(procedure: Procedure<Outcome>, dice: readonly number[]): Progress<Outcome> {
  const notes: Note[] = [];
  let used = 0;
  let step = procedure.next();
  while (!step.done) {
    const { value } = step;
    if ('text' in value) {
      notes.push(value);
      step = procedure.next();
      continue;
    }
    const total = dice[used++];
    if (total === undefined) return { allowed: true, done: false, roll: value, notes };
    if (!Number.isInteger(total) || total < value.dice || total > value.dice * 6) {
      return impossible('badRoll', `${value.label}: ${value.dice}D6 cannot come to ${total}.`);
    }
    step = procedure.next(total);
  }
  if (used < dice.length) {
    return impossible('tooManyRolls', `More rolls were entered (${dice.length}) than are due (${used}).`);
  }
  return { allowed: true, done: true, outcome: step.value, notes };
}

/** "Roll them all": the dice so far, followed by a total from `roll` for everything that is still due. */
export function rollTheRest(
  resolve: (dice: readonly number[]) => Progress<unknown>,
  roll: (due: RollDue) => number,
  entered: readonly number[] = [],
): number[] {
  const dice = [...entered];
  for (let progress = resolve(dice); progress.allowed && !progress.done; progress = resolve(dice)) {
    dice.push(roll(progress.roll));
  }
  return dice;
}
