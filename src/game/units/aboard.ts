/** Who carries whom. Screens use all of this on a view. */

import { conflict, type Refusal } from '../../common/refusal.ts';
import { type Berth, carry, dismountMove, isPassenger, type Load } from '../../rules/force/transport.ts';
import type { RuleSwitches } from '../../rules/switches.ts';
import { type CardUnit, hovers, isAerospace } from '../../rules/unit/facts.ts';
import type { MoveMode } from '../../rules/unit/moveModes.ts';
import { impossible, type Ruling } from '../../rules/working.ts';
import { levelOf } from './flight.ts';
import { asInCombat, combatantOf, modesOf, statusNow } from './status.ts';
import { type Aboard, isCarried, type Transfer, type Unit, unitLabel } from './unit.ts';

/** The part of a battle, or of a view, that holds the cards. */
export interface Cards {
  units: Readonly<Record<string, Unit>>;
  settings: { rules: RuleSwitches };
}

const passengerLists = new WeakMap<Cards['units'], Map<string, Unit[]>>();

/** By carrier, those that are or in this round were with it. Every action and every row asks, so a table is gone through once. */
export function tiesIn({ units }: Pick<Cards, 'units'>): ReadonlyMap<string, readonly Unit[]> {
  let lists = passengerLists.get(units);
  if (!lists) {
    lists = new Map();
    for (const unit of Object.values(units)) {
      const id = (unit.aboard ?? unit.transfer)?.carrierId;
      if (id) lists.set(id, [...(lists.get(id) ?? []), unit]);
    }
    passengerLists.set(units, lists);
  }
  return lists;
}

function tiedTo(table: Cards, carrierId: string): readonly Unit[] {
  return tiesIn(table).get(carrierId) ?? [];
}

/** Those aboard now, inside or outside. */
export function passengersOf(table: Cards, carrierId: string): Unit[] {
  return tiedTo(table, carrierId).filter(({ aboard }) => aboard && !aboard.lost);
}

/** Where it was during this round's Combat, whatever the End Phase has done since. */
function seatInCombat({ aboard, transfer }: Unit): Aboard | undefined {
  return transfer?.kind === 'wrecked' ? transfer : aboard;
}

/** Those on its outside, in the order that rolls and outcomes go by. */
export function ridersOf(table: Cards, carrierId: string): Unit[] {
  return tiedTo(table, carrierId).filter((unit) => seatInCombat(unit)?.berth === 'outside');
}

/** A unit as the rules engine wants it, with whatever it carries. */
export function loadedOf(table: Cards, unit: Unit): CardUnit {
  const carried = tiedTo(table, unit.id).filter(isCarried);
  if (carried.length === 0) return combatantOf(unit);
  return {
    ...combatantOf(unit),
    riders: ridersOf(table, unit.id).map(combatantOf),
    carriesArmor: carried.some(({ card }) => card.type === 'BA'),
  };
}

/** Those that got on, or got off, this carrier in this round's Movement. */
function transfersOf(table: Cards, carrierId: string, kind: Transfer['kind']): Unit[] {
  return tiedTo(table, carrierId).filter(
    ({ transfer }) => transfer?.kind === kind && transfer.carrierId === carrierId,
  );
}

/** Whether the carrier takes these passengers, in the places that they have, and then one more. */
export function loadWith(
  carrier: Unit,
  passengers: readonly Unit[],
  rules: RuleSwitches,
  added?: { unit: Unit; berth?: Berth },
): Ruling<Load> {
  const seated = passengers.map((unit) => ({ ...combatantOf(unit), berth: unit.aboard?.berth }));
  const more = added ? [{ ...combatantOf(added.unit), berth: added.berth }] : [];
  return carry(combatantOf(carrier), [...seated, ...more], rules);
}

/** The place that a unit would have on a carrier. Without `berth`, it goes inside if there is room. */
export function seatOn(table: Cards, unit: Unit, carrier: Unit, berth?: Berth): Ruling<{ berth: Berth }> {
  const { rules } = table.settings;
  const wreck = [unit, carrier].find((each) => statusNow(each, rules).destroyed);
  if (wreck)
    return impossible(
      'destroyed',
      `${unitLabel(wreck)} ${wreck.withdrawn ? 'has withdrawn' : 'is destroyed'}.`,
    );
  if (unit.id === carrier.id) return impossible('cannotRide', 'A unit cannot carry itself.');
  if (!isPassenger(unit.card))
    return impossible('cannotRide', `${unitLabel(unit)} has no CAR and no clamps, so nothing can carry it.`);
  if (carrier.aboard) return impossible('cannotRide', `${unitLabel(carrier)} is being carried itself.`);
  if (passengersOf(table, unit.id).length > 0)
    return impossible('cannotRide', `${unitLabel(unit)} has passengers of its own.`);
  const others = passengersOf(table, carrier.id).filter(({ id }) => id !== unit.id);
  const load = loadWith(carrier, others, rules, { unit, berth });
  return load.allowed ? { allowed: true, berth: load.berths.at(-1) ?? 'inside' } : load;
}

