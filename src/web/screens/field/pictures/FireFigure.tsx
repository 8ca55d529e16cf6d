import type { JSX } from 'preact';
import type { Flames } from '../../../../game/field/field.ts';
import { MARKER_INCHES } from '../../../../rules/fire/smoke.ts';
import { bearingOf, downwindOf, WIND, type Wind } from '../../../../rules/fire/weather.ts';
import { FireMarks, gridPath, RADIUS, WIND_ARROW } from '../../../parts/sketch/marks.tsx';

/** One fire to scale, on squares of 2": its marker, its smoke, and how far it can jump. */
export function FireFigure({ fire, wind }: { fire: Flames; wind: Wind }): JSX.Element {
  const jump = fire.outRound === null ? (WIND.rows[wind.force].jumpInches ?? 0) : 0;
  const trail = fire.smoke?.trailInches ?? 0;
  const reach = RADIUS + Math.max(jump, trail);
  const side = MARKER_INCHES * Math.max(5, Math.ceil(reach) + 1);
  const centre = downwindOf({ x: 0, y: 0 }, wind.direction, (reach - RADIUS) / 3);
  const [left, top] = [centre.x - side / 2, -centre.y - side / 2];
  const unit = side / 10;
  const described = [
    `A ${MARKER_INCHES}" marker`,
    trail > 0 && `smoke ${trail}" ${wind.direction}`,
    jump > 0 && `may spread ${jump}" ${wind.direction}`,
  ];
  return (
    <svg
      class="drawn fire-figure"
      viewBox={`${left} ${top} ${side} ${side}`}
      role="img"
      aria-label={described.filter(Boolean).join(', ')}
    >
      <path class="drawn-grid" d={gridPath(left, top, side, side, MARKER_INCHES)} />
      <FireMarks fire={fire} wind={wind} />
      {wind.force > 0 && (
        <path
          class="drawn-wind"
          d={WIND_ARROW}
          transform={`translate(${left + side - unit} ${top + side - unit}) rotate(${bearingOf(wind.direction)}) scale(${0.75 * unit})`}
        />
      )}
      <path class="drawn-rule" d={`M${left} ${top + side - 0.15 * unit}h${MARKER_INCHES}`} />
      <text x={left + 0.2 * unit} y={top + side - 0.5 * unit} font-size={1.15 * unit}>
        {MARKER_INCHES}"
      </text>
    </svg>
  );
}
