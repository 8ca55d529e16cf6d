import { conflict, type Refusal } from '../../../common/refusal.ts';
import { count } from '../../../common/words.ts';
import type { Game } from '../../game.ts';
import type { Action, Amendment } from '../action.ts';
import { command, type Outcome } from '../command.ts';
import type { Engine } from '../concern.ts';
import { SUBJECT } from '../event.ts';
import type { Play } from '../play.ts';
import { isInsider, NOT_INSIDER, type Who } from '../rights.ts';
import * as valid from '../validation.ts';
import { standingSince } from './timeline.ts';

export const NOT_STANDING: Refusal = conflict('notUndoable', 'That is undone already, or cannot be undone.');
const TRAITS = { permanent: true, afterEnd: true } as const;

/** Such an action is not for this actor to undo, nor to learn what depends on it. */
function isGuardedFrom(who: Who, { guards = [] }: Action): boolean {
  return guards.some((sideId) => !isInsider(who, sideId));
}

function refuseRevision(play: Play, actions: readonly Action[]): Refusal | undefined {
  const authorIds = new Set(actions.map(({ by }) => by.id));
  const refusal = Array.from(authorIds, (byId) => play.refuseFor({ byId })).find(Boolean);
  if (refusal) return refusal;
  return actions.some((action) => isGuardedFrom(play.who, action)) ? NOT_INSIDER : undefined;
}

function describe(play: Play, oldest: Action, total: number): string {
  return total === 1 ? play.quote(oldest) : `${play.quote(oldest)}, and ${count(total - 1, 'later action')}`;
}

function takeBack(play: Play, oldest: Action, later: readonly Action[]): Outcome {
  const actions = [oldest, ...later];
  const refusal = refuseRevision(play, actions);
  if (refusal) return refusal;
  play.emit({ type: 'undone', seqs: actions.map(({ seq }) => seq) });
  for (const concern of play.engine.concerns) concern.onUndo?.(play, actions);
  return `Taken back: ${describe(play, oldest, actions.length)}`;
}

export const historyCommands = {
  undo: command(
    'author',
    { seq: valid.seq },
    (play, { seq }) => {
      const [action, ...later] = standingSince(play.game, seq);
      if (action?.seq !== seq) return NOT_STANDING;
      if (isGuardedFrom(play.who, action)) return NOT_INSIDER;
      const amendments = amendmentsWithout(play.engine, play.game, action, later);
      if (!amendments) {
        return conflict(
          'dependedOn',
          'A later action depends on that one. Roll back to it from the log instead.',
        );
      }
      play.amend(amendments);
      for (const changed of changedLines(later, amendments)) play.remark(`now ${play.quote(changed)}`);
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

export function provides(engine: Engine, action: Pick<Action, 'events'>): string[] {
  return action.events
    .map((event) => engine.footprintOf(event))
    .flatMap(({ changes = [], joins = [] }) => [...changes, ...joins]);
}

export function needs(engine: Engine, action: Pick<Action, 'events' | 'reads'>): string[] {
  const touched = action.events
    .map((event) => engine.footprintOf(event))
    .flatMap(({ changes = [], reads = [] }) => [...changes, ...reads]);
  return [...touched, ...(action.reads ?? [])];
}

/** Whether one of the `later` actions depends on `action`, or left its phase. */
function isDependedOn(engine: Engine, action: Action, later: readonly Action[]): boolean {
  const provided = new Set(provides(engine, action));
  return later.some(
    (other) =>
      provides(engine, other).includes(SUBJECT.phase) ||
      needs(engine, other).some((subject) => provided.has(subject)),
  );
}

/** What must change in the `later` actions for `action` to be undone alone. Undefined when it cannot be. */
export function amendmentsWithout(
  engine: Engine,
  game: Game,
  action: Action,
  later: readonly Action[],
): Amendment[] | undefined {
  if (!isDependedOn(engine, action, later)) return [];
  return engine.concerns.map((concern) => concern.amendWithout?.(engine, game, action, later)).find(Boolean);
}

/** The amended actions whose log lines differ from what the table was told, as they will read. */
export function changedLines(later: readonly Action[], amendments: readonly Amendment[]): Action[] {
  const texts = new Map(amendments.map(({ seq, text }) => [seq, text]));
  return later.flatMap((action) => {
    const text = texts.get(action.seq) ?? action.text;
    return text === action.text ? [] : { ...action, text };
  });
}
