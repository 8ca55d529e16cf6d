/** Hits whose damage is marked, and whose critical or motive rolls are still to be made. */

import { list } from '../../common/words.ts';
import { countRolls } from '../../rules/damage/paper.ts';
import type { Harm, RollsEarned } from '../../rules/damage/resolve.ts';
import type { Progress } from '../../rules/dice.ts';
import type { RuleSwitches } from '../../rules/switches.ts';
import { isOutOnceMarked } from '../units/status.ts';
import { type Forces, findUnit, type Lance } from '../units/unit.ts';
import type { AttackEnd } from './events.ts';
import { type Roll, type RolledProgress, runWithRolls } from './rolls.ts';

export interface OwedHit extends RollsEarned {
  /** Who is asked for the rolls. */
  playerId: string;
  /** The card that was hit. */
  unitId: string;
  /** Null for damage that nobody is credited with. */
  attacker: AttackEnd | null;
  /** Those of its rolls that were made already. They take effect with the rest. */
  rolls: Roll[];
}

/** The part of a battle, or of a view, that says what is owed. */
interface Owing extends Forces<{ players: readonly { id: string; force: readonly Lance[] }[] }> {
  owedHits: Readonly<Record<string, OwedHit>>;
  settings: { rules: RuleSwitches };
}

/** Oldest first. A wreck, or a unit that has left the table, takes no more rolls. */
export function hitsOwed(table: Owing): (OwedHit & { id: string })[] {
  return Object.entries(table.owedHits).flatMap(([id, hit]) => {
    const place = findUnit(table, hit.unitId);
    if (!place || place.lance.reserve) return [];
    return isOutOnceMarked(place.unit, table.settings.rules) ? [] : { id, ...hit };
  });
}

/** "1 critical roll and a motive roll". */
export function describeOwed({ criticals, motive }: RollsEarned): string {
  return list([...(criticals > 0 ? [countRolls(criticals)] : []), ...(motive ? ['a motive roll'] : [])]);
}

export interface OwingProgress<Outcome> extends RolledProgress<Outcome> {
  /** The subjects that lack rolls. Of their harm in the outcome, only `withoutRolls` holds. */
  lacking: (string | undefined)[];
}

export interface Rolled<Outcome> extends Omit<OwingProgress<Outcome>, 'progress'> {
  outcome: Outcome;
}

/** Like `runWithRolls`, but comes to an outcome when only critical and motive rolls are missing. */
export function runOwing<Outcome>(
  resolve: (dice: readonly number[]) => Progress<Outcome>,
  rolls: readonly Roll[],
): OwingProgress<Outcome> {
  const rolled = runWithRolls(resolve, rolls);
  const { progress } = rolled;
  const due = progress.allowed && !progress.done ? progress.roll.purpose : undefined;
  if (due !== 'critical' && due !== 'motive') return { ...rolled, lacking: [] };
  // These rolls come after all that decides the damage, so any die will do to get past them.
  const filled = runWithRolls(resolve, rolls, () => 1);
  return {
    progress: filled.progress,
    used: filled.used.filter((roll) => rolls.includes(roll)),
    lacking: filled.used.filter((roll) => !rolls.includes(roll)).map(({ subject }) => subject),
  };
}

/** What a hit on a card does until its rolls are made. */
export function withoutRolls(harm: Harm): Harm {
  const marks = harm.unrolled?.marks ?? null;
  return { ...harm, marks, criticals: [], motive: null, crashed: false, destroyed: false };
}
