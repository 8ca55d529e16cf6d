/** What pilots and formations ask on the Turn screen and in the lobby. */

import type { JSX } from 'preact';
import { bonusInForce } from '../../../../game/pilots/bonus.ts';
import { tacticianOf } from '../../../../game/pilots/initiative.ts';
import type { SideView } from '../../../../game/roster/view.ts';
import { type Lance, onTable, unitLabel } from '../../../../game/units/unit.ts';
import { Button } from '../../../kit/buttons/Button.tsx';
import { Fold } from '../../../kit/forms/picks.tsx';
import { Banner } from '../../../kit/layout/Banner.tsx';
import { useSession } from '../../../link/context.ts';
import { myPlayerIds } from '../../../link/mine.ts';
import { maySend } from '../../../link/rights.ts';
import type { Session } from '../../../link/session.ts';
import { bonusAsChosen, bonusSummary, LanceBonus } from './LanceBonus.tsx';

/** This device's lances that have a bonus. Reserves are among them only before play. */
function ownFormations(session: Session): { side: SideView; lance: Lance }[] {
  const { view } = session;
  const mine = myPlayerIds(session);
  return view.sides.flatMap((side) =>
    side.players
      .flatMap(({ id, force }) =>
        mine.includes(id) ? (view.phase === 'setup' ? force : onTable(force)) : [],
      )
      .flatMap((lance) => (bonusInForce(view, lance) ? { side, lance } : [])),
  );
}

function summaryOf(session: Session, lances: readonly { lance: Lance }[]): string {
  return lances
    .flatMap(({ lance }) => {
      const found = bonusAsChosen(session, lance);
      return found ? bonusSummary(lance, found) : [];
    })
    .join('; ');
}

/** Before play: a folded line for each formation, which says who holds its bonus unless the player says otherwise. */
export function StartingBonuses(): JSX.Element {
  const session = useSession();
  return (
    <>
      {ownFormations(session).map((place) => (
        <Fold key={place.lance.id} title={place.lance.name} note={summaryOf(session, [place])}>
          <LanceBonus {...place} />
        </Fold>
      ))}
    </>
  );
}

/** The bonuses that are handed out in every round. Left alone, last round's choice stands, so they are folded to a line. */
export function RoundBonuses(): JSX.Element | null {
  const session = useSession();
  const places = ownFormations(session).filter(({ lance }) =>
    bonusInForce(session.view, lance)?.grants.some(({ grant }) => grant.eachRound),
  );
  if (places.length === 0) return null;
  return (
    <Fold title="This round's bonuses" note={summaryOf(session, places)}>
      {places.map((place) => (
        <LanceBonus key={place.lance.id} roundOnly {...place} />
      ))}
    </Fold>
  );
}

/** Shown to a side that lost Initiative, until something moves. */
export function SecondChance(): JSX.Element {
  const session = useSession();
  const { view, who } = session;
  const mine = myPlayerIds(session);
  const offers = view.sides.flatMap((side) => {
    const isOwn =
      side.players.some(({ id }) => mine.includes(id)) &&
      maySend(who, 'rerollInitiative', { sideId: side.id });
    const tactician = isOwn && tacticianOf(view, side);
    return tactician ? { side, tactician } : [];
  });
  return (
    <>
      {offers.map(({ side, tactician }) => (
        <Banner
          key={side.id}
          text={`${side.name} lost Initiative, and ${unitLabel(tactician)} is a Tactical Genius.`}
        >
          <Button
            onClick={() => session.send({ type: 'rerollInitiative', round: view.round, sideId: side.id })}
          >
            Reroll
          </Button>
        </Banner>
      ))}
    </>
  );
}
