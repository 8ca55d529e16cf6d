import type { JSX } from 'preact';
import { Button, type ButtonProps } from '../../kit/buttons/Button.tsx';
import { useHeld } from '../../kit/buttons/useHeld.ts';
import { useSession } from '../../link/context.ts';
import { isOnlyDevice } from '../../link/mine.ts';
import { navigate } from '../../platform/router.ts';

/** While nobody has joined, it also offers a game in which this device is passed around. */
export function StartBattle({ kind }: Pick<ButtonProps, 'kind'>): JSX.Element {
  const session = useSession();
  const held = useHeld('start');
  const start = async (): Promise<void> => {
    if (await session.send({ type: 'startGame' })) navigate(session.path());
  };
  const startAlone = async (): Promise<void> => {
    if (await session.send({ type: 'setReminders', minutes: [] })) await start();
  };
  return (
    <>
      <Button kind={kind} held={held} onClick={start}>
        Start the battle
      </Button>
      {isOnlyDevice(session) && session.view.reminderMinutes.length > 0 && (
        <Button held={held} onClick={startAlone}>
          Start on this device alone, without reminders
        </Button>
      )}
    </>
  );
}
