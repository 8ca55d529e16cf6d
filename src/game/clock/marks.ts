/** What the clocks showed before each action changed them, so that Undo and Redo can put them back. */
import type { PhaseTimes, TurnCall } from './time.ts';
import { waitSpans } from './time.ts';

/** The most stretches that a call remembers. Beyond that its wait counts as one, of the same length. */
const MOST_SPANS = 16;

/** The clocks that one action stopped or replaced. Those that ran on through it are not here. */
export interface Mark {
  seq: number;
  elapsedMs: number;
  /** By the id that the turn has in the battle. */
  calls: Readonly<Record<string, TurnCall>>;
  /** Set if the action left the phase. */
  phase: { calledAtMs: number; roundTimes: readonly PhaseTimes[] } | null;
}

interface StandingMarks {
  mark: Mark;
  below: StandingMarks | null;
}

interface RedoMarks {
  /** Of the undo itself. */
  mark: Mark;
  /** Of the actions that it took back. */
  undone: readonly Mark[];
  below: RedoMarks | null;
}

/** Two stacks that follow those of the timeline, newest on top. */
export interface Marks {
  standing: StandingMarks | null;
  redo: RedoMarks | null;
}

export const NO_MARKS: Marks = { standing: null, redo: null };

/** The marks numbered `seq` or higher, oldest first, and the stack without them. */
function popSince(
  standing: StandingMarks | null,
  seq: number,
): { popped: Mark[]; rest: StandingMarks | null } {
  const popped: Mark[] = [];
  let rest = standing;
  for (; rest && rest.mark.seq >= seq; rest = rest.below) popped.push(rest.mark);
  return { popped: popped.reverse(), rest };
}

function pushAll(standing: StandingMarks | null, marks: readonly Mark[]): StandingMarks | null {
  return marks.reduce((below: StandingMarks | null, mark) => ({ mark, below }), standing);
}

/** How an action bears on the marks. */
export interface MarkChange {
  /** The marks to go back to, oldest first. For each clock, the first one that has it counts. */
  restored: readonly Mark[];
  /** The stacks afterwards, given the action's own mark. */
  marksWith(own: Mark): Marks;
}

export function playOn({ standing }: Marks): MarkChange {
  return {
    restored: [],
    marksWith: (mark) => ({
      standing: mark.phase || Object.keys(mark.calls).length > 0 ? { mark, below: standing } : standing,
      redo: null,
    }),
  };
}

export function takeBack({ standing, redo }: Marks, seqs: readonly number[]): MarkChange {
  const named = new Set(seqs);
  const { popped, rest } = popSince(
    standing,
    seqs.reduce((a, b) => Math.min(a, b)),
  );
  const undone = popped.filter(({ seq }) => named.has(seq));
  const kept = popped.filter(({ seq }) => !named.has(seq));
  return {
    restored: undone,
    marksWith: (mark) => ({ standing: pushAll(rest, kept), redo: { mark, undone, below: redo } }),
  };
}

export function bringBack({ standing, redo }: Marks): MarkChange {
  const undone = redo?.undone ?? [];
  const { popped, rest } = popSince(standing, undone[0]?.seq ?? Infinity);
  const merged = [...popped, ...undone].sort((a, b) => a.seq - b.seq);
  return {
    restored: redo ? [redo.mark] : [],
    marksWith: () => ({ standing: pushAll(rest, merged), redo: redo?.below ?? null }),
  };
}

/** A call that reads at `elapsedMs` as it did at `markedMs`. */
export function carriedOver(call: TurnCall, markedMs: number, elapsedMs: number): TurnCall {
  const gapMs = elapsedMs - markedMs;
  const waits = waitSpans(call, markedMs);
  return {
    ...call,
    calledAtMs: call.calledAtMs + gapMs,
    startedAtMs: call.startedAtMs === null ? null : call.startedAtMs + gapMs,
    earlierWaits: waits.length < MOST_SPANS ? waits : [],
  };
}
