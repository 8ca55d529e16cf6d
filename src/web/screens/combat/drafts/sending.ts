/** A finished draft goes into the outbox once, and learns from it what became of it. */

import { useEffect } from 'preact/hooks';
import { Refusal } from '../../../../common/refusal.ts';
import type { Command } from '../../../../game/concerns.ts';
import type { Session } from '../../../link/session.ts';
import type { AttackResult } from '../../../parts/dice/rollSteps.ts';
import { randomId } from '../../../platform/ids.ts';
import { navigate } from '../../../platform/router.ts';
import { type Draft, draftPath, draftsOf, findDraft, isSettled, keepDraft, type LogLine } from './draft.ts';
import { rememberTarget } from './recent.ts';

export interface Submission {
  command: Command;
  report: AttackResult;
}

const RETRY_MS = 3000;

export function sendDraft(session: Session, draft: Draft, { command, report }: Submission): void {
  if (findDraft(session, draft.id)?.sent) return;
  const commandId = randomId();
  session.outbox.addTracked(commandId, command);
  if (command.type === 'attack') rememberTarget(session, command.target);
  keepDraft(session, {
    ...draft,
    returned: false,
    sent: { commandId, report, afterSeq: session.view.seq },
  });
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

/** Finds out what became of the drafts that have left the outbox. One that was refused is open again. */
export function useDraftOutcomes(session: Session): void {
  const { outbox } = session;
  const next = draftsOf(session).find(
    (draft) => draft.sent && !isSettled(draft) && outbox.fateOf(draft.sent.commandId) !== 'waiting',
  );
  useEffect(() => {
    if (!next?.sent) return;
    const { sent } = next;
    const fate = outbox.fateOf(sent.commandId);
    if (typeof fate !== 'number') return keepDraft(session, { ...next, sent: undefined, returned: true });
    let wanted = true;
    const ask = async (): Promise<void> => {
      const line = wanted ? await logLine(session, fate) : undefined;
      if (!wanted) return;
      if (line) keepDraft(session, { ...next, sent: { ...sent, line } });
      else setTimeout(ask, RETRY_MS);
    };
    void ask();
    return () => {
      wanted = false;
    };
  }, [session, next?.sent?.commandId]);
}

/** Undoes it, and opens it again without its last roll, which is the likeliest slip. */
export async function undoDraft(session: Session, draft: Draft, seq: number): Promise<void> {
  if (await session.send({ type: 'undo', seq }))
    keepDraft(session, { ...draft, sent: undefined, rolls: draft.rolls.slice(0, -1) });
}
