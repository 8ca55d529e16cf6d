/** What a tap on a dice pad says: the total of real dice, or "Roll for me". */
export type DiceEntry = number | 'roll';

export interface Dice {
  total: number;
  byApp?: boolean;
}

function rollDie(): number {
  return 1 + Math.floor(Math.random() * 6);
}

/** The total that was entered, or else one from the phone's own dice. */
export function diceOf(entry: DiceEntry, count: 1 | 2 = 2): Dice {
  return entry === 'roll'
    ? { total: rollDie() + (count === 2 ? rollDie() : 0), byApp: true }
    : { total: entry };
}

export const TWO_DICE = { least: 2, most: 12 };

/** A number that the table sets is one that 2D6 can come to. */
export function onTwoDice(total: number | undefined): number | undefined {
  return total === undefined ? undefined : Math.min(TWO_DICE.most, Math.max(TWO_DICE.least, total));
}
