import type { JSX } from 'preact';
import { roundsThatFit } from '../../../game/clock/pace.ts';
import { formatDuration } from '../../kit/display/duration.ts';
import { useSession } from '../../link/context.ts';
import { outlook, tonight } from './closing.ts';

/** The average round, and how many more fit into the evening. */
export function Pace(): JSX.Element | null {
  const { view, elapsedMs, now } = useSession();
  const { averageRoundMs } = view.pace;
  const closingAt = tonight(view.settings.closingAt, now);
  if (averageRoundMs === null && closingAt === null) return null;
  const fit = closingAt === null ? null : roundsThatFit(view.pace, elapsedMs, closingAt - now);
  const { roundLimit } = view.settings;
  // A table that has played on past its limit has none any more.
  const left = roundLimit !== null && roundLimit >= view.round ? roundLimit - view.round : null;
  return (
    <p class="hint pace">
      {averageRoundMs !== null && <span>A round takes {formatDuration(averageRoundMs)} on average. </span>}
      {closingAt !== null && <b>{outlook({ closingAt, now, fit, left })}.</b>}
    </p>
  );
}
