import { conflict, type Refusal } from '../../../common/refusal.ts';
import { count } from '../../../common/words.ts';
import type { Action } from '../action.ts';
import { command, type Outcome } from '../command.ts';
import type { Engine } from '../concern.ts';
import { SUBJECT } from '../event.ts';
import type { Play } from '../play.ts';
import { isInsider, NOT_INSIDER } from '../rights.ts';
import * as valid from '../validation.ts';
import { standingSince } from './timeline.ts';

export const NOT_STANDING: Refusal = conflict('notUndoable', 'That is undone already, or cannot be undone.');
const TRAITS = { permanent: true, afterEnd: true } as const;

function refuseRevision(play: Play, actions: readonly Action[]): Refusal | undefined {
  const refusal = actions.map(({ by }) => play.refuseFor({ byId: by.id })).find(Boolean);
  if (refusal) return refusal;
  const guards = actions.flatMap((action) => action.guards ?? []);
  return guards.every((sideId) => isInsider(play.who, sideId)) ? undefined : NOT_INSIDER;
}

function describe(play: Play, oldest: Action, total: number): string {
  return total === 1 ? play.quote(oldest) : `${play.quote(oldest)}, and ${count(total - 1, 'later action')}`;
}

function takeBack(play: Play, oldest: Action, later: readonly Action[]): Outcome {
  const actions = [oldest, ...later];
  const refusal = refuseRevision(play, actions);
  if (refusal) return refusal;
  play.emit({ type: 'undone', seqs: actions.map(({ seq }) => seq) });
  return `Taken back: ${describe(play, oldest, actions.length)}`;
}

export const historyCommands = {
  undo: command(
    'author',
    { seq: valid.seq },
    (play, { seq }) => {
      const [action, ...later] = standingSince(play.game, seq);
      if (action?.seq !== seq) return NOT_STANDING;
      if (firstObstacle(play.engine, action, later)) {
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
    'author',
    { seq: valid.seq, through: valid.seq },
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
    'author',
    { seq: valid.seq },
    (play, { seq }) => {
      const { redo } = play.game;
      const oldest = redo?.actions[0];
      if (!redo || !oldest || (seq !== oldest.seq && seq !== redo.undoSeq)) {
        return conflict('notRedoable', 'That cannot be redone now: something else has happened since.');
      }
      const refusal = refuseRevision(play, redo.actions);
      if (refusal) return refusal;
      play.emit({ type: 'redone' });
      return `Redone: ${describe(play, oldest, redo.actions.length)}`;
    },
    TRAITS,
  ),
};

function provides(engine: Engine, action: Action): string[] {
  return action.events
    .map((event) => engine.footprintOf(event))
    .flatMap(({ changes = [], joins = [] }) => [...changes, ...joins]);
}

function needs(engine: Engine, action: Action): string[] {
  const touched = action.events
    .map((event) => engine.footprintOf(event))
    .flatMap(({ changes = [], reads = [] }) => [...changes, ...reads]);
  return [...touched, ...(action.reads ?? [])];
}

/** The first of the `later` actions that keeps `action` from being undone alone: it depends on it, or left its phase. */
export function firstObstacle(engine: Engine, action: Action, later: readonly Action[]): Action | undefined {
  const provided = new Set(provides(engine, action));
  return later.find(
    (other) =>
      provides(engine, other).includes(SUBJECT.phase) ||
      needs(engine, other).some((subject) => provided.has(subject)),
  );
}
