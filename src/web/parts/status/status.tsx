/** What a player must know whatever they are looking at. */

import type { JSX } from 'preact';
import { mayPlay } from '../../../game/engine/rights.ts';
import { Button, LinkButton } from '../../kit/buttons/Button.tsx';
import { Banner } from '../../kit/layout/Banner.tsx';
import { useSession } from '../../link/context.ts';
import { myPlayerIds } from '../../link/mine.ts';
import { isPassedAround } from '../../link/passedAround.ts';
import { dialogs } from '../../platform/router.ts';
import { AlertTrouble } from '../alerts/notices.tsx';
import { HostingBanners, ServerLost, useIsCopyOffered } from '../hosting/entry.tsx';
import { nameOf, taskOf } from '../wording.ts';
import { ConnectionBanner, UnsentNote } from './connection.tsx';
import { Refusals } from './Refusals.tsx';
import { SeatRequests } from './SeatRequests.tsx';
import { UndoneNews } from './UndoneNews.tsx';

export { ConnectionBadge } from './connection.tsx';

/** What a sheet shows of the banners that it hides. */
export function BannersInSheet(): JSX.Element {
  return (
    <>
      <UnsentNote />
      <Refusals />
    </>
  );
}

/** `turnOnShow` leaves out what the Turn tab says by itself. */
export function Banners({ turnOnShow = false }: { turnOnShow?: boolean }): JSX.Element {
  const session = useSession();
  const { view, who } = session;
  const mine = myPlayerIds(session);
  const myTurn = view.turns.find(({ playerId }) => mine.includes(playerId));
  const isLost = useIsCopyOffered();
  return (
    <>
      {session.outdated && (
        <Banner text="Lancecall has been updated.">
          <Button onClick={() => location.reload()}>Reload</Button>
        </Banner>
      )}
      <HostingBanners />
      {isLost ? <ServerLost /> : <ConnectionBanner />}
      {dialogs.value.length === 0 && <Refusals />}
      <UndoneNews />
      <SeatRequests />
      <AlertTrouble />
      {session.paused && (
        <Banner text={<strong>Paused. Clocks and reminders are stopped.</strong>}>
          {mayPlay(who) && (
            <Button icon="play" onClick={() => session.send({ type: 'resume' })}>
              Resume
            </Button>
          )}
        </Banner>
      )}
      {myTurn && !turnOnShow && !isLost && !isPassedAround(session) && (
        <Banner
          text={
            <strong>
              {mine.length > 1 ? `${nameOf(view, myTurn.playerId)}'s` : 'Your'} turn: {taskOf(view, myTurn)}
            </strong>
          }
        >
          <LinkButton href={session.path()}>Go to turn</LinkButton>
        </Banner>
      )}
    </>
  );
}

/** Banners come unasked. At the foot of the screen they are always in sight, and move no button under a finger. */
export function BottomBanners({ turnOnShow }: { turnOnShow?: boolean }): JSX.Element {
  return (
    <div class="bottom-banners">
      <Banners turnOnShow={turnOnShow} />
    </div>
  );
}
