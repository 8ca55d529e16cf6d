import type { JSX } from 'preact';
import { roundsThatFit } from '../../../game/clock/pace.ts';
import { useSession } from '../../link/context.ts';
import { outlook, tonight } from './closing.ts';

/** How many more rounds fit into the evening. */
export function ClosingOutlook(): JSX.Element | null {
  const { view, elapsedMs, now } = useSession();
  const closingAt = tonight(view.settings.closingAt, now);
  if (closingAt === null) return null;
  const fit = roundsThatFit(view.pace, elapsedMs, closingAt - now);
  const { roundLimit } = view.settings;
  // A table that has played on past its limit has none any more.
  const left = roundLimit !== null && roundLimit >= view.round ? roundLimit - view.round : null;
  return <b>{outlook({ closingAt, now, fit, left })}.</b>;
}
