import type { ComponentChildren, JSX } from 'preact';
import { count, figure } from '../../../common/words.ts';
import type { Breach, FormatCheck } from '../../../rules/format/check.ts';
import type { ForceFormat } from '../../../rules/format/format.ts';
import { classes } from '../../kit/classes.ts';
import { breachSentence } from './wording.ts';
import './format.css';

interface PointsBarProps {
  check: FormatCheck;
  label: ComponentChildren;
}

/** "297 / 300", over a bar that fills. Without a points limit it is the total alone. */
export function PointsBar({ check: { points, limit, breaches }, label }: PointsBarProps): JSX.Element {
  return (
    <div class={classes('format-bar', breaches.length > 0 && 'broken')}>
      <p class="row" role="status">
        <span class="grow one-line">{label}</span>{' '}
        <span class="figure">
          {limit === undefined ? `${figure(points)} PV` : `${figure(points)} / ${figure(limit)}`}
        </span>
      </p>
      {limit !== undefined && (
        <span class="format-track" style={{ '--filled': `${Math.min(100, (100 * points) / limit)}%` }} />
      )}
    </div>
  );
}

export function Breaches({ breaches }: { breaches: readonly Breach[] }): JSX.Element | null {
  if (breaches.length === 0) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: A long list scrolls in a sheet, and a keyboard must reach it.
    <ul class="format-breaches" aria-label="Broken rules" tabIndex={0}>
      {breaches.map(breachSentence).map((sentence) => (
        <li key={sentence}>{sentence}</li>
      ))}
    </ul>
  );
}

/** The rules that cards cannot decide, which are left to the players. */
export function Unchecked({ format: { unchecked = [] } }: { format: ForceFormat }): JSX.Element | null {
  if (unchecked.length === 0) return null;
  return (
    <details class="format-unchecked">
      <summary>Not checked: {count(unchecked.length, 'rule')}</summary>
      <ul class="bullets hint">
        {unchecked.map((rule) => (
          <li key={rule} dir="auto">
            {rule}
          </li>
        ))}
      </ul>
    </details>
  );
}
