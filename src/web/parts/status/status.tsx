/** What a player must know whatever they are looking at. */

import type { JSX } from 'preact';
import { count } from '../../../common/words.ts';
import { mayPlay } from '../../../game/engine/rights.ts';
import { Button, LinkButton } from '../../kit/buttons/Button.tsx';
import { useHeld } from '../../kit/buttons/useHeld.ts';
import { Banner } from '../../kit/layout/Banner.tsx';
import { confirm } from '../../kit/overlays/confirm.tsx';
import { useSession } from '../../link/context.ts';
import { isPassedAround, myPlayerIds } from '../../link/mine.ts';
import { AlertTrouble } from '../alerts/notices.tsx';
import { nameOf, taskOf } from '../wording.ts';
import { SeatRequests } from './SeatRequests.tsx';

/** A command that has taken this long is worth a word. */
const SLOW_MS = 1500;
/** A banner takes room from the game, so while the connection stands it waits much longer. */
const STUCK_MS = 10_000;

function useUnansweredFor(ms: number): boolean {
  const [oldest] = useSession().outbox.commands;
  return !useHeld(JSON.stringify(oldest) ?? '', ms) && oldest !== undefined;
}

export function ConnectionBadge(): JSX.Element {
  const { status } = useSession();
  const live = useUnansweredFor(SLOW_MS) ? 'Sending…' : 'Live';
  return (
    <span class={status === 'live' ? 'connection' : 'connection lost'} role="status">
      {status === 'live' ? live : 'Offline'}
    </span>
  );
}

function ConnectionBanner(): JSX.Element | null {
  const { status, outbox } = useSession();
  const unsent = outbox.commands.length;
  const stuck = useUnansweredFor(STUCK_MS);
  if (status === 'live' && !stuck) return null;
  const news =
    unsent > 0 ? `${count(unsent, 'action')} not sent yet.` : 'this may be out of date. Reconnecting…';
  // The button comes up unasked, perhaps under a finger.
  const discard = async (): Promise<void> => {
    const detail = 'Otherwise it is sent as soon as the connection is back.';
    if (await confirm({ title: 'Discard what is not sent yet?', detail, action: 'Discard it' }))
      outbox.discard();
  };
  return (
    <Banner bad text={status === 'live' ? news : `Offline: ${news}`}>
      {unsent > 0 && <Button onClick={discard}>Discard</Button>}
    </Banner>
  );
}

/** `turnOnShow` leaves out what the Turn tab says by itself. */
export function Banners({ turnOnShow = false }: { turnOnShow?: boolean }): JSX.Element {
  const session = useSession();
  const { view, who } = session;
  const mine = myPlayerIds(session);
  const myTurn = view.turns.find(({ playerId }) => mine.includes(playerId));
  return (
    <>
      {session.outdated && (
        <Banner text="Lancecall has been updated.">
          <Button onClick={() => location.reload()}>Reload</Button>
        </Banner>
      )}
      <ConnectionBanner />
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
      {myTurn && !turnOnShow && !isPassedAround(session) && (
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
