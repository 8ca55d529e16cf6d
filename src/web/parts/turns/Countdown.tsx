import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { minutesToMs } from '../../../game/clock/time.ts';
import { activityOf } from '../../../game/engine/phases.ts';
import type { TurnView } from '../../../game/turns/view.ts';
import type { View } from '../../../game/view.ts';
import { formatDuration } from '../../kit/display/duration.ts';
import { toast } from '../../kit/overlays/toast.tsx';
import { useSession } from '../../link/context.ts';
import { myPlayerIds } from '../../link/mine.ts';
import { alarm } from '../alerts/sound.ts';

/** What is left of the soft limit on a turn's playing time. Null when there is none, or the turn has not started. */
function timeLeftMs({ settings }: View, { startedAtMs }: TurnView, elapsedMs: number): number | null {
  if (settings.turnLimitMinutes === null || startedAtMs === null) return null;
  return minutesToMs(settings.turnLimitMinutes) - (elapsedMs - startedAtMs);
}

/** A turn's clock: how long it has waited or been played, or the countdown of the soft limit. */
export function TurnTimer({ turn }: { turn: TurnView }): JSX.Element {
  const { view, elapsedMs } = useSession();
  const leftMs = timeLeftMs(view, turn, elapsedMs);
  let text = formatDuration(elapsedMs - (turn.startedAtMs ?? turn.calledAtMs));
  if (leftMs !== null)
    text = leftMs > 0 ? `${formatDuration(leftMs + 999)} left` : `${formatDuration(-leftMs)} over`;
  return (
    <span class="figure" role="timer">
      {text}
    </span>
  );
}

/** Nudges this device once when one of its turns runs over the limit, whatever screen it is on. */
export function OvertimeNudge(): null {
  const session = useSession();
  const { view, elapsedMs } = session;
  const nudged = useMemo(() => new Set<string>(), []);
  const mine = session.status === 'live' ? myPlayerIds(session) : [];
  const over = view.turns.find(
    (turn) =>
      mine.includes(turn.playerId) && !nudged.has(turn.id) && (timeLeftMs(view, turn, elapsedMs) ?? 1) <= 0,
  );
  useEffect(() => {
    if (!over) return;
    nudged.add(over.id);
    alarm(1);
    toast('Time is up. Finish your turn as soon as you can.');
  }, [over, nudged]);
  return null;
}

/** "waiting 1:12" or "moving 0:30". */
export function TurnClock({ turn }: { turn: TurnView }): JSX.Element {
  const { view } = useSession();
  return (
    <>
      {turn.started ? activityOf(view) : 'waiting'} <TurnTimer turn={turn} />
    </>
  );
}
