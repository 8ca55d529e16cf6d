/** Units that leave the table without being destroyed (pp. 126–127). The option only says who has to: any unit may. */

import { conflict, Refusal } from '../../common/refusal.ts';
import { fewOf, list } from '../../common/words.ts';
import { countsForMovement, statusOf } from '../../rules/unit/status.ts';
import { command } from '../engine/command.ts';
import type { Concern } from '../engine/concern.ts';
import { must } from '../engine/lookup.ts';
import type { Play } from '../engine/play.ts';
import * as valid from '../engine/validation.ts';
import type { Side } from '../roster/state.ts';
import { describeScore } from '../scenario/answerCommands.ts';
import type { Objective } from '../scenario/state.ts';
import { closeTurn, cutTurn, turnOf } from '../turns/turn.ts';
import { passengersOf } from '../units/aboard.ts';
import { recounting } from '../units/counts.ts';
import { ownUnitOnTable } from '../units/find.ts';
import { fliesOnThrust } from '../units/flight.ts';
import { moversOf } from '../units/movers.ts';
import { statusNow } from '../units/status.ts';
import { findUnit, hasFought, hasOwnMove, type Unit, type UnitPlace, unitLabel } from '../units/unit.ts';
import { withdrawalEvents } from './events.ts';
import { edgeOf, exitsFor, homeOf, mustWithdraw } from './queries.ts';

/** A unit, and all that it carries. */
function withLoad(play: Play, unit: Unit): Unit[] {
  return [unit, ...passengersOf(play.battle, unit.id).flatMap((passenger) => withLoad(play, passenger))];
}

function setWithdrawn(play: Play, units: readonly Unit[], back?: true): Refusal | undefined {
  return recounting(play, () => {
    for (const { id } of units) {
      const { player } = must(findUnit(play.battle, id), 'a unit');
      play.emit({ type: 'unitsWithdrew', playerId: player.id, unitIds: [id], ...(back && { back }) });
    }
  });
}

/**
 * Driving the last of a lance off the table is that lance's move. The turn that is up shrinks by it, or else Done
 * would spend the move of another.
 */
function spendMove(play: Play, { player, unit }: UnitPlace<Side>): void {
  const { battle } = play;
  const turn = battle.phase === 'movement' && turnOf(battle, player.id);
  const movers = moversOf(battle, player);
  const mover = movers.find(({ units }) => units.includes(unit));
  if (!turn || !mover?.canMove) return;
  // The turn is for the ground units, or for the aerospace units, and never for both.
  if (fliesOnThrust(unit) !== Boolean(battle.airMoves)) return;
  const staying = mover.units.filter((other) => other !== unit && hasOwnMove(other));
  if (countsForMovement(staying.map((other) => statusNow(other, battle.settings.rules)))) return;
  const hasMovedEarlier =
    !mover.toMove && movers.filter(({ toMove }) => !toMove).length <= player.lances - player.unmoved;
  if (hasMovedEarlier) return;

  if (!unit.move) play.emit({ type: 'moveMarked', unitId: unit.id, move: { mode: 'ground' } });
  if (turn.lances === 1) closeTurn(play, turn, 'finished');
  else {
    cutTurn(play, turn, turn.lances - 1, 'cancelled');
    play.emit({ type: 'lancesChanged', playerId: player.id, moved: 1, unmoved: -1 });
  }
}

function refuseLeaving({ battle }: Play, unit: Unit, leaving: readonly Unit[]): Refusal | undefined {
  const label = unitLabel(unit);
  if (battle.round === 0) return conflict('notStarted', 'Round 1 has not begun. Remove the card instead.');
  if (unit.withdrawn) return conflict('noChange', `${label} has withdrawn already.`);
  if (statusNow(unit, battle.settings.rules).destroyed)
    return conflict('destroyed', `${label} is destroyed.`);
  if (unit.aboard) return conflict('carried', `${label} is carried, and leaves with its carrier.`);
  if (battle.phase !== 'end' && leaving.some((each) => hasFought(battle, each)))
    return conflict('inAction', `${label} has fought in this round, so it stays until the End Phase.`);
  if (Object.values(battle.owedHits).some(({ unitId }) => leaving.some(({ id }) => id === unitId)))
    return conflict('hitOwed', `A hit on ${label} still needs its rolls. Finish that first.`);
  return undefined;
}

