import type { Action } from '../action.ts';
import type { Battle } from '../battle.ts';
import { applyEvents, type GameEvent } from '../events.ts';

/** An undo refolds at most this many actions besides those it concerns; a larger number saves memory. */
const SNAPSHOT_EVERY = 32;

/** A stack of the undoable actions that stand, newest on top. */
export interface Standing {
  action: Action;
  depth: number;
  /** The battle before `action`, kept at every so many depths and at the bottom. */
  snapshot: Battle | null;
  below: Standing | null;
}

/** A stack of what can be redone. */
export interface Redo {
  undoSeq: number;
  /** Oldest first. */
  actions: readonly Action[];
  below: Redo | null;
}

export interface Timeline {
  battle: Battle;
  standing: Standing | null;
  /** The battle before the newest standing action, while that is known: the usual undo then folds nothing. */
  previous: Battle | null;
  redo: Redo | null;
  /** The newest action that changed which actions stand. */
  revisedSeq: number;
}

type Fold = Pick<Timeline, 'battle' | 'standing'>;

/** The standing actions numbered `seq` or higher, oldest first. */
export function standingSince(timeline: Fold, seq: number): Action[] {
  const actions: Action[] = [];
  for (let node = timeline.standing; node && node.action.seq >= seq; node = node.below)
    actions.push(node.action);
  return actions.reverse();
}

/** The battle as it was set up. */
export function firstBattle({ battle, standing }: Fold): Battle {
  let bottom = standing;
  while (bottom?.below) bottom = bottom.below;
  return bottom?.snapshot ?? battle;
}

function push(fold: Fold, actions: readonly Action[]): Fold {
  let { battle, standing } = fold;
  let unapplied: GameEvent[] = [];
  for (const action of actions) {
    const depth = standing ? standing.depth + 1 : 0;
    const keep = depth % SNAPSHOT_EVERY === 0;
    if (keep && unapplied.length > 0) {
      battle = applyEvents(battle, unapplied);
      unapplied = [];
    }
    standing = { action, depth, snapshot: keep ? battle : null, below: standing };
    unapplied.push(...action.events);
  }
  return { battle: applyEvents(battle, unapplied), standing };
}

/** Folds again, from the nearest snapshot before `seq`, the standing actions as `revise` leaves them. */
function refold(fold: Fold, seq: number, revise: (actions: Action[]) => Action[]): Fold {
  const actions: Action[] = [];
  let base: Fold = { battle: fold.battle, standing: null };
  for (let node = fold.standing; node; node = node.below) {
    actions.push(node.action);
    if (node.snapshot) base = { battle: node.snapshot, standing: node.below };
    if (node.snapshot && node.action.seq <= seq) break;
  }
  return push(base, revise(actions.reverse()));
}

function undoneBy(timeline: Timeline, action: Action): Action[] {
  const seqs = action.events.find((event) => event.type === 'undone')?.seqs;
  if (!seqs) return [];
  const named = new Set(seqs);
  const oldest = seqs.reduce((a, b) => Math.min(a, b));
  const actions = standingSince(timeline, oldest).filter(({ seq }) => named.has(seq));
  if (actions.length < named.size) throw new Error('It undoes an action that does not stand.');
  return actions;
}

function redoneBy(timeline: Timeline, action: Action): readonly Action[] {
  if (!action.events.some((event) => event.type === 'redone')) return [];
  if (!timeline.redo) throw new Error('There is nothing for it to redo.');
  return timeline.redo.actions;
}

/** The events that `action` takes back or brings back. */
export function revisedEvents(
  timeline: Timeline,
  action: Action,
): { undone: GameEvent[]; redone: GameEvent[] } {
  return {
    undone: undoneBy(timeline, action).flatMap(({ events }) => events),
    redone: redoneBy(timeline, action).flatMap(({ events }) => events),
  };
}

export function advanceTimeline(timeline: Timeline, action: Action): Timeline {
  const { battle, standing, previous, redo, revisedSeq } = timeline;
  if (action.undoable) {
    const next = push(timeline, [action]);
    return {
      battle: next.battle,
      standing: next.standing,
      previous: battle,
      redo: null,
      revisedSeq: action.seq,
    };
  }

  const undone = undoneBy(timeline, action);
  if (undone[0]) {
    const gone = new Set(undone);
    const fold =
      previous && undone[0] === standing?.action
        ? { battle: previous, standing: standing.below }
        : refold(timeline, undone[0].seq, (actions) => actions.filter((kept) => !gone.has(kept)));
    return {
      ...fold,
      previous: null,
      redo: { undoSeq: action.seq, actions: undone, below: redo },
      revisedSeq: action.seq,
    };
  }

  const redone = redoneBy(timeline, action);
  if (redone[0]) {
    return {
      ...refold(timeline, redone[0].seq, (actions) => [...actions, ...redone].sort((a, b) => a.seq - b.seq)),
      previous: null,
      redo: redo?.below ?? null,
      revisedSeq: action.seq,
    };
  }

  // Of the permanent actions only the first, the setup, changes the battle.
  return {
    battle: standing ? battle : applyEvents(battle, action.events),
    standing,
    previous,
    redo,
    revisedSeq,
  };
}
