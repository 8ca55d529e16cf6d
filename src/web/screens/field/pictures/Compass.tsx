import type { JSX } from 'preact';
import { bearingOf, WIND_DIRECTIONS, type Wind } from '../../../../rules/fire/weather.ts';
import { windText } from '../../../parts/field/wording.ts';
import { WIND_ARROW } from '../../../parts/sketch/marks.tsx';

/** The arrow points where the wind blows to. */
export function Compass({ wind }: { wind: Wind }): JSX.Element {
  return (
    <svg class="compass" viewBox="-50 -54 100 100" role="img" aria-label={`Wind: ${windText(wind)}`}>
      <circle class="compass-dial" r="38" />
      {WIND_DIRECTIONS.map((direction) => (
        <path key={direction} class="drawn-rule" d="M0-38v6" transform={`rotate(${bearingOf(direction)})`} />
      ))}
      <text y="-41" font-size="15" text-anchor="middle">
        N
      </text>
      {wind.force > 0 && (
        <path
          class="compass-arrow"
          d={WIND_ARROW}
          transform={`rotate(${bearingOf(wind.direction)}) scale(32)`}
        />
      )}
      <circle class="compass-dial" r="11" />
      <text y="6" font-size="17" text-anchor="middle">
        {wind.force}
      </text>
    </svg>
  );
}
