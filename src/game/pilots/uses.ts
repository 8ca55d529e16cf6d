/** The counted uses of pilot abilities, and the rerolls that an attack may draw on. Screens use all of this on a view. */

import type { Piloted } from '../../rules/pilots/pilot.ts';
import { pilotOf } from '../../rules/pilots/pilot.ts';
import { type HeldAbility, type PilotAbilityTitle, usesInAGame } from '../../rules/pilots/table.ts';
import {
  type Forces,
  findUnit,
  formationLanceOf,
  type Lance,
  type PilotUse,
  type Unit,
} from '../units/unit.ts';
import { bonusInForce, type PilotTable, usesOf } from './bonus.ts';

export type ForceTable = PilotTable &
  Forces<{ id: string; players: readonly { id: string; force: readonly Lance[] }[] }>;

export interface Uses {
  count: number;
  left: number;
  /** For what works once in so many rounds: the round from which it is ready. */
  readyIn?: number;
}

/** Undefined for an ability whose uses are not counted. */
export function usesLeftOf(unit: Unit, ability: HeldAbility, round: number): Uses | undefined {
  const { title, uses } = ability;
  if (!uses) return undefined;
  if ('everyRounds' in uses) {
    const last = unit.pilotUses?.findLast(({ of }) => of === title);
    const readyIn = last ? last.round + uses.everyRounds : 0;
    return { count: 1, left: Number(round >= readyIn), readyIn };
  }
  const count = usesInAGame(ability);
  return { count, left: Math.max(0, count - usesOf(unit, title)) };
}

export const REROLL_SOURCES = ['pool', 'Lucky', 'Float Like a Butterfly'] as const satisfies PilotUse['of'][];
export type RerollSource = (typeof REROLL_SOURCES)[number];

export interface RerollOffer {
  source: RerollSource;
  label: string;
  /** Null for a paper unit, whose player keeps the count. */
  left: number | null;
}

/** One end of an attack: its card if it has one, and otherwise what its player has said of it. */
export type RerollParty = { unitId: string } | { paper: Piloted };

function abilityOffer(
  table: ForceTable,
  party: RerollParty,
  source: Exclude<RerollSource, 'pool'>,
): RerollOffer[] {
  const unit = 'unitId' in party ? table.units[party.unitId] : undefined;
  const ability = pilotOf('paper' in party ? party.paper : (unit ?? {})).list.find(
    ({ title }) => title === source,
  );
  if (!ability) return [];
  return [{ source, label: source, left: unit ? (usesLeftOf(unit, ability, 0)?.left ?? 0) : null }];
}

/** In a formation with a pool, one cap holds for a unit's own rerolls and its share. */
export function rerollsAllowed(unit: Unit, mostEach: number): number {
  return Math.max(0, mostEach - usesOf(unit, 'pool', 'Lucky'));
}

/** What a unit can roll its own missed attack again with. A pool counts what the whole formation has left. */
export function ownRerolls(table: ForceTable, party: RerollParty): RerollOffer[] {
  const own = abilityOffer(table, party, 'Lucky');
  const place = 'unitId' in party ? findUnit(table, party.unitId) : undefined;
  const found = place && bonusInForce(table, formationLanceOf(table, place));
  if (!place || !found?.pool || !found.members.includes(place.unit)) return own;
  const allowed = rerollsAllowed(place.unit, found.pool.mostEach);
  const shared: RerollOffer = {
    source: 'pool',
    label: `${found.formation} formation`,
    left: allowed > 0 ? found.pool.left : 0,
  };
  return [...own.map((offer) => ({ ...offer, left: Math.min(allowed, offer.left ?? 0) })), shared];
}

/** What a unit can have an enemy's roll made again with. */
export function forcedRerolls(table: ForceTable, party: RerollParty): RerollOffer[] {
  return abilityOffer(table, party, 'Float Like a Butterfly');
}

export function spentAbilities(unit: Unit, round: number): PilotAbilityTitle[] {
  return pilotOf(unit).list.flatMap((ability) =>
    usesLeftOf(unit, ability, round)?.left === 0 ? ability.title : [],
  );
}
