/** Getting on and off a carrier. */

import { z } from 'zod';
import { conflict, Refusal, ruledOut } from '../../common/refusal.ts';
import { BERTHS } from '../../rules/force/transport.ts';
import { command } from '../engine/command.ts';
import { SUBJECT } from '../engine/event.ts';
import { must } from '../engine/lookup.ts';
import { refuseUnlessAt } from '../engine/phases.ts';
import type { Play } from '../engine/play.ts';
import * as valid from '../engine/validation.ts';
import type { Side } from '../roster/state.ts';
import { finishTurn } from '../turns/turnCommands.ts';
import { describeSeat, dismountFrom, modesFor, mountOn, passengersOf, seatOn } from './aboard.ts';
import { recounting } from './counts.ts';
import { ownUnit, ownUnitOnTable, unlessReserve } from './find.ts';
import { reseat } from './loads.ts';
import { isDoomed } from './status.ts';
import { findUnit, hasFought, type Unit, type UnitPlace, unitLabel } from './unit.ts';

const { id, round } = valid;
const berth = z.enum(BERTHS).optional();

/** Any other id gets the same answer, so that it tells nothing of a reserve. */
function carrierFor(play: Play, { side, lance }: UnitPlace<Side>, carrierId: string): Unit | Refusal {
  const place = findUnit(play.battle, carrierId);
  if (place?.side.id !== side.id || place.lance.reserve !== lance.reserve)
    return conflict('noSuchUnit', 'Choose a carrier of the same side, in reserve only if the passenger is.');
  // The room for it may be what a removal freed.
  play.read(SUBJECT.departure, ...passengersOf(play.battle, carrierId).map((passenger) => passenger.id));
  return place.unit;
}

/** What was forgotten in Movement can still be entered in Combat, until the passenger has fought. */
function passengerInMove(play: Play, round: number, unitId: string): UnitPlace<Side> | Refusal {
  const isLate = play.battle.phase === 'combat';
  const place =
    refuseUnlessAt(play.battle, round, isLate ? 'combat' : 'movement') ?? ownUnitOnTable(play, unitId);
  if (place instanceof Refusal || !isLate || !hasFought(play.battle, place.unit)) return place;
  return conflict('inAction', `${unitLabel(place.unit)} has fought in this round, so it stays where it is.`);
}

export const transportCommands = {
  /** Outside the move: before play, in a reserve, or to put a slip right. A null carrier takes the unit off. */
  setAboard: command('side', { unitId: id, carrierId: id.nullable(), berth }, (play, sent) => {
    const place = ownUnit(play, sent.unitId);
    if (place instanceof Refusal) return place;
    const { unit } = place;
    const label = unitLabel(unit);
    if (sent.carrierId === null) {
      if (!unit.aboard || unit.aboard.lost) return conflict('noChange', `${label} is not aboard a carrier.`);
      return (
        recounting(play, () => reseat(play, unit, null)) ??
        unlessReserve(place, `${label} was taken off its carrier`)
      );
    }
    const carrier = carrierFor(play, place, sent.carrierId);
    if (carrier instanceof Refusal) return carrier;
    const seat = seatOn(play.battle, unit, carrier, sent.berth);
    if (!seat.allowed) return ruledOut(seat);
    const where = describeSeat(seat.berth, carrier);
    if (unit.aboard?.carrierId === carrier.id && unit.aboard.berth === seat.berth)
      return conflict('noChange', `${label} is ${where} already.`);
    const put = (): void => {
      reseat(play, unit, { carrierId: carrier.id, berth: seat.berth });
      if (unit.move) play.emit({ type: 'moveMarked', unitId: unit.id, move: null });
    };
    return recounting(play, put) ?? unlessReserve(place, `${label} was put ${where}`);
  }),

  /** It is the passenger's move, so the counts stay as they are. `turnId` is finished in the same action. */
  mount: command(
    'side',
    { round, unitId: id, carrierId: id, berth, turnId: id.optional() },
    (play, { round, unitId, carrierId, berth, turnId }) => {
      const place = passengerInMove(play, round, unitId);
      if (place instanceof Refusal) return place;
      const { unit } = place;
      const carrier = carrierFor(play, place, carrierId);
      if (carrier instanceof Refusal) return carrier;
      const ruling = mountOn(play.battle, unit, carrier, berth);
      if (!ruling.allowed) return ruledOut(ruling);
      const seat = { carrierId, berth: ruling.berth };
      reseat(play, unit, seat, { kind: 'mounted', ...seat });
      const mode = unit.move?.mode === 'jump' ? 'jump' : 'ground';
      play.emit({ type: 'moveMarked', unitId, move: { mode, inFire: unit.move?.inFire } });
      const mounted = `${unitLabel(unit)} mounted ${describeSeat(seat.berth, carrier)}`;
      if (turnId === undefined) return mounted;
      const finished = finishTurn(play, turnId);
      return finished instanceof Refusal ? finished : `${mounted}; ${finished}`;
    },
    { resumes: true },
  ),

  /** It is part of the carrier's move, so the counts stay as they are. */
  dismount: command(
    'side',
    { round, unitId: id, jump: valid.flag, fromAir: valid.flag },
    (play, { round, unitId, jump, fromAir = false }) => {
      const place = passengerInMove(play, round, unitId);
      if (place instanceof Refusal) return place;
      const { unit } = place;
      const reach = dismountFrom(play.battle, unit, fromAir);
      if (!reach.allowed) return ruledOut(reach);
      const label = unitLabel(unit);
      if (jump && reach.jump === 0)
        return conflict('impossibleMove', `${label} cannot jump as it dismounts.`);
      const { carrierId, berth } = must(unit.aboard, 'a seat');
      const carrier = must(play.battle.units[carrierId], 'a carrier');
      if (play.battle.phase === 'combat' && isDoomed(carrier, play.battle.settings.rules)) {
        const remedy = 'If it got off before that, undo the hit first.';
        return conflict('inAction', `The carrier of ${label} has been destroyed in this round. ${remedy}`);
      }
      reseat(play, unit, null, { kind: 'dismounted', carrierId, berth, ...(fromAir && { fromAir }) });
      const { units } = play.battle;
      const canMove = modesFor(play.battle, must(units[unitId], 'a unit')).length > 0;
      const mode = jump ? 'jump' : 'ground';
      play.emit({ type: 'moveMarked', unitId, move: { mode: canMove ? mode : 'immobile' } });
      const how = fromAir ? ' in the air' : jump ? ' with a jump' : '';
      return `${label} dismounted from ${unitLabel(carrier)}${how}`;
    },
    { resumes: true },
  ),
};
