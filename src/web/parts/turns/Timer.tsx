import type { JSX } from 'preact';
import { formatDuration } from '../../kit/display/duration.ts';
import { useSession } from '../../link/context.ts';

/** Game time since a moment. It is the only part of a screen that redraws as time passes. */
export function Timer({ sinceMs }: { sinceMs: number }): JSX.Element {
  return (
    <span class="figure" role="timer">
      {formatDuration(useSession().elapsedMs - sinceMs)}
    </span>
  );
}
