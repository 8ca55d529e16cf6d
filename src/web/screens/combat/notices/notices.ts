/** What a player who is shot at is told. */
import { useEffect, useRef } from 'preact/hooks';
import type { Notice } from '../../../../game/damage/notices.ts';
import { toast } from '../../../kit/overlays/toast.tsx';
import { myPlayerIds } from '../../../link/mine.ts';
import type { Session } from '../../../link/session.ts';

/** This round's, for this device's players, newest first. */
export function myNotices(session: Session): (Notice & { id: string })[] {
  const mine = myPlayerIds(session);
  return Object.entries(session.view.notices)
    .flatMap(([id, notice]) => (mine.includes(notice.playerId) ? { id, ...notice } : []))
    .reverse();
}

/** Shows each new notice in passing, unless `quiet`. Of several that come at once, only the newest. */
export function useHitNews(session: Session, quiet: boolean): void {
  const notices = myNotices(session);
  const told = useRef(new Set(notices.map(({ id }) => id)));
  useEffect(() => {
    const news = notices.find(({ id }) => !told.current.has(id));
    for (const { id } of notices) told.current.add(id);
    if (!news || quiet) return;
    const tag = news.unitId && session.view.units[news.unitId]?.tag;
    toast(tag ? `${tag}: ${news.text}` : news.text);
  }, [session.view.notices]);
}
