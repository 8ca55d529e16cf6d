/** What has been entered into the critical-hit calculator, and what it comes to. */

import type { Critical, CriticalCause } from '../../../../rules/damage/critical.ts';
import { criticalHits, criticalRolls } from '../../../../rules/damage/critical.ts';
import type { Motive } from '../../../../rules/damage/motive.ts';
import { motiveDamage, rollsForMotive } from '../../../../rules/damage/motive.ts';
import type { PaperUnit, UnitFacts } from '../../../../rules/unit/facts.ts';
import type { Working } from '../../../../rules/working.ts';
import { filledIn } from '../../../parts/attack/paper.ts';

interface EnteredRoll {
  dice: number;
  override?: number;
}

export interface CriticalEntry {
  unit: PaperUnit;
  cause: CriticalCause;
  wantsMotive: boolean;
  rolls: EnteredRoll[];
}

export const FIRST_ENTRY: CriticalEntry = {
  unit: { motive: 't' },
  cause: { structureDamaged: true },
  wantsMotive: false,
  rolls: [],
};

interface EntryReading {
  facts: UnitFacts;
  /** The roll is for motive damage. */
  motive: boolean;
  earned: Working;
  due: number;
  /** The rolls that count. Fewer may be due than when they were entered. */
  made: EnteredRoll[];
  readings: (Critical | Motive)[];
  finished: boolean;
}

export function readEntry({ unit, cause, wantsMotive, rolls }: CriticalEntry): EntryReading {
  const facts = filledIn(unit);
  const motive = wantsMotive && rollsForMotive(facts);
  const earned = criticalRolls(facts, cause);
  const due = motive ? 1 : earned.total;
  const made = rolls.slice(0, due);
  const readings = motive
    ? made.map(({ dice, override }) => motiveDamage(facts, dice, override))
    : criticalHits(facts, made, cause.attackerSpecials);
  const finished =
    made.length >= due || readings.some((reading) => 'destroys' in reading && reading.destroys);
  return { facts, motive, earned, due, made, readings, finished };
}

/** A roll after the last one that was due begins the next hit. */
export function withRoll(entry: CriticalEntry, dice: number): CriticalEntry {
  const { made, finished } = readEntry(entry);
  return { ...entry, rolls: [...(finished ? [] : made), { dice }] };
}

export function withOverride(
  entry: CriticalEntry,
  index: number,
  override: number | undefined,
): CriticalEntry {
  return {
    ...entry,
    rolls: readEntry(entry).made.map((roll, at) => (at === index ? { ...roll, override } : roll)),
  };
}
