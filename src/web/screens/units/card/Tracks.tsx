import type { JSX } from 'preact';
import type { Outlook } from '../../../../game/field/outlook.ts';
import { pipsOf, statusNow, TRACKS } from '../../../../game/units/status.ts';
import { tracksHeat } from '../../../../rules/card/card.ts';
import { shutdownHeat } from '../../../../rules/unit/heat.ts';
import { classes } from '../../../kit/classes.ts';
import { span } from '../../../kit/lists.ts';
import { Parts } from '../../../parts/dice/WorkingDisplay.tsx';
import type { UnitProps } from '../../../parts/units/UnitMarks.tsx';
import { heatLabel, TRACK_LABELS } from '../../../parts/units/wording.ts';
import { CriticalBoxes } from './CriticalBoxes.tsx';
import { MOST_PIPS, TappablePips } from './TappablePips.tsx';

/** Armor, structure, heat and critical hits. `forecast` adds what the End Phase would do to them. */
export function Tracks({ unit, rules, forecast }: UnitProps & { forecast?: Outlook }): JSX.Element {
  const { heat } = statusNow(unit, rules);
  const comingHeat = forecast?.heat.total ?? heat;
  return (
    <>
      <div class="unit-card-tracks">
        {TRACKS.map((track) => {
          const { printed, left } = pipsOf(unit, track);
          return (
            <p key={track}>
              <span class="eyebrow muted">{TRACK_LABELS[track]}</span>
              <TappablePips unit={unit} track={track} />
              {printed > 0 && printed <= MOST_PIPS && (
                <span class="figure" aria-hidden="true">
                  {left}
                  <span class="muted">/{printed}</span>
                </span>
              )}
            </p>
          );
        })}
        {tracksHeat(unit.card.type) && (
          <p>
            <span class="eyebrow muted">Heat</span>
            <span class="unit-heat" role="img" aria-label={`Heat ${heat}`}>
              {span(0, shutdownHeat(unit)).map((level) => (
                <b
                  key={level}
                  class={classes(
                    level === heat ? 'now' : level === comingHeat && 'pending',
                    level > 0 && 'hot',
                  )}
                >
                  {heatLabel(level, unit)}
                </b>
              ))}
            </span>
          </p>
        )}
      </div>
      <CriticalBoxes unit={unit} rules={rules} />
      {forecast && forecast.changes.length > 0 && (
        <section class="unit-pending" aria-label="Pending">
          <h3 class="eyebrow">Pending, if the round ended now</h3>
          <p>{forecast.changes.join(' · ')}</p>
          {comingHeat !== heat && <Parts parts={forecast.heat.parts} />}
        </section>
      )}
    </>
  );
}
