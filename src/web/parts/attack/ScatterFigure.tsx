import type { JSX } from 'preact';
import { DEGREES_A_DIRECTION, describeScatter, type Scatter } from '../../../rules/area/scatter.ts';
import { span } from '../../kit/lists.ts';
import './scatter.css';

const DIRECTIONS = span(1, 6);

function pointAt(direction: number, radius: number): { x: number; y: number } {
  const angle = ((direction - 1) * DEGREES_A_DIRECTION * Math.PI) / 180;
  return { x: radius * Math.sin(angle), y: -radius * Math.cos(angle) };
}

/** The point that was aimed at, the six directions, and the one that the shot took. */
export function ScatterFigure({ scatter }: { scatter: Scatter }): JSX.Element {
  const { inches, direction, from } = scatter;
  const way = describeScatter(scatter);
  return (
    <figure class="scatter-figure">
      <svg viewBox="-60 -60 120 120" role="img" aria-label={`Scatter: ${way}`}>
        {DIRECTIONS.map((each) => {
          const end = pointAt(each, 42);
          return (
            <g key={each} class={each === direction ? 'taken' : undefined}>
              <path d={`M0 0L${end.x} ${end.y}`} />
              <text {...pointAt(each, 53)}>{each}</text>
            </g>
          );
        })}
        <g class="taken" transform={`rotate(${(direction - 1) * DEGREES_A_DIRECTION})`}>
          <circle cy="-34" r="10" />
          <path d="M-6-14L0-23L6-14" />
        </g>
        <circle r="3" />
      </svg>
      <figcaption>
        <strong>{way}</strong>
        <span class="hint">
          Move the template {inches}" in direction {direction}. Direction 1 is{' '}
          {from === 'north' ? "the table's north" : 'the way of the flight'}.
        </span>
      </figcaption>
    </figure>
  );
}
