/** The state of the connection, and the taps that have not got through it. */

import type { JSX } from 'preact';
import { count } from '../../../common/words.ts';
import { Button } from '../../kit/buttons/Button.tsx';
import { useHeld } from '../../kit/buttons/useHeld.ts';
import { Banner } from '../../kit/layout/Banner.tsx';
import { confirm } from '../../kit/overlays/confirm.tsx';
import { useSession } from '../../link/context.ts';
import { SLOW_MS } from '../../link/session.ts';
import { namesOfTaps } from './tapNames.ts';

/** A banner takes room from the game, so while the connection stands it waits much longer than the badge. */
const STUCK_MS = 10_000;

function useUnansweredFor(ms: number): boolean {
  const [oldest] = useSession().outbox.commands;
  return !useHeld(JSON.stringify(oldest) ?? '', ms) && oldest !== undefined;
}

export function ConnectionBadge(): JSX.Element {
  const { status, onDevice } = useSession();
  const [waiting, settled] = onDevice ? ['Saving…', 'Saved'] : ['Sending…', 'Live'];
  const live = useUnansweredFor(SLOW_MS) ? waiting : settled;
  return (
    <span class={status === 'live' ? 'connection' : 'connection lost'} role="status">
      {status === 'live' ? live : 'Offline'}
    </span>
  );
}

/** Why the server turned this phone away, if it said. */
function Reason(): JSX.Element | null {
  const { trouble } = useSession();
  return trouble ? <span class="hint"> {trouble}</span> : null;
}

export function ConnectionBanner(): JSX.Element | null {
  const { status, outbox, view } = useSession();
  const { commands } = outbox;
  const stuck = useUnansweredFor(STUCK_MS);
  if (status === 'live' && !stuck) return null;
  if (commands.length === 0)
    return (
      <Banner
        bad
        text={
          <>
            Offline: this may be out of date. Reconnecting…
            <Reason />
          </>
        }
      />
    );
  // The button comes up unasked, perhaps under a finger.
  const discard = async (): Promise<void> => {
    const detail =
      'Otherwise it is sent as soon as the connection is back. One that was on its way when the connection went may have arrived: the log will show.';
    if (await confirm({ title: 'Discard what is not sent yet?', detail, action: 'Discard it' }))
      outbox.discard();
  };
  const text = (
    <>
      {status !== 'live' && 'Offline: '}
      {count(commands.length, 'action')} not sent yet.
      <span class="hint tap-names">{namesOfTaps(view, commands)}</span>
      <Reason />
    </>
  );
  return (
    <Banner bad text={text}>
      <Button onClick={discard}>Discard</Button>
    </Banner>
  );
}

/** For a sheet, which hides the badge and the banner. */
export function UnsentNote(): JSX.Element | null {
  const { status, outbox, view } = useSession();
  const { commands } = outbox;
  const slow = useUnansweredFor(SLOW_MS);
  if (status === 'live' && !slow) return null;
  const text =
    commands.length > 0 ? `Still to be sent: ${namesOfTaps(view, commands)}` : 'No connection. Reconnecting…';
  return (
    <Banner
      bad
      text={
        <>
          {text}
          <Reason />
        </>
      }
    />
  );
}
