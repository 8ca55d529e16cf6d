/** A gun's shot as players describe it, turned into the engine's terms. The phone and the server both go through here. */

import { abilitiesOf } from '../../rules/abilities/abilities.ts';
import type { SpecialCode } from '../../rules/abilities/table.ts';
import { type Gun, gunsOf, type Load } from '../../rules/artillery/guns.ts';
import {
  arrivalNumber,
  type FiredShell,
  fireOffBoard,
  type OffBoardSpotter,
  offBoardSpotter,
  roundsInFlight,
} from '../../rules/artillery/offBoard.ts';
import { A_POINT, type AimedGun, aimGun } from '../../rules/artillery/onTable.ts';
import type { Attack } from '../../rules/attack/attack.ts';
import { factsOf } from '../../rules/unit/facts.ts';
import { isMarked } from '../../rules/unit/markers.ts';
import { impossible, override, type Ruling, type Working } from '../../rules/working.ts';
import { aimShot, combatantOfParty, type Shot, type ShotContext, unitOfParty } from '../combat/shot.ts';
import { hasAttacked } from '../combat/spotting.ts';
import type { Party } from '../damage/party.ts';
import type { Unit } from '../units/unit.ts';
import { type ArtilleryState, batteryIdOf, type ShellInFlight } from './state.ts';

/** A shot at something on the table. */
export interface GunOrder extends Load {
  attacker: Party;
  /** Without one, it is aimed at a point. */
  target?: Party;
  spotter?: Party;
  /** The spotter has TAG or LTAG within reach of the point. */
  spotterTag?: boolean;
  attack: Attack;
}

/** An off-board shot. */
export interface PlotOrder extends Load {
  attacker: Party;
  /** From the gun to the point. */
  inches?: number;
  /** The rounds in flight, in place of those that the distance gives. */
  rounds?: number;
  /** A card brings its own gear. For any other spotter, the players say what it has. */
  spotter?: OffBoardSpotter & { unitId?: string };
  /** Makes it counter-battery fire. */
  shellsSeen?: number;
}

const GONE = impossible('noSuchUnit', 'That unit is not in the game.');

export function carriesTag({ card }: Unit): boolean {
  const abilities = abilitiesOf(card.specials);
  return Boolean(abilities.named('TAG') ?? abilities.named('LTAG'));
}

/** The order as an ordinary shot, with a stand-in for a point. */
export function shotOfOrder({ attacker, target, spotter, attack }: GunOrder): Shot {
  return { attacker, target: target ?? { playerId: '', paper: A_POINT }, spotter, attack };
}

export function aimOrder(table: ShotContext, order: GunOrder): Ruling<AimedGun> {
  const aimed = aimShot(table, shotOfOrder(order));
  if (!aimed) return GONE;
  const spotter = order.spotter && unitOfParty(table, order.spotter);
  if (order.spotterTag && spotter && !carriesTag(spotter))
    return impossible('noTag', 'That spotter has no TAG or LTAG.');
  const { gun, shell, weaponHits, spotterTag } = order;
  const shot = { gun, shell, weaponHits, spotterTag, attack: aimed.attack };
  return aimGun(aimed.attacker, order.target ? aimed.target : null, shot, table.settings.rules);
}

/** Whether the game knows of a TAG hit on it in this round. One that was rolled on paper is the table's to know. */
export function isDesignated(table: ShotContext, party: Party): boolean {
  const unit = combatantOfParty(table, party);
  return unit !== undefined && isMarked(factsOf(unit, table.settings.rules), 'designated');
}

function spotterOf(table: ShotContext, { spotter }: PlotOrder): OffBoardSpotter | undefined {
  if (!spotter?.unitId) return spotter;
  const party = { unitId: spotter.unitId };
  const unit = combatantOfParty(table, party);
  const attacked = hasAttacked(table, party) || spotter.attacked === true;
  return unit && offBoardSpotter(unit, attacked, table.settings.rules);
}

/** `rounds` is null until the order says enough to tell. */
export function aimPlot(
  table: ShotContext,
  order: PlotOrder,
): Ruling<FiredShell & { gun: Gun; rounds: number | null }> {
  const attacker = combatantOfParty(table, order.attacker);
  if (!attacker) return GONE;
  const fired = fireOffBoard(attacker, { ...order, spotter: spotterOf(table, order) }, table.settings.rules);
  if (!fired.allowed) return fired;
  const byDistance = order.inches === undefined ? null : roundsInFlight(fired.gun, order.inches);
  return { ...fired, rounds: order.rounds ?? byDistance };
}

/** Null when it hits without a roll. */
export function landingNumber(
  shell: ShellInFlight,
  { watched, targetNumber }: { watched?: boolean; targetNumber?: number },
): Working | null {
  const number = arrivalNumber(shell, { ...shell, watched });
  return number && override(number, targetNumber);
}

/** The attacks that a card's gun has in a round. A gun on paper is taken to have one. */
export function barrelsOf(unit: Unit | undefined, code: SpecialCode): number {
  return (unit && gunsOf(unit.card).find((gun) => gun.code === code)?.shots) ?? 1;
}

export function shotsFired({ batteries }: ArtilleryState, attacker: Party, gun: SpecialCode): number {
  return batteries[batteryIdOf(attacker, gun)]?.fired ?? 0;
}
