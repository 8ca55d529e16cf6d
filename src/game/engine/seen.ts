/** A command may say, as `seen`, the newest action that its sender had seen. It is refused if that news is too old for it. */
import { conflict, type Refusal } from '../../common/refusal.ts';
import type { GameEvent } from '../battle.ts';
import type { Action } from './action.ts';
import { standingSince } from './history/timeline.ts';
import type { Play } from './play.ts';

/** The newest standing action after `seen` that has such an event. */
export function unseenAction(
  { game }: Play,
  seen: number | undefined,
  matters: (event: GameEvent) => boolean,
): Action | undefined {
  if (seen === undefined) return undefined;
  return standingSince(game, seen + 1).findLast(({ events }) => events.some(matters));
}

/** Refuses what concerns the whole table once a turn has been finished since. `outcome` says what did not happen. */
export function refuseIfPlayedOn(play: Play, seen: number | undefined, outcome: string): Refusal | undefined {
  return (
    unseenAction(play, seen, (event) => event.type === 'turnClosed' && event.finished) &&
    conflict('playedOn', `Play has gone on since that tap, so ${outcome}.`)
  );
}
