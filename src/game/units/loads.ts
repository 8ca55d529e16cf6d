/** What becomes of passengers when they or their carrier are destroyed, edited, removed or taken to another side. */

import type { GameEvent } from '../battle.ts';
import { must } from '../engine/lookup.ts';
import type { Play } from '../engine/play.ts';
import type { Side } from '../roster/state.ts';
import { describeSeat, loadWith, passengersOf, seatOn, tiesIn } from './aboard.ts';
import { type CardChange, changesOf, editedInEndPhase } from './changes.ts';
import { statusNow } from './status.ts';
import { type Aboard, findUnit, type Transfer, type Unit, type UnitPlace, unitLabel } from './unit.ts';

type Place = UnitPlace<Side>;

/** Emits a passenger's new place. The event names every carrier that this concerns, and their players. */
export function reseat(
  play: Play,
  unit: Unit,
  aboard: Aboard | null,
  transfer: Transfer | null = null,
): void {
  const carrierIds = [unit.aboard, unit.transfer, aboard].flatMap((seat) => seat?.carrierId ?? []);
  const places = [...new Set([unit.id, ...carrierIds])].flatMap((id) => findUnit(play.battle, id) ?? []);
  const involvedIds = [...new Set(places.flatMap((place) => [place.player.id, place.unit.id]))];
  play.emit({ type: 'unitCarried', unitId: unit.id, aboard, transfer, involvedIds });
}

function remark(play: Play, { lance }: Place, clause: string): void {
  if (!lance.reserve) play.remark(clause);
}

/** Edits a card's effects. In the End Phase its list of changes is revised too. */
function edit(
  play: Play,
  { player, lance, unit }: Place,
  effects: Unit['condition']['effects'],
  changes: CardChange[],
): void {
  const change = { condition: { ...unit.condition, effects } };
  play.emit(
    play.battle.phase === 'end' && !lance.reserve
      ? editedInEndPhase(player.id, unit.id, change, changes)
      : { type: 'unitEdited', playerId: player.id, unitId: unit.id, change },
  );
}

function describeLoss(unit: Unit, berth: Aboard['berth']): string {
  const fate = berth === 'inside' ? 'is lost with its carrier' : 'is set down beside the wreck';
  return `${unitLabel(unit)} ${fate}`;
}

/** The clause that a log line got for this event, if the event is a carrier's loss. */
export function lossTold(units: Readonly<Record<string, Unit>>, event: GameEvent): string | undefined {
  if (event.type !== 'unitCarried') return undefined;
  const { unitId, aboard, transfer } = event;
  const seat = aboard?.lost ? aboard : transfer?.kind === 'wrecked' && transfer;
  return seat ? describeLoss(must(units[unitId], 'a unit'), seat.berth) : undefined;
}

function loseCarrier(play: Play, place: Place, aboard: Aboard): void {
  const { lance, unit } = place;
  const { effects } = unit.condition;
  if (aboard.berth === 'inside') {
    edit(play, place, [...effects, 'destroyed'], [...changesOf(unit), { key: 'lostWithCarrier' }]);
    reseat(play, unit, { ...aboard, lost: true }, unit.transfer);
  } else if (play.battle.phase === 'end' && !lance.reserve) {
    edit(play, place, effects, [...changesOf(unit), { key: 'setDown' }]);
    reseat(play, unit, null, { kind: 'wrecked', carrierId: aboard.carrierId, berth: aboard.berth });
  } else reseat(play, unit, null);
  remark(play, place, describeLoss(unit, aboard.berth));
}

/** A correction has brought the carrier back, and so what its loss did is taken back. */
function regainCarrier(play: Play, place: Place, carrier: Unit, { berth, lost }: Aboard): void {
  const { unit } = place;
  const effects = unit.condition.effects.filter((effect) => !lost || effect !== 'destroyed');
  const changes = changesOf(unit).filter(({ key }) => key !== 'lostWithCarrier' && key !== 'setDown');
  edit(play, place, effects, changes);
  const revived = must(play.battle.units[unit.id], 'a unit');
  const fits = seatOn(play.battle, revived, carrier, berth).allowed;
  reseat(play, unit, fits ? { carrierId: carrier.id, berth } : null, (lost && fits && unit.transfer) || null);
  if (fits) remark(play, place, `${unitLabel(unit)} is ${describeSeat(berth, carrier)} again`);
}

function stillFits(play: Play, unit: Unit, carrier: Unit): boolean {
  const before = play.game.battle.units;
  const passengers = passengersOf(play.battle, carrier.id);
  if ([carrier, ...passengers].every(({ id, card }) => before[id]?.card === card)) return true;
  const upToIt = passengers.slice(0, passengers.findIndex(({ id }) => id === unit.id) + 1);
  return loadWith(carrier, upToIt, play.battle.settings.rules).allowed;
}

function settlePassenger(play: Play, unitId: string): void {
  const place = must(findUnit(play.battle, unitId), 'a unit');
  const { side, lance, unit } = place;
  const seat: Aboard = must(unit.aboard ?? unit.transfer, 'a seat');
  const found = findUnit(play.battle, seat.carrierId);
  const carrier = found?.side === side && found.lance.reserve === lance.reserve ? found.unit : undefined;
  const isOut = (each: Unit): boolean => statusNow(each, play.battle.settings.rules).destroyed;
  const setDown = (): void => {
    reseat(play, unit, null);
    if (!isOut(unit)) remark(play, place, `${unitLabel(unit)} is no longer carried`);
  };

  if (unit.withdrawn && carrier?.withdrawn) return;
  if (!unit.aboard) {
    if (carrier && !isOut(carrier)) regainCarrier(play, place, carrier, seat);
  } else if (!carrier || carrier.withdrawn) setDown();
  else if (seat.lost) {
    if (!isOut(carrier)) regainCarrier(play, place, carrier, seat);
    else if (!isOut(unit)) setDown();
  } else if (isOut(unit)) setDown();
  else if (isOut(carrier)) loseCarrier(play, place, seat);
  else if (!stillFits(play, unit, carrier)) setDown();
}

/** Brings every passenger into line with its carrier. It emits nothing when they all are. */
export function settleLoads(play: Play): void {
  for (const { id, aboard, transfer } of [...tiesIn(play.battle).values()].flat())
    if (aboard || transfer?.kind === 'wrecked') settlePassenger(play, id);
}
