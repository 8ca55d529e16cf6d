/** A side's networks, and who is linked in them now. Only what is on the table counts, so nothing here tells of a reserve. Screens use this on a view. */

import type { Jammer } from '../../rules/abilities/ability.ts';
import type { Member } from '../../rules/force/member.ts';
import { gearOf, type Link, linkedFriends, threatsTo } from '../../rules/force/networks.ts';
import { proposeNetworks } from '../../rules/force/proposals.ts';
import { factsOf } from '../../rules/unit/facts.ts';
import { fieldsOf } from '../../rules/unit/jamming.ts';
import type { Phase } from '../engine/phases.ts';
import type { Settings } from '../settings/settings.ts';
import { moversOf } from '../units/movers.ts';
import { asInCombat, combatantOf } from '../units/status.ts';
import { findUnit, isCarried, type Lance, onTable, type Unit, unitsIn } from '../units/unit.ts';

export interface EditedNetworks {
  networks: Link[][];
  /** Those that could have been linked, and were left out. */
  unlinkedIds: string[];
}

export interface NetworksState {
  /** By side. Units that it does not name are linked as their cards suggest. */
  editedNetworks: Record<string, EditedNetworks>;
  /** For a master with an emergency master below it: the first round that began without it. */
  lostMasters: Record<string, number>;
}

export interface NetworkSide {
  id: string;
  players: readonly { id: string; lances: number; force: readonly Lance[] }[];
}

/** The part of a battle, or of a view, that networks depend on. */
export interface NetworkTable extends NetworksState {
  round: number;
  sides: readonly NetworkSide[];
  units: Readonly<Record<string, Unit>>;
  settings: Pick<Settings, 'moveBy' | 'rules'>;
}

/** In the End Phase they are still as they were in Combat, for an attack that is entered late. */
function membersOf(table: NetworkTable, side: NetworkSide): Member[] {
  return onTable(side.players.flatMap(({ force }) => force)).flatMap((lance) =>
    unitsIn(table, [lance]).map((unit) => {
      const lostIn = table.lostMasters[unit.id];
      return {
        id: unit.id,
        unit: combatantOf(asInCombat(unit)),
        lanceId: lance.id,
        absent: isCarried(unit),
        roundsLost: lostIn === undefined ? 0 : table.round - lostIn + 1,
      };
    }),
  );
}

/** A passenger puts out no field. */
function standingCards(table: NetworkTable, side: NetworkSide): Member['unit'][] {
  return membersOf(table, side).flatMap(({ unit, absent }) => (absent ? [] : unit));
}

/** The side's cards on the table that have network gear. */
export function fittedMembers(table: NetworkTable, side: NetworkSide): Member[] {
  return membersOf(table, side).filter(gearOf);
}

/** An edited network may name units that have since left the table. They count as lost. */
export function networksOf(table: NetworkTable, side: NetworkSide): Link[][] {
  const { networks = [], unlinkedIds = [] } = table.editedNetworks[side.id] ?? {};
  const placed = new Set([...networks.flat().map(({ id }) => id), ...unlinkedIds]);
  return [...networks, ...proposeNetworks(fittedMembers(table, side).filter(({ id }) => !placed.has(id)))];
}

function hasPaperUnits(table: NetworkTable, { players }: NetworkSide): boolean {
  return players.some((player) => player.lances > moversOf(table, player).length);
}

export interface Linkage {
  /** Undefined when it is in none. */
  network: Link[] | undefined;
  /** The cards whose range it may use now. */
  friendIds: string[];
  /** It has such a friend, or may have one on paper, which only the players know of. */
  mayBeLinked: boolean;
}

/** Undefined for a card without network gear. */
export function linkageOf(table: NetworkTable, unitId: string): Linkage | undefined {
  const place = findUnit(table, unitId);
  if (!place || !gearOf({ unit: place.unit })) return undefined;
  const network = networksOf(table, place.side).find((links) => links.some(({ id }) => id === unitId));
  const friendIds = linkedFriends(
    unitId,
    network ?? [],
    fittedMembers(table, place.side),
    table.settings.rules,
  );
  return { network, friendIds, mayBeLinked: friendIds.length > 0 || hasPaperUnits(table, place.side) };
}

/** The class of an enemy field that could cut this card off, if there is one. An enemy on paper may have any. */
export function jammerAgainst(table: NetworkTable, unitId: string): Jammer | undefined {
  const place = findUnit(table, unitId);
  if (!place) return undefined;
  const ids = [unitId, ...(linkageOf(table, unitId)?.friendIds ?? [])];
  const linked = fittedMembers(table, place.side).filter(({ id }) => ids.includes(id));
  const enemies = table.sides.filter((side) => side !== place.side);
  const cards = enemies.flatMap((side) => standingCards(table, side));
  const isThreatened =
    threatsTo(linked, cards, table.settings.rules).length > 0 ||
    enemies.some((side) => hasPaperUnits(table, side));
  // Whichever link the field cuts, the attack goes without the network.
  return isThreatened ? gearOf({ unit: place.unit })?.jammedBy[0] : undefined;
}

/** Whether a unit of this side could be standing in a friend's field. */
export function mayHaveField(table: NetworkTable, side: NetworkSide): boolean {
  const { rules } = table.settings;
  return (
    hasPaperUnits(table, side) ||
    standingCards(table, side).some((unit) => fieldsOf(factsOf(unit, rules)).length > 0)
  );
}

/** Whether its STL is on, once any switch that is waiting has taken effect. */
export function isStealthSwitchedOn({ stealthOff, stealthSwitches }: Unit): boolean {
  return Boolean(stealthOff) === Boolean(stealthSwitches);
}

/** STL is switched in the End Phase (p. 79). From Combat on it waits for the next round, and before that it is a correction. */
export function stealthSwitchWaits(phase: Phase, { reserve }: Lance): boolean {
  return !reserve && (phase === 'combat' || phase === 'end');
}
