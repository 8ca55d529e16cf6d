/** Edits to a side's secret or reserves. Whatever one changes, it must look and act the same to outsiders. */

import { listOf, SUBJECT } from '../engine/event.ts';
import type { Play } from '../engine/play.ts';
import type { Side } from '../roster/state.ts';
import { MOVE_BY_SUBJECT } from './counts.ts';

export function hiddenEditLine(side: Side): string {
  return `${side.name} was edited`;
}

export function beginHiddenEdit(play: Play, side: Side): void {
  play.guard(side.id);
  play.emit({ type: 'sideConfided', sideId: side.id });
  // It reads all that any such edit can, or what can still be undone before it would tell which one it was.
  const playerIds = side.players.map(({ id }) => id);
  play.read(side.id, listOf(side.id), ...playerIds, SUBJECT.phase, SUBJECT.departure, MOVE_BY_SUBJECT);
  // A change of side that is still waiting may have been asked for when there was nothing to find out.
  for (const from of play.battle.sides) {
    for (const { id, name } of from.players.filter(({ joiningId }) => joiningId === side.id)) {
      play.emit({ type: 'sideChangeDropped', playerId: id, sideId: side.id });
      play.remark(`${name} stays with ${from.name}`);
    }
  }
}
