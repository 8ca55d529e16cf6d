/** Undo and Redo. */

import { z } from 'zod';
import type { Action } from '../action.ts';
import { sentenceFor } from '../audience.ts';
import type { Concern, Viewing } from '../concern.ts';
import { outsideEvent } from '../event.ts';
import * as stored from '../stored.ts';
import { historyCommands } from './commands.ts';

export const historyEvents = {
  undone: outsideEvent({ seqs: z.array(stored.count).min(1) }),
  /** Brings back what the newest undo that still counts took away. */
  redone: outsideEvent({}),
};

export interface RevisionView {
  seq: number;
  text: string;
  byId: string;
}

export interface HistoryView {
  undo: RevisionView | null;
  redo: RevisionView | null;
}

function view({ game, battle, audience }: Viewing): HistoryView {
  const revision = (action: Action | undefined): RevisionView | null =>
    action ? { seq: action.seq, text: sentenceFor(audience, battle, action), byId: action.by.id } : null;
  return { undo: revision(game.standing?.action), redo: revision(game.redo?.actions[0]) };
}

export const history = { commands: historyCommands, events: historyEvents, view } satisfies Concern;
