/** What a player is told to do by hand, as data and in words. */

import type { UnitFacts } from '../unit/facts.ts';
import { isAerospace, isInFlight, staysInSpace } from '../unit/facts.ts';
import { describeMarker, type UnitMarker } from '../unit/markers.ts';
import type { CriticalCause } from './critical.ts';
import { criticalRolls } from './critical.ts';
import { rollsForMotive } from './motive.ts';

export type Fall = 'crashes' | 'sinks';

export type PaperMark =
  | { key: 'damage'; points: number }
  /** `sure` are due whatever the damage took, and `onStructure` if it took structure. */
  | { key: 'criticalRolls'; sure: number; onStructure: number }
  /** `fall` is what the unit does if that leaves it no Move. */
  | { key: 'motiveRoll'; fall: Fall | null }
  /** One more critical roll is due if these `points` are over the threshold on the card. */
  | { key: 'threshold'; points: number }
  | { key: 'aerospaceCriticals' | 'controlRoll' | 'spotting' }
  | { key: 'marker'; marker: UnitMarker }
  | { key: 'heat'; points: number; inEndPhase: boolean };

export function countRolls(count: number): string {
  return count === 1 ? '1 critical roll' : `${count} critical rolls`;
}

/** An aerospace unit without Thrust comes down by an altitude a round instead. */
export function fallOf(unit: UnitFacts): Fall | null {
  if (unit.airborne) return isAerospace(unit) ? null : 'crashes';
  return unit.submerged ? 'sinks' : null;
}

/** Even a card leaves these to its player. */
export function aerospaceMarks(unit: UnitFacts): PaperMark[] {
  return staysInSpace(unit) ? [{ key: 'aerospaceCriticals' }] : [];
}

export function paperMarks(unit: UnitFacts, points: number, given: CriticalCause): PaperMark[] {
  const cause = { ...given, overThreshold: points > (unit.threshold ?? Infinity) };
  const sure = criticalRolls(unit, cause).total;
  const onStructure = criticalRolls(unit, { ...cause, structureDamaged: true }).total;
  const marks: PaperMark[] = [{ key: 'damage', points }];
  if (onStructure > 0) marks.push({ key: 'criticalRolls', sure, onStructure });
  if (unit.threshold === undefined && criticalRolls(unit, { ...cause, overThreshold: true }).total > sure)
    marks.push({ key: 'threshold', points });
  if (isInFlight(unit) && !staysInSpace(unit)) marks.push({ key: 'controlRoll' });
  if (rollsForMotive(unit)) marks.push({ key: 'motiveRoll', fall: fallOf(unit) });
  return [...marks, ...aerospaceMarks(unit)];
}

export function describePaperMark(mark: PaperMark): string {
  switch (mark.key) {
    case 'damage':
      return `Mark ${mark.points} damage.`;
    case 'criticalRolls':
      return mark.sure > 0
        ? `Make ${countRolls(mark.sure)}, or ${mark.onStructure} if structure was damaged.`
        : `Make ${countRolls(mark.onStructure)} if structure was damaged.`;
    case 'motiveRoll':
      return `Roll for motive damage.${mark.fall ? ` At Move 0 it ${mark.fall}: 1 more damage.` : ''}`;
    case 'threshold':
      return `Make 1 more critical roll if its threshold is under ${mark.points}.`;
    case 'controlRoll':
      return 'In the End Phase it makes one Control Roll, at Skill + 2. If that fails it drops one altitude, and from Low it crashes.';
    case 'aerospaceCriticals':
      return 'Check for aerospace critical hits by hand.';
    case 'spotting':
      return 'Its own attack in this round is at +1.';
    case 'marker':
      return describeMarker(mark.marker);
    case 'heat':
      return `Add ${mark.points} heat${mark.inEndPhase ? ' in the End Phase' : ''}.`;
  }
}
