import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { deploys } from '../../../game/turns/queries.ts';
import { Button, type ButtonProps } from '../../kit/buttons/Button.tsx';
import { useHeld } from '../../kit/buttons/useHeld.ts';
import { lazy } from '../../kit/layout/lazy.tsx';
import { useSession } from '../../link/context.ts';
import { isOnlyDevice } from '../../link/mine.ts';
import { isPassedAround } from '../../link/passedAround.ts';
import { navigate } from '../../platform/router.ts';

const FirstToPlace = lazy(async () => (await import('./FirstToPlace.tsx')).FirstToPlace, { quiet: true });

/** While nobody has joined, it also offers a game in which this device is passed around. */
export function StartBattle({ kind }: Pick<ButtonProps, 'kind'>): JSX.Element {
  const session = useSession();
  const held = useHeld('start');
  const { view } = session;
  const [picked, pick] = useState<string[]>([]);
  const order = [...new Set([...picked, ...view.order])].filter((sideId) => view.order.includes(sideId));
  const deploying = deploys(view.settings, view.scenario?.plan);
  const start = async (): Promise<void> => {
    if (await session.send({ type: 'startGame', ...(deploying && { order }) })) navigate(session.path());
  };
  const startAlone = async (): Promise<void> => {
    if (await session.send({ type: 'setReminders', minutes: [] })) await start();
  };
  return (
    <>
      {deploying && <FirstToPlace order={order} onChange={pick} />}
      <Button kind={kind} held={held} onClick={start}>
        Start the battle
      </Button>
      {isOnlyDevice(session) && !isPassedAround(session) && (
        <Button held={held} onClick={startAlone}>
          Start on this device alone, without reminders
        </Button>
      )}
    </>
  );
}
