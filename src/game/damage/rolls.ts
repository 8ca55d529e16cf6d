import type { Progress, RollDue, RollPurpose } from '../../rules/dice.ts';

/** A roll that a player has entered, with what it was for. */
export interface Roll {
  purpose: RollPurpose;
  total: number;
  /** Which unit, fire or piece of terrain, where a procedure has several. */
  subject?: string;
  /** Made by "Roll for me". */
  byApp?: boolean;
}

/** The dice that a command brings. */
export interface SentDice {
  rolls?: readonly Roll[];
  /** Entered, and withdrawn before sending. They count for nothing, but the log tells of them. */
  takenBack?: readonly Roll[];
  /** The server makes any other rolls that are due. */
  rollRest?: boolean;
  /** A hit that lacks critical or motive rolls is marked all the same, and the game asks for them. */
  oweRest?: boolean;
}

export interface RolledProgress<Outcome> {
  progress: Progress<Outcome>;
  /** The rolls that it took, in its own order. */
  used: Roll[];
}

/**
 * Runs a procedure on entered rolls, matching each by what it was for. Someone else's attack may have landed
 * since they were entered: then a roll that is no longer due is left over, and a newly due one is asked for.
 */
export function runWithRolls<Outcome>(
  resolve: (dice: readonly number[]) => Progress<Outcome>,
  rolls: readonly Roll[],
  rollDie?: () => number,
): RolledProgress<Outcome> {
  const left = [...rolls];
  const used: Roll[] = [];
  const next = ({ purpose, subject, dice }: RollDue): Roll | undefined => {
    const index = left.findIndex((roll) => roll.purpose === purpose && (roll.subject ?? subject) === subject);
    if (index >= 0) return left.splice(index, 1)[0];
    return rollDie && { purpose, subject, total: rollDie() + (dice === 2 ? rollDie() : 0), byApp: true };
  };
  for (;;) {
    const progress = resolve(used.map(({ total }) => total));
    const roll = progress.allowed && !progress.done ? next(progress.roll) : undefined;
    if (!roll) return { progress, used };
    used.push(roll);
  }
}
