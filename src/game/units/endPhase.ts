import { list } from '../../common/words.ts';
import { fittedTo } from '../../rules/card/condition.ts';
import { applyMarks, isBlank, type Marks } from '../../rules/damage/marks.ts';
import type { GameEvent } from '../battle.ts';
import { allPlayers } from '../engine/lookup.ts';
import type { Play } from '../engine/play.ts';
import { editedInEndPhase } from './changes.ts';
import { recounting } from './counts.ts';
import { forecastOf, statusNow } from './status.ts';
import { onTable, type Unit, unitLabel, unitsIn } from './unit.ts';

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
  if (events.length > 0) recounting(play, () => play.emit(...events));
  if (destroyed.length > 0)
    play.remark(`${list(destroyed)} ${destroyed.length === 1 ? 'is' : 'are'} destroyed`);
}

/** Damage waits for the End Phase in Movement and Combat. At any other time there is nothing to wait for. */
export function markDamage(play: Play, playerId: string, unit: Unit, marks: Marks): void {
  if (isBlank(marks)) return;
  if (play.battle.phase === 'movement' || play.battle.phase === 'combat') {
    play.emit({ type: 'unitMarked', unitId: unit.id, marks });
    return;
  }
  const change = { condition: fittedTo(unit.card, applyMarks(unit.condition, marks)) };
  recounting(play, () => play.emit({ type: 'unitEdited', playerId, unitId: unit.id, change }));
}