function leave(play: Play, place: UnitPlace<Side>, leaving: readonly Unit[]): Refusal | undefined {
  const refusal = refuseLeaving(play, place.unit, leaving);
  if (refusal) return refusal;
  spendMove(play, place);
  return setWithdrawn(play, leaving);
}

function describeLoad([, ...load]: readonly Unit[]): string {
  return load.length > 0 ? `, with ${list(load.map(unitLabel))}` : '';
}

function findExit(
  { battle }: Play,
  { side, unit }: UnitPlace<Side>,
  objectiveId: string,
): Objective | Refusal {
  const exit = exitsFor(battle.objectives, side.id).find(({ id }) => id === objectiveId);
  if (!exit) return conflict('noSuchObjective', `${side.name} has no such objective to leave by an edge.`);
  if (battle.objectives.some(({ leavers }) => leavers?.[unit.id]))
    return conflict('noChange', `${unitLabel(unit)} has left the table, and is counted already.`);
  return exit;
}

const commands = {
  /** With `objectiveId`, the cards also score for leaving. One that has withdrawn already is then only counted. */
  withdrawUnit: command(
    'side',
    { unitId: valid.id, objectiveId: valid.id.optional() },
    (play, { unitId, objectiveId }) => {
      const place = ownUnitOnTable(play, unitId);
      if (place instanceof Refusal) return place;
      const { side, unit } = place;
      const exit = objectiveId === undefined ? undefined : findExit(play, place, objectiveId);
      if (exit instanceof Refusal) return exit;
      const leaving = withLoad(play, unit);
      const refusal = exit && unit.withdrawn ? undefined : leave(play, place, leaving);
      if (refusal) return refusal;
      if (!exit) return `${unitLabel(unit)} withdrew from the table${describeLoad(leaving)}`;
      // A passenger that died aboard is no unit brought through.
      const unitIds = leaving.flatMap((each) =>
        statusOf({ card: each.card, condition: each.condition }, play.battle.settings.rules).destroyed
          ? []
          : each.id,
      );
      play.emit({ type: 'objectiveReached', objectiveId: exit.id, sideId: side.id, unitIds });
      return `${unitLabel(unit)} left by ${edgeOf(exit)}${describeLoad(leaving)}; ${describeScore(play)}`;
    },
    { resumes: true },
  ),

  /** The correction of a withdrawal that is too far back for Undo. */
  returnUnit: command('side', { unitId: valid.id }, (play, { unitId }) => {
    const place = ownUnitOnTable(play, unitId);
    if (place instanceof Refusal) return place;
    const { unit } = place;
    if (!unit.withdrawn) return conflict('noChange', `${unitLabel(unit)} has not withdrawn.`);
    const returning = withLoad(play, unit);
    return (
      setWithdrawn(play, returning, true) ??
      `${unitLabel(unit)} is back on the table${describeLoad(returning)}`
    );
  }),
};

function tellWhoWithdraws(play: Play): void {
  const { battle } = play;
  for (const side of battle.sides) {
    const labels = mustWithdraw(battle, side.players).flatMap(({ unit, stranded }) =>
      stranded ? [] : unitLabel(unit),
    );
    if (labels.length > 0) play.remark(`${fewOf(labels)} must withdraw toward ${homeOf(battle.plan, side)}`);
  }
}

export const withdrawal = {
  commands,
  events: withdrawalEvents,
  onRoundBegin: tellWhoWithdraws,
} satisfies Concern;
