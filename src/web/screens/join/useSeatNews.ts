import { useEffect, useRef } from 'preact/hooks';
import { mayPlay } from '../../../game/engine/rights.ts';
import { toast } from '../../kit/overlays/toast.tsx';
import { rememberGame } from '../../link/myGames.ts';
import type { Session } from '../../link/session.ts';
import { navigate, path } from '../../platform/router.ts';

/** Tells a device what others have decided about its seat, since its screen changes without a tap. */
export function useSeatNews(session: Session): void {
  const { you } = session.seating;
  const previous = useRef(you);
  useEffect(() => {
    const before = previous.current;
    previous.current = you;
    if (!before) return;
    if (before.request && !you?.request) {
      const granted = you?.playerIds.some((id) => !before.playerIds.includes(id));
      if (!granted) toast('The request for a seat was declined or withdrawn.');
      else if (path.peek() === session.path('seat')) navigate(session.path(), { replace: true });
    } else if (before.host && !you?.host) toast('The host role has moved to another device.');
    else if (!you) toast('This device no longer has a seat.');
  }, [you, session]);

  // The device keeps the seat of a player who has left, so that Undo can give it back.
  const left = !mayPlay(session.who) && (you?.playerIds.length ?? 0) > 0;
  const hadLeft = useRef(left);
  useEffect(() => {
    if (left && !hadLeft.current) {
      rememberGame(session.code, { watching: true });
      navigate(session.path(), { replace: true });
      toast('You have left the game, and can still watch.');
    }
    hadLeft.current = left;
  }, [left, session]);
}
