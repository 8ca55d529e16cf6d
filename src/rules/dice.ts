import { type Impossible, impossible, type Working } from './working.ts';

/** The chance, from 0 to 1, that 2D6 come to the target or more. */
export function chanceOf(target: number): number {
  let ways = 0;
  for (let total = Math.max(2, Math.ceil(target)); total <= 12; total++) ways += 6 - Math.abs(total - 7);
  return ways / 36;
}

/** A number for 2D6 to reach, with the chance that they do. */
export function withChance(number: Working): Working & { allowed: true; chance: number } {
  return { allowed: true, ...number, chance: chanceOf(number.total) };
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
  'rider',
  'whichRider',
  'piercing',
  'shock',
  'scatter',
  'ignition',
  'control',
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

/** The total for a roll that is due, or undefined to stop before it. `notes` tells what has happened until then. */
export type NextTotal = (due: RollDue, notes: readonly Note[]) => number | undefined;

/**
 * For each progress that waits for a roll, the way to go on from there. It is kept beside the progress, which thus
 * stays plain data.
 */
const waiting = new WeakMap<Progress<unknown>, (next: NextTotal) => void>();

function advance<Outcome>(
  procedure: Procedure<Outcome>,
  from: IteratorResult<RollDue | Note, Outcome>,
  notes: Note[],
  next: NextTotal,
): Progress<Outcome> {
  let step = from;
  while (!step.done) {
    const { value } = step;
    if ('text' in value) {
      notes.push(value);
      step = procedure.next();
      continue;
    }
    const total = next(value, notes);
    if (total === undefined) {
      const progress = { allowed: true, done: false, roll: value, notes } as const;
      waiting.set(progress, (later) => advance(procedure, step, [...notes], later));
      return progress;
    }
    if (!Number.isInteger(total) || total < value.dice || total > value.dice * 6) {
      return impossible('badRoll', `${value.label}: ${value.dice}D6 cannot come to ${total}.`);
    }
    step = procedure.next(total);
  }
  return { allowed: true, done: true, outcome: step.value, notes };
}

/** Plays a procedure from its start with the dice so far. The same dice always lead to the same place. */
export function play<Outcome>(procedure: Procedure<Outcome>, dice: readonly number[]): Progress<Outcome> {
  let used = 0;
  const progress = advance(procedure, procedure.next(), [], () => dice[used++]);
  return progress.allowed && used < dice.length
    ? impossible('tooManyRolls', `More rolls were entered (${dice.length}) than are due (${used}).`)
    : progress;
}

/**
 * Plays on from the `entered` dice for as long as `next` has a total. However many rolls that takes, `resolve` is
 * called twice, provided that it hands on the progress that `play` gave it. One that makes its own is called for each roll.
 */
export function playOn<Outcome>(
  resolve: (dice: readonly number[]) => Progress<Outcome>,
  next: NextTotal,
  entered: readonly number[] = [],
): { progress: Progress<Outcome>; dice: number[] } {
  const dice = [...entered];
  let stopped = false;
  const take: NextTotal = (due, notes) => {
    const total = next(due, notes);
    if (total === undefined) stopped = true;
    else dice.push(total);
    return total;
  };
  for (;;) {
    const progress = resolve(dice);
    if (stopped || !progress.allowed || progress.done) return { progress, dice };
    const goOn = waiting.get(progress);
    waiting.delete(progress);
    if (goOn) goOn(take);
    else take(progress.roll, progress.notes);
  }
}

/** "Roll them all": the dice so far, followed by a total from `roll` for everything that is still due. */
export function rollTheRest(
  resolve: (dice: readonly number[]) => Progress<unknown>,
  roll: (due: RollDue) => number,
  entered: readonly number[] = [],
): number[] {
  return playOn(resolve, (due) => roll(due), entered).dice;
}
