import type { JSX } from 'preact';
import { ARCS, type Arc } from '../../../rules/movement/arcs.ts';

const REACH = 46;
const BASE = 20;
/** A hex base faces across a flat side, so its corners lie 30° off the facing. */
const CORNERS = [30, 90, 150, 210, 270, 330];

function at(degrees: number, radius: number): string {
  const radians = (degrees * Math.PI) / 180;
  return `${(radius * Math.sin(radians)).toFixed(1)} ${(-radius * Math.cos(radians)).toFixed(1)}`;
}

function ArcDrawing({ arc }: { arc: Arc }): JSX.Element {
  const { label, centre, width } = ARCS.rows[arc];
  const [from, to] = [centre - width / 2, centre + width / 2];
  const sweep = (end: number): string => `A${REACH} ${REACH} 0 0 1 ${at(end, REACH)}`;
  const rim = `M${at(from, REACH)}${sweep(centre)}${sweep(to)}`;
  const incoming = arc === 'rearHit';
  return (
    <figure class={incoming ? 'incoming' : undefined}>
      <svg viewBox="-50 -50 100 100" role="img" aria-label={`${label}: an arc of ${width}°`}>
        <circle class="horizon" r={REACH} />
        <path class="arc" d={width < 360 ? `${rim}L0 0z` : rim} />
        <path class="base" d={`M${CORNERS.map((corner) => at(corner, BASE)).join('L')}z`} />
        <path class="facing" d="M0-12l8 14l-8-4l-8 4z" />
        {incoming && <path class="hexside" d={`M${at(from, BASE)}L${at(to, BASE)}`} />}
        {incoming && <path class="shot" d="M0 44V24m-5 7l5-7l5 7" />}
      </svg>
      <figcaption>
        {label} <span class="muted">{width}°</span>
      </figcaption>
    </figure>
  );
}

/** Each arc around a hex base, seen from above. The arrowhead is the unit's facing. */
export function ArcsFigure(): JSX.Element {
  return (
    <div class="arcs-figure">
      {(Object.keys(ARCS.rows) as Arc[]).map((arc) => (
        <ArcDrawing key={arc} arc={arc} />
      ))}
    </div>
  );
}
