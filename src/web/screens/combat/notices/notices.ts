/** What a player who is shot at is told. */
import { useEffect, useRef } from 'preact/hooks';
import type { Notice, RubOut } from '../../../../game/damage/notices.ts';
import { toast } from '../../../kit/overlays/toast.tsx';
import { myPlayerIds } from '../../../link/mine.ts';
import type { Session } from '../../../link/session.ts';

function mineOf<Each extends { playerId: string }>(
  session: Session,
  all: Readonly<Record<string, Each>>,
): (Each & { id: string })[] {
  const mine = myPlayerIds(session);
  return Object.entries(all)
    .flatMap(([id, each]) => (mine.includes(each.playerId) ? [{ ...each, id }] : []))
    .reverse();
}

/** This round's, for this device's players, newest first. */
export function myNotices(session: Session): (Notice & { id: string })[] {
  return mineOf(session, session.view.notices);
}

/** The same for the notices that have been taken back. Each has the id that its notice had. */
export function myRubOuts(session: Session): (RubOut & { id: string })[] {
  return mineOf(session, session.view.rubOuts);
}

/** Shows in passing each new notice, rub-out or roll that is owed, unless `quiet`. Of several at once, only one. */
export function useHitNews(session: Session, quiet: boolean): void {
  const owed = mineOf(session, session.view.owedHits).map((hit) => ({
    ...hit,
    text: 'Your hit on it needs another roll. Finish it on the Turn screen.',
  }));
  const notices: (Notice & { id: string })[] = [...owed, ...myRubOuts(session), ...myNotices(session)];
  const told = useRef(new Map(notices.map(({ id, text }) => [id, text])));
  useEffect(() => {
    const news = notices.find(({ id, text }) => told.current.get(id) !== text);
    for (const { id, text } of notices) told.current.set(id, text);
    if (!news || quiet) return;
    const tag = news.unitId && session.view.units[news.unitId]?.tag;
    toast(tag ? `${tag}: ${news.text}` : news.text);
  }, [session.view.notices, session.view.rubOuts, session.view.owedHits]);
}
