import { list } from '../../common/words.ts';
import { fittedTo } from '../../rules/card/condition.ts';
import { applyMarks, isBlank, type Marks } from '../../rules/damage/marks.ts';
import { changesBetween } from '../../rules/unit/endPhase.ts';
import { shutdownHeat } from '../../rules/unit/heat.ts';
import type { GameEvent } from '../battle.ts';
import { allPlayers, must } from '../engine/lookup.ts';
import type { Play } from '../engine/play.ts';
import { type CardChange, changesOf, editedInEndPhase } from './changes.ts';
import { recounting } from './counts.ts';
import { asInCombat, forecastOf, statusNow } from './status.ts';
import { findUnit, onTable, type Unit, type UnitCombat, unitLabel, unitsIn } from './unit.ts';

export function describeWrecks(labels: readonly string[]): string {
  return `${list(labels)} ${labels.length === 1 ? 'is' : 'are'} destroyed`;
}

export function describeHeat(unit: Unit, heat: number): string {
  return `${unitLabel(unit)} is now at heat ${heat}`;
}

/** Brings pending damage into force and works out heat, for every card on the table. */
export function settleUnits(play: Play): void {
  const { battle } = play;
  const { rules } = battle.settings;
  const events: GameEvent[] = [];
  const destroyed: string[] = [];
  for (const player of allPlayers(battle)) {
    for (const unit of unitsIn(battle, onTable(player.force))) {
      const wreck = statusNow(unit, rules).destroyed;
      if (wreck && !unit.pending) continue;
      const { condition, status, changeFacts } = forecastOf(unit, rules);
      if (changeFacts.length === 0 && !unit.pending) continue;
      if (status.destroyed && !wreck) destroyed.push(unitLabel(unit));
      const change = { condition: fittedTo(unit.card, condition), pending: null };
      events.push(editedInEndPhase(player.id, unit.id, change, changeFacts));
    }
  }
  if (destroyed.length > 0) play.remark(describeWrecks(destroyed));
  if (events.length > 0) recounting(play, () => play.emit(...events));
}

/** Damage waits for the End Phase in Movement and Combat. At any other time there is nothing to wait for. */
export function markDamage(play: Play, playerId: string, unit: Unit, marks: Marks): void {
  if (isBlank(marks)) return;
  if (play.battle.phase === 'movement' || play.battle.phase === 'combat') {
    play.emit({ type: 'unitMarked', unitId: unit.id, marks });
    return;
  }
  const { rules } = play.battle.settings;
  const condition = fittedTo(unit.card, applyMarks(unit.condition, marks));
  const changes = changesBetween(
    statusNow(unit, rules),
    statusNow({ ...unit, condition }, rules),
    marks.effects,
  );
  const edited: GameEvent =
    play.battle.phase === 'end'
      ? editedInEndPhase(playerId, unit.id, { condition }, [...changesOf(unit), ...changes])
      : { type: 'unitEdited', playerId, unitId: unit.id, change: { condition } };
  recounting(play, () => play.emit(edited));
}

const HEAT_CHANGES: readonly CardChange['key'][] = ['heat', 'shutDown', 'restarted'];

function isHeatCorrected(changes: readonly CardChange[]): boolean {
  return changes.some(
    (change) => change.key === 'corrected' && change.corrections.some(({ key }) => key === 'heat'),
  );
}

/** Works a unit's heat out again after its End Phase, since its move or firing is no longer what it was `before`. */
function reheat(play: Play, before: Unit): void {
  const { rules } = play.battle.settings;
  const { player, unit } = must(findUnit(play.battle, before.id), 'a unit');
  const settled = forecastOf(asInCombat(unit), rules).heat.total;
  if (settled === forecastOf(asInCombat(before), rules).heat.total || statusNow(unit, rules).destroyed)
    return;
  const changes = changesOf(unit);
  if (isHeatCorrected(changes)) {
    play.remark(`the heat of ${unitLabel(unit)} was set by hand: check it`);
    return;
  }

  const fromFire = changes.reduce((total, change) => total + (change.key === 'fire' ? change.heat : 0), 0);
  const top = shutdownHeat(statusNow(unit, rules));
  const heat = Math.min(top, settled + fromFire);
  const from = asInCombat(unit).condition.heat;
  const heatChanges: (CardChange | false)[] = [
    settled !== from && { key: 'heat', from, to: settled },
    from < top && heat === top && { key: 'shutDown' },
    from === top && heat < top && { key: 'restarted' },
  ];
  const revised = [
    ...changes.filter(({ key }) => !HEAT_CHANGES.includes(key)),
    ...heatChanges.filter((change) => change !== false),
  ];
  const condition = { ...unit.condition, heat };
  recounting(play, () => play.emit(editedInEndPhase(player.id, unit.id, { condition }, revised)));
  if (heat !== unit.condition.heat) play.remark(describeHeat(unit, heat));
}

/** Emits an event that changes a unit's move or firing, and then whatever that does to a finished End Phase. */
export function emitWithHeat(play: Play, event: GameEvent & { unitId: string }): void {
  const before = play.battle.phase === 'end' ? play.battle.units[event.unitId] : undefined;
  play.emit(event);
  if (before) reheat(play, before);
}

/** Adds to what a unit has done and suffered in this round. */
export function addCombat(play: Play, unitId: string, combat: UnitCombat): void {
  emitWithHeat(play, { type: 'unitFought', unitId, combat });
}
