/** What is drawn of a fire. One unit is an inch, and the fire stands at the origin with north up. */
import type { JSX } from 'preact';
import type { Flames } from '../../../game/field/field.ts';
import { MARKER_INCHES } from '../../../rules/fire/smoke.ts';
import { bearingOf, SPREAD_ARC_DEGREES, WIND, type Wind } from '../../../rules/fire/weather.ts';
import './pictures.css';

export const RADIUS = MARKER_INCHES / 2;

const FLAME =
  'M0-.75C.15-.35.5-.2.5.2A.5.5 0 0 1-.5.2C-.5 0-.4-.15-.27-.28-.22-.1-.15-.08-.1-.05-.17-.3-.12-.55 0-.75z';

function arcPath(reach: number): string {
  const half = (SPREAD_ARC_DEGREES * Math.PI) / 360;
  const [x, y] = [reach * Math.sin(half), -reach * Math.cos(half)];
  return `M0 0L${-x} ${y}A${reach} ${reach} 0 0 1 ${x} ${y}z`;
}

export function FireMarks({ fire, wind }: { fire: Flames; wind: Wind }): JSX.Element {
  const { jumpInches } = WIND.rows[wind.force];
  const burning = fire.outRound === null;
  return (
    <>
      <g transform={`rotate(${bearingOf(wind.direction)})`}>
        {burning && jumpInches !== null && <path class="drawn-arc" d={arcPath(RADIUS + jumpInches)} />}
        {fire.smoke && (
          <path
            class={`drawn-trail ${fire.smoke.density}`}
            stroke-width={MARKER_INCHES}
            d={`M0 0V${-fire.smoke.trailInches}`}
          />
        )}
      </g>
      {burning && (
        <>
          <circle class="drawn-fire" r={RADIUS} />
          <path class="drawn-flame" d={FLAME} />
        </>
      )}
    </>
  );
}

/** Lines `step` apart, over a box. */
export function gridPath(left: number, top: number, width: number, height: number, step: number): string {
  const lines = (length: number, line: (offset: number) => string): string =>
    Array.from({ length: Math.ceil(length / step) - 1 }, (_, index) => line((index + 1) * step)).join('');
  return (
    lines(width, (x) => `M${left + x} ${top}v${height}`) +
    lines(height, (y) => `M${left} ${top + y}h${width}`)
  );
}

/** Points north until it is turned. It is one unit long each way from the origin. */
export const WIND_ARROW = 'M0-1L.55-.1H.2V1H-.2V-.1H-.55z';
