import { Refusal } from '../../common/refusal.ts';
import type { Command } from '../../game/concerns.ts';
import type { LogEntry } from '../../game/log.ts';
import type { View } from '../../game/view.ts';
import { MOST_LOG_ENTRIES } from '../../protocol/messages.ts';
import { type Stored, stored } from '../platform/storage.ts';
import type { AcceptedTap } from './outbox.ts';
import type { Session } from './session.ts';
import { supersedes } from './taps.ts';

/** One of this device's actions that someone else has undone. */
export interface UndoneTap extends AcceptedTap {
  /** Its log line. */
  text: string;
  /** The action that undid it, who did that, and whether it took nothing else. */
  undo: { seq: number; by: string; alone: boolean };
}

/** Whether the round and the turn that it names, if any, are still being played. */
export function isCurrent(view: View, command: Command): boolean {
  if ('round' in command && (command.round !== view.round || view.phase === 'over')) return false;
  return !('turnId' in command && command.turnId) || view.turns.some(({ id }) => id === command.turnId);
}

/** The command that brings it back with the same dice, if there is one. A tracked tap is left to its own screen. */
export function enteringAgain(view: View, { command, tracked, seq, undo }: UndoneTap): Command | undefined {
  if (tracked) return undefined;
  const roomRolls = /:"roll"|"rollRest":true/.test(JSON.stringify(command));
  if (command && !roomRolls && isCurrent(view, command)) return command;
  return undo.alone && view.redo?.seq === seq ? { type: 'redo', seq } : undefined;
}

/** An undo gives a turn a new id, so any later tap of the same kind on a turn will do. */
function replaces(later: Command, undone: Command): boolean {
  return 'turnId' in undone ? later.type === undone.type : supersedes(later, undone);
}

interface Reading {
  /** The log has been read up to here. */
  seq: number;
  undone: UndoneTap[];
}

/** Follows the log for this device's actions that others undo, also those undone while it was away. */
export class TakenBack {
  readonly #session: Session;
  readonly #reading: Stored<Reading>;
  #busy = false;

  constructor(session: Session) {
    this.#session = session;
    this.#reading = stored<Reading>(`undone.${session.code}`, { seq: 0, undone: [] });
  }

  /** Those that the person has neither acknowledged nor entered again, oldest first. */
  get taps(): UndoneTap[] {
    const { taken, commands } = this.#session.outbox;
    return this.#reading.value.undone.filter(({ command, path, undo }) => {
      const since = taken.filter(({ seq }) => seq > undo.seq);
      if (path) return !since.some((tap) => tap.path === path);
      const later = [...since.flatMap((tap) => tap.command ?? []), ...commands];
      return !command || !later.some((other) => replaces(other, command));
    });
  }

  acknowledge(taps: readonly UndoneTap[]): void {
    const undone = this.taps.filter(({ id }) => !taps.some((tap) => tap.id === id));
    this.#reading.set({ ...this.#reading.value, undone });
  }

  /** To be run as an effect. It asks the room only when the view cannot rule an undo out. */
  follow(): void {
    const { status, outbox } = this.#session;
    if (status !== 'live') return;
    const { seq, undo, redo } = this.#session.view;
    const read = this.#reading.value;
    // An unanswered tap may turn out to be the undo, or what was undone.
    const answered = outbox.commands.length === 0;
    if (seq <= read.seq || this.#busy) return;
    const plain = seq === read.seq + 1 && (undo?.seq === seq || (!redo && read.undone.length === 0));
    if (plain || (answered && outbox.taken.length === 0)) this.#reading.set({ seq, undone: this.taps });
    else if (answered) void this.#readOn(Math.max(read.seq + 1, outbox.taken[0]?.seq ?? 0), seq);
  }

  /** If the log cannot be read, the next change or connection tries again. */
  async #readOn(from: number, through: number): Promise<void> {
    this.#busy = true;
    const recent = await this.#entries(from, through);
    const found = recent ? this.#undoneIn(recent) : [];
    const oldest = Math.min(...[...found, ...this.taps].map(({ seq }) => seq));
    const earlier = recent && (await this.#entries(oldest, from - 1));
    this.#busy = false;
    if (!recent || !earlier) return;

    const lines = new Map([...earlier, ...recent].map((entry) => [entry.seq, entry]));
    const { taken } = this.#session.outbox;
    const newest = new Map([...this.taps, ...found].map((tap) => [tap.seq, tap]));
    const undone = [...newest.values()].flatMap((tap) => {
      const line = lines.get(tap.seq);
      const ownUndo = taken.some(({ seq }) => seq === tap.undo.seq);
      return line?.undone && !ownUndo ? { ...tap, text: line.text } : [];
    });
    this.#reading.set({ seq: through, undone: undone.sort((a, b) => a.seq - b.seq) });
  }

  #undoneIn(entries: readonly LogEntry[]): Omit<UndoneTap, 'text'>[] {
    return entries.flatMap(({ seq, by, undoes = [] }) =>
      this.#session.outbox.taken
        .filter((tap) => undoes.includes(tap.seq))
        .map((tap) => ({ ...tap, undo: { seq, by, alone: undoes.length === 1 } })),
    );
  }

  /** Oldest first. */
  async #entries(from: number, through: number): Promise<LogEntry[] | undefined> {
    const entries: LogEntry[] = [];
    for (let before = through + 1; before > from; before -= MOST_LOG_ENTRIES) {
      const page = await this.#session.call('readLog', {
        before,
        limit: Math.min(MOST_LOG_ENTRIES, before - from),
      });
      if (page instanceof Refusal) return undefined;
      entries.push(...page.entries);
    }
    return entries.reverse();
  }
}
