import { useEffect, useRef } from 'preact/hooks';
import { findPlayer, findSide, lanceCount } from '../../../game/engine/lookup.ts';
import { isOwnAction, type Who } from '../../../game/engine/rights.ts';
import type { View } from '../../../game/view.ts';
import { toast } from '../../kit/overlays/toast.tsx';
import type { Session } from '../../link/session.ts';

function rosterNews(before: View, view: View, who: Who): string[] {
  // Announcing an undone reveal would repeat the secret.
  if (!view.undo || view.redo) return [];
  // During set-up a new name may be a cover, and the old one the secret.
  if (view.round === 0 && !view.deploying) return [];
  const renamed = view.sides.flatMap(({ id, name }) => {
    const was = findSide(before, id)?.name ?? name;
    return was === name ? [] : `${was} is now ${name}!`;
  });
  if (isOwnAction(who, view.undo.byId)) return renamed;
  const reinforced = who.playerIds.flatMap((playerId) => {
    const [had, has] = [before, view].map((roster) => findPlayer(roster, playerId)?.player);
    return had && has && has.lances > had.lances
      ? `${has.name}, you now have ${lanceCount(view, has.lances)}.`
      : [];
  });
  return [...renamed, ...reinforced];
}

/** Announces what would otherwise change unnoticed: a side's name, or the lances that a player is handed. */
export function useRosterNews({ view, who }: Session): void {
  const previous = useRef(view);
  useEffect(() => {
    for (const news of rosterNews(previous.current, view, who)) toast(news);
    previous.current = view;
  }, [view, who]);
}
