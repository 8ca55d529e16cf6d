/** A finished draft goes into the outbox once, and learns from it what became of it. */

import { useEffect } from 'preact/hooks';
import { Refusal } from '../../../../common/refusal.ts';
import type { Command } from '../../../../game/concerns.ts';
import type { Session } from '../../../link/session.ts';
import { withoutLastEntry } from '../../../parts/dice/rollSteps.ts';
import { randomId } from '../../../platform/ids.ts';
import { navigate } from '../../../platform/router.ts';
import {
  type Draft,
  draftPath,
  draftsOf,
  findDraft,
  isSettled,
  keepDraft,
  type LogLine,
  type Sent,
} from './draft.ts';
import { rememberSituation } from './recalled.ts';
import { rememberTarget } from './recent.ts';

export interface Submission extends Pick<Sent, 'report' | 'marks' | 'markers'> {
  command: Command;
}

const RETRY_MS = 3000;

export function queueDraft(session: Session, draft: Draft, { command, ...results }: Submission): void {
  if (findDraft(session, draft.id)?.sent) return;
  const commandId = randomId();
  session.outbox.addTracked(commandId, command, {
    replaces: draft.replaces,
    path: draftPath(session, draft),
  });
  if (command.type === 'attack') {
    rememberTarget(session, command.target);
    rememberSituation(session, command);
  }
  keepDraft(session, {
    ...draft,
    returned: false,
    replaces: undefined,
    beforeUndo: undefined,
    sent: { commandId, ...results, afterSeq: session.view.seq },
  });
}

/** Queues it, and shows its result. */
export function sendDraft(session: Session, draft: Draft, submission: Submission): void {
  queueDraft(session, draft, submission);
  navigate(draftPath(session, draft), { replace: true });
}

/** Undefined when the server cannot be asked. */
async function logLine(session: Session, seq: number): Promise<LogLine | undefined> {
  const { undo } = session.view;
  if (undo?.seq === seq) return { seq, text: undo.text };
  const answer = await session.call('readLog', { before: seq + 1, limit: 1 });
  const text = answer instanceof Refusal ? undefined : answer.entries[0]?.text;
  return text === undefined ? undefined : { seq, text };
}

/** The oldest draft that has left the outbox and does not know yet what became of it. */
function nextAnswered(session: Session): Draft | undefined {
  return draftsOf(session).find(
    (draft) => draft.sent && !isSettled(draft) && session.outbox.fateOf(draft.sent.commandId) !== 'waiting',
  );
}

/** Notes what became of the drafts that have left the outbox. One that was refused is open again. False when the server could not be asked. */
export async function learnOutcomes(session: Session): Promise<boolean> {
  for (let draft = nextAnswered(session); draft?.sent; draft = nextAnswered(session)) {
    const { id, sent } = draft;
    const fate = session.outbox.fateOf(sent.commandId);
    if (typeof fate !== 'number') {
      keepDraft(session, { ...draft, sent: undefined, returned: true, replaces: sent.commandId });
      continue;
    }
    const line = await logLine(session, fate);
    if (!line) return false;
    if (findDraft(session, id)?.sent?.commandId === sent.commandId)
      keepDraft(session, { ...draft, sent: { ...sent, line } });
  }
  return true;
}

export function useDraftOutcomes(session: Session): void {
  const commandId = nextAnswered(session)?.sent?.commandId;
  useEffect(() => {
    if (!commandId) return;
    let wanted = true;
    const ask = async (): Promise<void> => {
      if (wanted && !(await learnOutcomes(session))) setTimeout(ask, RETRY_MS);
    };
    void ask();
    return () => {
      wanted = false;
    };
  }, [session, commandId]);
}

/** Opens an undone draft again, with these of its rolls. */
export function reopenDraft(session: Session, draft: Draft, rolls = draft.rolls): void {
  keepDraft(session, {
    ...draft,
    sent: undefined,
    rolls,
    replaces: draft.sent?.commandId,
    beforeUndo: draft,
  });
}

/** Undoes it, and opens it again without its last roll, which is the likeliest slip. */
export async function undoDraft(session: Session, draft: Draft, seq: number): Promise<void> {
  if (await session.send({ type: 'undo', seq })) reopenDraft(session, draft, withoutLastEntry(draft.rolls));
}
