import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { NOT_INSIDER } from '../../../game/engine/rights.ts';
import type { SideView } from '../../../game/roster/view.ts';
import type { HeldCard } from '../../../game/support/support.ts';
import { Button } from '../../kit/buttons/Button.tsx';
import { Banner } from '../../kit/layout/Banner.tsx';
import { useSession } from '../../link/context.ts';
import { ShowAll } from '../roster/ShowAll.tsx';
import { handOf } from './hands.ts';

/** Draws a side's hand for those who may see it. On a device that is passed around, it stays covered until it is asked for. */
export function Covered({
  side,
  children,
}: {
  side: SideView;
  children: (hand: HeldCard[]) => JSX.Element;
}): JSX.Element {
  const session = useSession();
  const [shownId, setShownId] = useState<string>();
  const hand = handOf(session, side.id);
  if (!hand)
    return (
      <>
        <Banner
          text={
            session.who.host
              ? `You play on another side, so ${side.name}'s cards are hidden from you.`
              : NOT_INSIDER.message
          }
        />
        <ShowAll />
      </>
    );
  if ((!session.folded && session.who.playerIds.length > 0) || shownId === side.id) return children(hand);
  return (
    <>
      <p>
        Hand this device to <bdi>{side.name}</bdi>. The other sides look away.
      </p>
      <Button kind="primary" icon="secret" onClick={() => setShownId(side.id)}>
        Show {side.name}'s cards
      </Button>
    </>
  );
}
