import type { JSX } from 'preact';
import { useEffect, useId, useState } from 'preact/hooks';
import type { TurnView } from '../../../game/turns/view.ts';
import { Button } from '../../kit/buttons/Button.tsx';
import { useHeld } from '../../kit/buttons/useHeld.ts';
import { useModal } from '../../kit/overlays/Sheet.tsx';
import { useSession } from '../../link/context.ts';
import { myPlayerIds, stageOf } from '../../link/mine.ts';
import { isPassedAround } from '../../link/passedAround.ts';
import { highestLevel, remindedAtMs } from '../../parts/alerts/calls.ts';
import { useCallouts, useLockedPhoneAlerts } from '../../parts/alerts/lockedPhone.ts';
import { alarm } from '../../parts/alerts/sound.ts';
import { Timer } from '../../parts/turns/Timer.tsx';
import { nameOf, SHOUT, taskOf } from '../../parts/wording.ts';
import { useTitle } from '../../platform/title.ts';
import './alerts.css';

const TITLE_FLASH_MS = 1000;

function useTabTitle(level: number | undefined): void {
  const [blink, setBlink] = useState(false);
  useEffect(() => {
    setBlink(false);
    if (!level || matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    const timer = setInterval(() => setBlink((was) => !was), TITLE_FLASH_MS);
    return () => clearInterval(timer);
  }, [level]);
  useTitle('call', level === undefined ? undefined : 'Your turn');
  useTitle('shout', level && !blink ? SHOUT : undefined);
}

function Reminder({
  turn,
  level,
  onDismiss,
}: {
  turn: TurnView;
  level: number;
  onDismiss: () => void;
}): JSX.Element {
  const session = useSession();
  const ref = useModal();
  const taskId = useId();
  const held = useHeld(turn.id);
  return (
    <dialog
      ref={ref}
      class="reminder"
      data-level={level}
      aria-label="Take your turn"
      aria-describedby={taskId}
      onClose={onDismiss}
    >
      <p class="eyebrow">
        Reminder {level} · waiting <Timer sinceMs={turn.calledAtMs} />
      </p>
      <div class="stack">
        <h1>{SHOUT}</h1>
        <p id={taskId} class="reminder-task">
          <bdi>{nameOf(session.view, turn.playerId)}</bdi>
          <br />
          {taskOf(session.view, turn)}
        </p>
      </div>
      <div class="stack">
        <Button
          kind="primary"
          held={held}
          onClick={() => void session.send({ type: 'startTurn', turnId: turn.id })}
        >
          Starting my turn
        </Button>
        <Button kind="quiet" held={held} onClick={onDismiss}>
          Not yet
        </Button>
      </div>
    </dialog>
  );
}

/** Calls this device's players to their turns, whatever screen it is on. */
export function TurnAlerts(): JSX.Element | null {
  const session = useSession();
  // When Not yet was last tapped, in game time. Reminder numbers would not do, since the times can change.
  const [dismissedAtMs, setDismissedAtMs] = useState(-1);
  const mine = isPassedAround(session) ? [] : myPlayerIds(session);
  const callouts = useCallouts(
    session,
    ({ playerId, turn }) => mine.includes(playerId) && (!turn || stageOf(session, turn) === 'waiting'),
    (due) => alarm(highestLevel(due)),
  );
  useLockedPhoneAlerts(session, callouts);
  const waits = callouts.filter(({ turn }) => turn);
  useTabTitle(waits.length > 0 ? highestLevel(waits) : undefined);

  const shown = waits.find((wait) => wait.level > 0 && remindedAtMs(wait) > dismissedAtMs);
  if (!shown?.turn) return null;
  return (
    <Reminder turn={shown.turn} level={shown.level} onDismiss={() => setDismissedAtMs(session.elapsedMs)} />
  );
}
