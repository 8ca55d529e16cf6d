import type { JSX } from 'preact';
import { useSession } from '../../../link/context.ts';
import { Briefing } from '../brief/Briefing.tsx';
import { briefOfGame } from '../brief/brief.ts';
import { SecretOrders } from './SecretOrders.tsx';
import { mySideIds } from './selectors.ts';

/** The briefing, with the orders of the sides that this device plays for. */
export function GameBriefing(): JSX.Element {
  const session = useSession();
  const { view } = session;
  const mine = mySideIds(session);
  const readers = view.sides.flatMap(({ id }, index) => (mine.includes(id) ? index : []));
  return (
    <Briefing brief={briefOfGame(view)} readers={readers}>
      <SecretOrders />
    </Briefing>
  );
}
