/** Who spots for indirect fire in this round, and what that adds to the attacks of both (p. 41). Screens use this on a view. */

import type { Attack } from '../../rules/attack/attack.ts';
import { spotterFacts } from '../../rules/attack/support.ts';
import type { RuleSwitches } from '../../rules/switches.ts';
import type { Combatant } from '../../rules/unit/facts.ts';
import { type Party, partyId } from '../damage/party.ts';
import type { Unit } from '../units/unit.ts';
import { type ShotsState, shotsBy } from './shotsMade.ts';

export interface Spotting {
  /** As in `ShotMade`. */
  targetId?: string;
  /** The indirect fire was rolled as if this unit attacks too. */
  attacks: boolean;
}

export interface SpotterState {
  /** By `partyId`. */
  spotters: Record<string, Spotting>;
}

interface Table extends SpotterState, ShotsState {
  units: Readonly<Record<string, Unit>>;
  noShots: Readonly<Record<string, true>>;
  settings: { rules: RuleSwitches };
}

export function spottingOf({ spotters }: SpotterState, party: Party): Spotting | undefined {
  const id = partyId(party);
  return id !== undefined && Object.hasOwn(spotters, id) ? spotters[id] : undefined;
}

/** Extra attacks count, and so does fighting a fire. */
export function hasAttacked(table: Pick<Table, 'units' | 'shots'>, party: Party): boolean {
  if ('paper' in party) return false;
  return Boolean(table.units[party.unitId]?.combat?.attacks) || shotsBy(table, party.unitId).length > 0;
}

/**
 * What a spotter brings to an indirect attack. Until it has attacked, that is the players' word, and without their
 * word it is taken to attack unless it has said No shot.
 */
export function spottedBy(
  table: Table,
  party: Party,
  spotter: Combatant,
  said: Attack,
): ReturnType<typeof spotterFacts> {
  const holdsFire = 'unitId' in party && Object.hasOwn(table.noShots, party.unitId);
  const attacks =
    hasAttacked(table, party) || (said.spotterAttacked ?? spottingOf(table, party)?.attacks ?? !holdsFire);
  const facts = spotterFacts(spotter, attacks, table.settings.rules);
  return { ...facts, spotterMoved: said.spotterMoved ?? facts.spotterMoved };
}

/** What the table should know before this unit is named to spot this target. */
export function spotterWarnings(table: Table, party: Party, targetId: string | undefined): string[] {
  const earlier = spottingOf(table, party);
  const own = 'unitId' in party ? shotsBy(table, party.unitId).filter(({ extra }) => !extra) : [];
  if (earlier)
    return earlier.targetId && targetId && earlier.targetId !== targetId
      ? ['The spotter has spotted another target in this round.']
      : [];
  return own.some(({ spotting }) => !spotting)
    ? ['The spotter has attacked already, without the +1 for spotting.']
    : [];
}

/** What the table should know before this unit attacks. */
export function heldFireWarnings(table: SpotterState, party: Party): string[] {
  return spottingOf(table, party)?.attacks === false
    ? ['The indirect fire that this unit spotted for was rolled as if it would not attack.']
    : [];
}
