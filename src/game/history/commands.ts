import type { Action } from '../action.ts';
import { command, type Outcome } from '../command.ts';
import * as fields from '../fields.ts';
import type { Play } from '../play.ts';
import { conflict, forbidden, type Refusal } from '../refusal.ts';
import { isInsider, mayUndo, NOT_INSIDER, type Who } from '../rights.ts';
import { count } from '../words.ts';
import { firstObstacle } from './dependencies.ts';
import { standingSince } from './timeline.ts';

export const NOT_STANDING: Refusal = conflict('notUndoable', 'That is undone already, or cannot be undone.');
const NOT_YOUR_ACTION = forbidden('At this table players undo only their own actions.');
const TRAITS = { permanent: true, afterEnd: true } as const;

function refuseRevision(who: Who, actions: readonly Action[]): Refusal | undefined {
  if (!actions.every(({ by }) => mayUndo(who, by.id))) return NOT_YOUR_ACTION;
  const guards = actions.flatMap((action) => action.guards ?? []);
  return guards.every((sideId) => isInsider(who, sideId)) ? undefined : NOT_INSIDER;
}

function describe(play: Play, oldest: Action, total: number): string {
  return total === 1 ? play.quote(oldest) : `${play.quote(oldest)}, and ${count(total - 1, 'later action')}`;
}

function takeBack(play: Play, oldest: Action, later: readonly Action[]): Outcome {
  const actions = [oldest, ...later];
  const refusal = refuseRevision(play.who, actions);
  if (refusal) return refusal;
  play.emit({ type: 'undone', seqs: actions.map(({ seq }) => seq) });
  return `Taken back: ${describe(play, oldest, actions.length)}`;
}

export const historyCommands = {
  undo: command(
    { seq: fields.seq },
    (play, { seq }) => {
      const [action, ...later] = standingSince(play.game, seq);
      if (action?.seq !== seq) return NOT_STANDING;
      if (firstObstacle(action, later)) {
        return conflict(
          'dependedOn',
          'A later action depends on that one. Roll back to it from the log instead.',
        );
      }
      return takeBack(play, action, []);
    },
    TRAITS,
  ),

  rollBack: command(
    { seq: fields.seq, through: fields.seq },
    (play, { seq, through }) => {
      const [action, ...later] = standingSince(play.game, seq);
      if (action?.seq !== seq) return NOT_STANDING;
      if (play.game.revisedSeq > through) {
        return conflict('stale', 'Something else has happened meanwhile. Check the log and try again.');
      }
      return takeBack(play, action, later);
    },
    TRAITS,
  ),

  redo: command(
    { seq: fields.seq },
    (play, { seq }) => {
      const { redo } = play.game;
      const oldest = redo?.actions[0];
      if (!redo || !oldest || (seq !== oldest.seq && seq !== redo.undoSeq)) {
        return conflict('notRedoable', 'That cannot be redone now: something else has happened since.');
      }
      const refusal = refuseRevision(play.who, redo.actions);
      if (refusal) return refusal;
      play.emit({ type: 'redone' });
      return `Redone: ${describe(play, oldest, redo.actions.length)}`;
    },
    TRAITS,
  ),
};
