/** A finished draft goes into the outbox once. What became of it is read from the log, which outlives a reload. */
import { useEffect } from 'preact/hooks';
import type { LogEntry, LogPage } from '../../game/history/log.ts';
import { navigate } from '../platform/router.ts';
import type { Session } from '../session/session.ts';
import { type Draft, draftPath, draftsOf, findDraft, isSettled, keepDraft, type Sent } from './draft.ts';

export type Parcel = Pick<Sent, 'command' | 'openings' | 'report'>;

/** For actions that the server has and this device has not heard of yet. */
const LOG_MARGIN = 20;
const LONGEST_LOG = 500;
const RETRY_MS = 3000;

export function sendDraft(session: Session, draft: Draft, parcel: Parcel): void {
  if (findDraft(session, draft.id)?.sent) return;
  void session.send(parcel.command).then((accepted) => {
    const now = findDraft(session, draft.id);
    if (accepted && now?.sent) keepDraft(session, { ...now, sent: { ...now.sent, accepted } });
  });
  keepDraft(session, { ...draft, returned: false, sent: { ...parcel, afterSeq: session.view.seq } });
  navigate(draftPath(session, draft), { replace: true });
}

function isQueued({ outbox }: Session, { command }: Sent): boolean {
  const text = JSON.stringify(command);
  return outbox.commands.some((queued) => JSON.stringify(queued) === text);
}

type Line = Pick<LogEntry, 'seq' | 'text'>;

/** The oldest line that may be this one's, and that no other draft has claimed. `lines` are newest first. */
function lineOf(session: Session, { afterSeq, openings }: Sent, lines: readonly Line[]): Line | undefined {
  const claimed = draftsOf(session).map(({ sent }) => sent?.line?.seq);
  return lines.findLast(
    ({ seq, text }) =>
      seq > afterSeq && !claimed.includes(seq) && openings.some((opening) => text.startsWith(opening)),
  );
}

/** Undefined when the server cannot be asked. */
async function linesSince(session: Session, sent: Sent): Promise<Line[] | undefined> {
  const { undo, seq } = session.view;
  if (undo?.seq === sent.afterSeq + 1 && lineOf(session, sent, [undo])) return [undo];
  const limit = Math.min(LONGEST_LOG, seq - sent.afterSeq + LOG_MARGIN);
  const answer = await session.call<LogPage>('GET', `/log?limit=${limit}`);
  return answer.ok ? answer.value.entries : undefined;
}

function settle(session: Session, draftId: string, lines: readonly Line[]): void {
  const draft = findDraft(session, draftId);
  if (!draft?.sent || isSettled(draft)) return;
  const { sent } = draft;
  const found = lineOf(session, sent, lines);
  const line = found ? { seq: found.seq, text: found.text } : null;
  if (line || sent.accepted) keepDraft(session, { ...draft, sent: { ...sent, line } });
  else keepDraft(session, { ...draft, sent: undefined, returned: true });
}

/** Finds out what became of the drafts that have left the outbox. One that was refused is open again. */
export function useSettling(session: Session): void {
  const next = draftsOf(session).find(
    (draft) => draft.sent && !isSettled(draft) && !isQueued(session, draft.sent),
  );
  const live = session.status === 'live';
  useEffect(() => {
    if (!next?.sent || !live) return;
    const { id, sent } = next;
    let wanted = true;
    const ask = async (): Promise<void> => {
      const lines = wanted ? await linesSince(session, sent) : undefined;
      if (!wanted) return;
      if (lines) settle(session, id, lines);
      else setTimeout(ask, RETRY_MS);
    };
    void ask();
    return () => {
      wanted = false;
    };
  }, [session, next?.id, live]);
}

/** Undoes it, and opens it again without its last roll, which is the likeliest slip. */
export async function undoDraft(session: Session, draft: Draft, seq: number): Promise<void> {
  if (await session.send({ type: 'undo', seq }))
    keepDraft(session, { ...draft, sent: undefined, rolls: draft.rolls.slice(0, -1) });
}
