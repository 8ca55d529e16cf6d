import type { JSX } from 'preact';
import { count } from '../../../common/words.ts';
import { findSide } from '../../../game/engine/lookup.ts';
import { isInsider } from '../../../game/engine/rights.ts';
import { cardsOf, playedCards } from '../../../game/support/support.ts';
import { SUPPORT_NOTES } from '../../../rules/support/cards.ts';
import { MenuItem } from '../../kit/buttons/MenuItem.tsx';
import { TwoLines } from '../../kit/display/TwoLines.tsx';
import { Page } from '../../kit/layout/Page.tsx';
import { useSession } from '../../link/context.ts';
import { SideTag } from '../../parts/roster/marks.tsx';
import { BottomBanners, ConnectionBadge } from '../../parts/status/status.tsx';
import { Covered } from '../../parts/support/Covered.tsx';
import type { RouteProps } from '../../platform/router.ts';
import { CardTable } from './CardTable.tsx';
import { Hand } from './Hand.tsx';
import { Points } from './Points.tsx';
import { describeStanding, Minefields } from './SupportPanel.tsx';

function Sides(): JSX.Element {
  const session = useSession();
  const { view, who } = session;
  return (
    <>
      {view.sides
        .filter(({ id }) => id in view.support.points)
        .map((side) => {
          const played = playedCards(view).filter(({ sideId }) => sideId === side.id);
          const row = { title: `${side.name}'s support cards`, hint: describeStanding(view, side) };
          return (
            <section key={side.id} class="panel stack tight" aria-label={side.name}>
              <h2>
                <SideTag side={side} />
              </h2>
              {isInsider(who, side.id) ? (
                <MenuItem icon="secret" {...row} to={session.path(`support/hand/${side.id}`)} />
              ) : (
                <TwoLines {...row} />
              )}
              {played.length > 0 && (
                <p class="hint">Played: {played.map(({ card }) => card.name).join(', ')}.</p>
              )}
            </section>
          );
        })}
    </>
  );
}

function Overview(): JSX.Element {
  const session = useSession();
  const { view } = session;
  return (
    <>
      <p class="muted">{SUPPORT_NOTES.rows.points}</p>
      <Points />
      <Sides />
      <Minefields removable />
      <nav class="panel menu" aria-label="Battlefield Support">
        <MenuItem
          icon="edit"
          title="The cards"
          hint={`${count(cardsOf(view).length, 'card')}, ${view.support.cards ? 'edited for this game' : 'as in the rulebook'}`}
          to={session.path('support/cards')}
        />
        <MenuItem icon="rules" title="The rules" to={session.path('rules/support')} />
      </nav>
    </>
  );
}

/** Everything under `support`: the points, `cards` for the table of cards, and `hand/SIDE`. */
export function SupportScreen({ route: [part, sideId = ''] }: RouteProps): JSX.Element {
  const session = useSession();
  const side = part === 'hand' ? findSide(session.view, sideId) : undefined;
  const page = (title: string, parent: string, body: JSX.Element): JSX.Element => (
    <Page key={title} title={title} parent={session.path(parent)} aside={<ConnectionBadge />}>
      {body}
      <BottomBanners />
    </Page>
  );
  if (side)
    return page(
      `${side.name}'s support`,
      '',
      <Covered side={side}>{(hand) => <Hand side={side} hand={hand} />}</Covered>,
    );
  return part === 'cards'
    ? page('Support cards', 'support', <CardTable />)
    : page('Battlefield Support', 'options', <Overview />);
}
