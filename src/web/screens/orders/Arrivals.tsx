import type { JSX } from 'preact';
import { arrivalsIn } from '../../../game/arrivals/queries.ts';
import { lanceCount } from '../../../game/engine/lookup.ts';
import type { PlayerView } from '../../../game/roster/view.ts';
import { keepsPaper } from '../../../game/units/cardsOrPaper.ts';
import { Button, LinkButton } from '../../kit/buttons/Button.tsx';
import { TwoLines } from '../../kit/display/TwoLines.tsx';
import { useSession } from '../../link/context.ts';
import { myPlayerIds } from '../../link/mine.ts';
import { maySend } from '../../link/rights.ts';
import { announcementsOf } from './wording.ts';

const UNITS_IN_A_LANCE = 4;

function BringOn({ player }: { player: PlayerView }): JSX.Element {
  const session = useSession();
  const { view, outbox } = session;
  const { round } = view;
  const playerId = player.id;
  const unsent = outbox.pending('addArrival').findLast((sent) => sent.playerId === playerId);
  const had = unsent ? (unsent.had ?? 0) + unsent.lances : (view.arrived?.[playerId] ?? 0);
  const amounts = view.settings.moveBy === 'lance' ? [1] : [UNITS_IN_A_LANCE, 1];
  const reserves = player.force.filter(({ reserve }) => reserve);
  return (
    <div class="row wrap">
      <TwoLines
        title={<bdi>{player.name}</bdi>}
        hint={had > 0 ? `${lanceCount(view, had)} added` : undefined}
      />
      {reserves.map(({ id: lanceId, name }) => (
        <Button key={lanceId} onClick={() => session.send({ type: 'editLance', lanceId, reserve: false })}>
          Bring on <bdi>{name}</bdi>
        </Button>
      ))}
      {keepsPaper(player)
        ? amounts.map((lances) => (
            <Button
              key={lances}
              icon="plus"
              label={`Add ${lanceCount(view, lances)} for ${player.name}`}
              onClick={() => session.send({ type: 'addArrival', round, playerId, lances, had })}
            >
              Add {lanceCount(view, lances)}
            </Button>
          ))
        : reserves.length === 0 && <LinkButton href={session.path('units/bring')}>Bring cards</LinkButton>}
    </div>
  );
}

/** What comes on in this round. Everyone reads the same, and a reserve is offered only on a device that sees it. */
export function Arrivals(): JSX.Element | null {
  const session = useSession();
  const { view, who, seating } = session;
  const sideIds = arrivalsIn(view, view.scenario?.plan, view.round).map(({ sideId }) => sideId);
  if (sideIds.length === 0) return null;
  const mine = myPlayerIds(session);
  const players = view.sides
    .filter(({ id }) => sideIds.includes(id) && maySend(who, 'addArrival', { sideId: id }))
    .flatMap(({ id: sideId, players }) =>
      players.filter(
        ({ id }) =>
          mine.includes(id) || (!seating.takenIds.includes(id) && (who.host || who.sideIds.includes(sideId))),
      ),
    );
  return (
    <section class="panel stack tight" aria-label="Arrivals">
      {announcementsOf(view).map((text, index) => (
        <p key={index} role="status">
          <b>{text}</b>
        </p>
      ))}
      {players.map((player) => (
        <BringOn key={player.id} player={player} />
      ))}
    </section>
  );
}