function refuseTransfer(table: Cards, carrier: Unit, opposite: Transfer['kind']): Ruling {
  const label = unitLabel(carrier);
  if (carrier.move?.mode === 'sprint')
    return impossible('sprinted', `${label} sprinted, so nobody gets on or off it in this round.`);
  if (transfersOf(table, carrier.id, opposite).length === 0) return { allowed: true };
  const deed = opposite === 'mounted' ? 'taken passengers on' : 'set passengers down';
  return impossible('oncePerRound', `${label} has ${deed} in this round, and cannot do both.`);
}

/** The same as `seatOn`, for a unit that gets on with its move. */
export function mountOn(table: Cards, unit: Unit, carrier: Unit, berth?: Berth): Ruling<{ berth: Berth }> {
  const label = unitLabel(unit);
  if (unit.aboard) return impossible('aboard', `${label} is aboard a carrier already.`);
  if (unit.transfer)
    return impossible('oncePerRound', `${label} has dismounted in this round, and cannot mount as well.`);
  const seat = seatOn(table, unit, carrier, berth);
  if (!seat.allowed) return seat;
  if (statusNow(unit, table.settings.rules).immobile) return impossible('immobile', `${label} cannot move.`);
  const free = refuseTransfer(table, carrier, 'dismounted');
  return free.allowed ? seat : free;
}

/** Whether it is in the air, as far as its marked move tells. */
export function isAloft(unit: Unit, rules: RuleSwitches): boolean {
  const { motive, hasMove } = statusNow(unit, rules);
  return (
    (hovers(motive) || isAerospace({ type: unit.card.type, motive })) && hasMove && levelOf(unit) !== 'landed'
  );
}

/** Whether a passenger may get off in this round, and how far it may then go. */
export function dismountFrom(
  table: Cards,
  unit: Unit,
  fromAir: boolean,
): Ruling<{ ground: number; jump: number }> {
  const { rules } = table.settings;
  const label = unitLabel(unit);
  const carrier = unit.aboard && !unit.aboard.lost ? table.units[unit.aboard.carrierId] : undefined;
  if (!unit.aboard || !carrier) return impossible('notAboard', `${label} is not aboard a carrier.`);
  if (unit.transfer)
    return impossible('oncePerRound', `${label} has mounted in this round, and cannot dismount as well.`);
  const free = refuseTransfer(table, carrier, 'mounted');
  if (!free.allowed) return free;
  if (fromAir === isAloft(carrier, rules))
    return dismountMove(combatantOf(unit), unit.aboard.berth, rules, fromAir);
  return fromAir
    ? impossible('notAloft', `${unitLabel(carrier)} is not in the air.`)
    : impossible('mustLand', `${unitLabel(carrier)} is in the air. Mark its move as landed first.`);
}

/** Why a unit can neither act nor be aimed at, if it is a passenger. */
export function refuseCarried(unit: Unit | undefined): Refusal | undefined {
  return unit && isCarried(unit)
    ? conflict('carried', `${unitLabel(unit)} is being carried, so it neither acts nor is a target.`)
    : undefined;
}

/** The ways in which a unit can be marked as having moved, given what it has to do with transports. */
export function modesFor(table: Cards, unit: Unit): MoveMode[] {
  const { id, aboard, transfer } = unit;
  if (aboard && !transfer) return [];
  const modes = modesOf(statusNow(asInCombat(unit), table.settings.rules));
  if (transfer) {
    const mayJump = transfer.kind === 'mounted' || transfer.berth === 'outside';
    return modes.filter((mode) => mode === 'ground' || (mode === 'jump' && mayJump));
  }
  const isBusy = transfersOf(table, id, 'mounted').length + transfersOf(table, id, 'dismounted').length > 0;
  return isBusy ? modes.filter((mode) => mode !== 'sprint') : modes;
}

/** "inside Barrow (B1)", or "on Lantern (A1)". */
export function describeSeat(berth: Berth, carrier: Unit): string {
  return `${berth === 'inside' ? 'inside' : 'on'} ${unitLabel(carrier)}`;
}
