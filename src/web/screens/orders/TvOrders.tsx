import type { JSX } from 'preact';
import { fewOf } from '../../../common/words.ts';
import type { SideView } from '../../../game/roster/view.ts';
import { unitLabel } from '../../../game/units/unit.ts';
import type { View } from '../../../game/view.ts';
import { homeOf, mustWithdraw } from '../../../game/withdrawal/queries.ts';
import { useSession } from '../../link/context.ts';
import { offerOf } from '../../parts/wording.ts';
import { announcementsOf, isWonOutright, placementOf } from './wording.ts';

function withdrawalOf(view: View, side: SideView): string[] {
  const leaving = mustWithdraw(view, side.players).filter(({ stranded }) => !stranded);
  const tags = leaving.map(({ unit }) => unit.tag || unitLabel(unit));
  return tags.length > 0 ? [`${fewOf(tags)} must withdraw toward ${homeOf(view.scenario?.plan, side)}`] : [];
}

function linesOf(view: View): string[] {
  const up = view.sides.filter(({ players }) =>
    players.some(({ id }) => view.turns.some(({ playerId }) => playerId === id)),
  );
  if (view.deploying) return up.map((side) => placementOf(view, side));
  if (view.phase === 'end') return [];
  return [
    ...(isWonOutright(view) ? [offerOf(view) ?? ''] : []),
    ...(view.phase === 'combat' ? [] : announcementsOf(view)),
    ...(view.phase === 'movement' ? up.flatMap((side) => withdrawalOf(view, side)) : []),
  ];
}

/** The orders that the whole room should read, in a band under the stage. */
export function TvOrders(): JSX.Element | null {
  const lines = linesOf(useSession().view);
  if (lines.length === 0) return null;
  return (
    <ul class="tv-orders" style={{ '--lines': lines.length }} aria-label="Orders">
      {lines.map((line, index) => (
        <li key={index}>{line}</li>
      ))}
    </ul>
  );
}
