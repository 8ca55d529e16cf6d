import { type Progress, playOn, type RollDue, type RollPurpose } from '../../rules/dice.ts';

/** A roll that a player has entered, with what it was for. */
export interface Roll {
  purpose: RollPurpose;
  total: number;
  /** Which unit, fire or piece of terrain, where a procedure has several. */
  subject?: string;
  /** Made by "Roll for me". */
  byApp?: boolean;
  /** The player said only how many rolls hit, so this total stands for a hit or a miss and was never on the dice. */
  counted?: boolean;
}

/** "2 of 3 rolls hit", for the rolls of one attack that were entered as a count. */
export function describeCount(rolls: readonly Roll[], needs: number): string {
  const hits = rolls.filter(({ total }) => total >= needs);
  const twelve = hits.some(({ total }) => total === 12) ? ', with a natural 12' : '';
  return `${hits.length} of ${rolls.length} rolls hit${twelve}`;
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

/** Hands out each roll once: the earliest that is for this purpose, and for this subject or for none in particular. */
function queueOf(rolls: readonly Roll[]): (due: RollDue) => Roll | undefined {
  const keyOf = ({ purpose, subject }: Pick<Roll, 'purpose' | 'subject'>): string =>
    `${purpose} ${subject ?? ''}`;
  // Each list of places runs backwards, so that its earliest is taken off the end.
  const places = new Map<string, number[]>();
  for (const [place, roll] of [...rolls.entries()].reverse()) {
    const list = places.get(keyOf(roll)) ?? [];
    list.push(place);
    places.set(keyOf(roll), list);
  }
  return (due) => {
    const [own = [], open = []] = [due, { purpose: due.purpose }].map((each) => places.get(keyOf(each)));
    const place = ((own.at(-1) ?? Infinity) < (open.at(-1) ?? Infinity) ? own : open).pop();
    return place === undefined ? undefined : rolls[place];
  };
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
  const takeEntered = queueOf(rolls);
  const used: Roll[] = [];
  const { progress } = playOn(resolve, (due) => {
    const { purpose, subject, dice } = due;
    const roll =
      takeEntered(due) ??
      (rollDie && { purpose, subject, total: rollDie() + (dice === 2 ? rollDie() : 0), byApp: true });
    if (roll) used.push(roll);
    return roll?.total;
  });
  return { progress, used };
}
