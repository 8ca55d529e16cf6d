import { useEffect, useRef, useState } from 'preact/hooks';
import { Refusal } from '../../common/refusal.ts';
import { findPlayer } from '../../game/engine/lookup.ts';
import { HOST_ID } from '../../game/engine/rights.ts';
import type { LogEntry, LogPage } from '../../game/log.ts';
import type { View } from '../../game/view.ts';
import { MOST_LOG_ENTRIES, RETRYABLE_CODES } from '../../protocol/messages.ts';
import type { Session } from './session.ts';

const RETRY_MS = 4000;

export interface Log {
  /** Null until the first page has come. */
  page: LogPage | null;
  problem: string | null;
  loadOlder: () => Promise<void>;
}

/** The newest action's entry, where the view tells all of it. That spares an open log a request for each action. */
function entryFrom(view: View): LogEntry | undefined {
  const { undo, seq, round, clock } = view;
  if (undo?.seq !== seq) return undefined;
  const by = undo.byId === HOST_ID ? 'Host' : findPlayer(view, undo.byId)?.player.name;
  return by === undefined
    ? undefined
    : { seq, at: clock.at, round, by, text: undo.text, undone: false, undoable: true };
}

/** The game's log, newest first, kept up to date. */
export function useLog(session: Session, pageSize: number): Log {
  const [page, setPage] = useState<LogPage | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const [retries, setRetries] = useState(0);
  const latest = useRef(page);
  latest.current = page;
  const { view, status } = session;

  useEffect(() => {
    const known = latest.current;
    const entry = known?.entries[0]?.seq === view.seq - 1 ? entryFrom(view) : undefined;
    if (known && entry) {
      setProblem(null);
      return setPage({ ...known, entries: [entry, ...known.entries] });
    }

    let wanted = true;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const limit = Math.min(MOST_LOG_ENTRIES, Math.max(pageSize, known?.entries.length ?? 0));
    void session.call('readLog', { limit }).then((answer) => {
      if (!wanted) return;
      setProblem(answer instanceof Refusal ? answer.message : null);
      if (!(answer instanceof Refusal)) setPage(answer);
      else if (RETRYABLE_CODES.includes(answer.code))
        timer = setTimeout(() => setRetries(retries + 1), RETRY_MS);
    });
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [session, view, status, pageSize, retries]);

  const loadOlder = async (): Promise<void> => {
    const before = page?.next ?? undefined;
    const answer = await session.call('readLog', { limit: pageSize, before });
    if (answer instanceof Refusal) return setProblem(answer.message);
    const { entries, next } = answer;
    setPage((now) => (now && now.next === before ? { entries: [...now.entries, ...entries], next } : now));
  };
  return { page, problem, loadOlder };
}
