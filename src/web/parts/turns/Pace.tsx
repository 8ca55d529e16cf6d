import type { JSX } from 'preact';
import { formatDuration } from '../../kit/display/duration.ts';
import { lazy } from '../../kit/layout/lazy.tsx';
import { useSession } from '../../link/context.ts';

const ClosingOutlook = lazy(async () => (await import('./ClosingOutlook.tsx')).ClosingOutlook, {
  quiet: true,
});

/** The average round, and how many more fit into the evening. */
export function Pace(): JSX.Element | null {
  const { pace, settings } = useSession().view;
  const { averageRoundMs } = pace;
  if (averageRoundMs === null && settings.closingAt === null) return null;
  return (
    <p class="hint pace">
      {averageRoundMs !== null && <span>A round takes {formatDuration(averageRoundMs)} on average. </span>}
      {settings.closingAt !== null && <ClosingOutlook />}
    </p>
  );
}
