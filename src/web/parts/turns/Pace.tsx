import type { JSX } from 'preact';
import { count } from '../../../common/words.ts';
import { roundsThatFit } from '../../../game/clock/pace.ts';
import { formatDuration, formatTimeOfDay } from '../../kit/display/duration.ts';
import { useSession } from '../../link/context.ts';
import { tonight } from './closing.ts';

function outlook(fit: number | null, closing: string, isPast: boolean): string {
  if (isPast) return `It is past closing time, ${closing}`;
  if (fit === null) return `Closing at ${closing}`;
  if (fit < 0) return `This round may not finish by ${closing}`;
  return fit === 0
    ? `This is the last round that fits before ${closing}`
    : `${count(fit, 'more round')} ${fit === 1 ? 'fits' : 'fit'} before ${closing}`;
}

/** The average round, and how many more fit into the evening. */
export function Pace(): JSX.Element | null {
  const { view, elapsedMs, now } = useSession();
  const { averageRoundMs } = view.pace;
  const closingAt = tonight(view.settings.closingAt, now);
  if (averageRoundMs === null && closingAt === null) return null;
  const fit = closingAt === null ? null : roundsThatFit(view.pace, elapsedMs, closingAt - now);
  return (
    <p class="hint pace">
      {averageRoundMs !== null && <span>A round takes {formatDuration(averageRoundMs)} on average. </span>}
      {closingAt !== null && <b>{outlook(fit, formatTimeOfDay(closingAt), now > closingAt)}.</b>}
    </p>
  );
}
