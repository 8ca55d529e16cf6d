import { atOnce, type Steps } from '../../../common/steps.ts';
import type { Battle } from '../../battle.ts';
import type { Action } from '../action.ts';
import type { Engine } from '../concern.ts';
import { must } from '../lookup.ts';

/** A stack of the undoable actions that stand, newest on top. */
export interface Standing {
  action: Action;
  /** How many actions the stack holds, this one included. */
  height: number;
  below: Standing | null;
}

/** A stack of what can be redone. */
export interface Redo {
  undoSeq: number;
  /** Oldest first. */
  actions: readonly Action[];
  /** The actions that the undo amended, as they stood before it. */
  unamended: readonly Action[];
  below: Redo | null;
}

/** Some standing actions, and the battle that they make. */
interface Fold {
  battle: Battle;
  standing: Standing | null;
}

interface History extends Fold {
  /** Earlier folds for an undo to start from, oldest first. */
  snapshots: readonly Fold[];
}

export interface Timeline extends History {
  redo: Redo | null;
  /** The newest action that changed which actions stand. */
  revisedSeq: number;
}

/** The standing actions numbered `seq` or higher, oldest first. */
export function standingSince(timeline: Fold, seq: number): Action[] {
  const actions: Action[] = [];
  for (let node = timeline.standing; node && node.action.seq >= seq; node = node.below)
    actions.push(node.action);
  return actions.reverse();
}

/** The battle as it was set up. */
export function firstBattle({ battle, snapshots }: History): Battle {
  return snapshots[0]?.battle ?? battle;
}

function heightOf({ standing }: Pick<Fold, 'standing'>): number {
  return standing?.height ?? 0;
}

/**
 * Snapshots thin out with age, so that n actions keep about log₂ n of them. One is kept for twice as long as the
 * largest power of two in its height. Undoing the newest action then folds nothing, and undoing k folds less than 4k.
 */
function isKept(height: number, top: number): boolean {
  return height === 0 || top - height <= 2 * (height & -height);
}

interface Pushing {
  /** The battle after the actions, when the caller has it already. */
  outcome?: Battle;
  /** Is shown the battle after each action, and must keep no part of it. */
  watch?: (battle: Battle) => void;
}

/** The history with more undoable actions on top. */
export function* push(
  engine: Engine,
  history: History,
  actions: readonly Action[],
  { outcome, watch }: Pushing = {},
): Steps<History> {
  let { battle, standing } = history;
  const top = heightOf(history) + actions.length;
  const snapshots = history.snapshots.filter((snapshot) => isKept(heightOf(snapshot), top));
  let unapplied: Action[] = [];
  for (const action of actions) {
    const height = heightOf({ standing });
    if (isKept(height, top)) {
      battle = yield* engine.applyingActions(battle, unapplied, watch);
      unapplied = [];
      snapshots.push({ battle, standing });
    }
    standing = { action, height: height + 1, below: standing };
    unapplied.push(action);
  }
  return {
    battle: outcome ?? (yield* engine.applyingActions(battle, unapplied, watch)),
    standing,
    snapshots,
  };
}

/** Folds again, from the nearest snapshot before `seq`, the standing actions as `revise` leaves them. */
function refold(
  engine: Engine,
  history: History,
  seq: number,
  revise: (actions: Action[]) => Action[],
): Steps<History> {
  const newestOf = ({ standing }: Fold): number => standing?.action.seq ?? 0;
  const snapshots = [...history.snapshots, history].filter((fold) => newestOf(fold) < seq);
  const base = must(snapshots.pop(), 'a snapshot');
  const actions = standingSince(history, newestOf(base) + 1);
  return push(engine, { battle: base.battle, standing: base.standing, snapshots }, revise(actions));
}

/** The battle as it stood before the standing action with this number. */
export function battleBefore(engine: Engine, timeline: Timeline, seq: number): Battle {
  return atOnce(refold(engine, timeline, seq, (actions) => actions.filter((action) => action.seq < seq)))
    .battle;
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

/** What an undo or a redo does to the standing actions. An amended one leaves in one form and enters in another. */
export interface Revision {
  leaving: readonly Action[];
  entering: readonly Action[];
}

/** The actions that an undo amends, before and after. They all come after the `oldest` that it takes back. */
function amendedBy(timeline: Timeline, { amendments = [] }: Action, oldest: number): Revision {
  if (amendments.length === 0) return { leaving: [], entering: [] };
  const later = new Map(standingSince(timeline, oldest + 1).map((action) => [action.seq, action]));
  const leaving: Action[] = [];
  const entering: Action[] = [];
  for (const { seq, text, events } of amendments) {
    const action = later.get(seq);
    if (!action) throw new Error('It amends an action that does not stand.');
    later.delete(seq);
    leaving.push(action);
    entering.push({ ...action, text, events, amended: true });
  }
  return { leaving, entering };
}

/** Undefined for an action that is neither an undo nor a redo. */
export function revisionBy(timeline: Timeline, action: Action): Revision | undefined {
  const undone = undoneBy(timeline, action);
  if (undone[0]) {
    const { leaving, entering } = amendedBy(timeline, action, undone[0].seq);
    if (leaving.length > 0 && undone.length > 1) throw new Error('Only an undo of one action amends others.');
    return { leaving: [...undone, ...leaving], entering };
  }
  const redone = redoneBy(timeline, action);
  if (!redone[0]) return undefined;
  const unamended = timeline.redo?.unamended ?? [];
  const seqs = new Set(unamended.map(({ seq }) => seq));
  return {
    leaving: standingSince(timeline, redone[0].seq).filter(({ seq }) => seqs.has(seq)),
    entering: [...redone, ...unamended],
  };
}

/** `outcome` is the battle after an undoable action, when the caller has it already. */
export function* advanceTimeline(
  engine: Engine,
  timeline: Timeline,
  action: Action,
  outcome?: Battle,
): Steps<Timeline> {
  const { battle, standing, snapshots, redo, revisedSeq } = timeline;
  const revised = (history: History, redo: Redo | null): Timeline => ({
    battle: history.battle,
    standing: history.standing,
    snapshots: history.snapshots,
    redo,
    revisedSeq: action.seq,
  });
  if (action.undoable) return revised(yield* push(engine, timeline, [action], { outcome }), null);

  const revision = revisionBy(timeline, action);
  if (revision) {
    const { leaving, entering } = revision;
    const gone = new Set(leaving);
    const oldest = [...leaving, ...entering].reduce((least, { seq }) => Math.min(least, seq), action.seq);
    const history = yield* refold(engine, timeline, oldest, (actions) =>
      [...actions.filter((kept) => !gone.has(kept)), ...entering].sort((a, b) => a.seq - b.seq),
    );
    const undone = undoneBy(timeline, action);
    const unamended = leaving.slice(undone.length);
    return undone.length > 0
      ? revised(history, { undoSeq: action.seq, actions: undone, unamended, below: redo })
      : revised(history, redo?.below ?? null);
  }

  // Of the permanent actions only the first, the setup, changes the battle.
  return {
    battle: standing ? battle : yield* engine.applying(battle, action.events),
    standing,
    snapshots,
    redo,
    revisedSeq,
  };
}
