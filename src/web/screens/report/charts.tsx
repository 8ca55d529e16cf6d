/** Charts that read on a phone. Each sits beside a table or words with the same figures, so they are hidden from screen readers. */

import type { ComponentChildren, JSX } from 'preact';
import type { CombatReport } from '../../../game/report/combat.ts';
import type { Identity } from '../../../game/roster/state.ts';
import { span } from '../../kit/lists.ts';
import { Hex } from '../../parts/roster/marks.tsx';

export interface Bar {
  key: string;
  label: ComponentChildren;
  /** One for each entry of the legend. */
  parts: readonly number[];
  figure: string;
}

/** Horizontal bars on one scale. The parts differ in pattern as well as in colour. */
export function Bars({ legend, bars }: { legend: readonly string[]; bars: readonly Bar[] }): JSX.Element {
  const longest = Math.max(1, ...bars.map(({ parts }) => parts.reduce((sum, part) => sum + part, 0)));
  return (
    <div class="bars" aria-hidden="true">
      <p class="legend">
        {legend.map((name, index) => (
          <span key={name}>
            <i data-part={index} /> {name}
          </span>
        ))}
      </p>
      {bars.map(({ key, label, parts, figure }) => (
        <div key={key} class="bar">
          <span class="one-line">{label}</span>
          <span class="bar-track">
            {legend.map((name, index) => (
              <i
                key={name}
                data-part={index}
                style={{ width: `${(100 * (parts[index] ?? 0)) / longest}%` }}
              />
            ))}
          </span>
          <span class="figure">{figure}</span>
        </div>
      ))}
    </div>
  );
}

export interface Line {
  side: Identity & { id: string };
  /** From round 0. Null where the side had nothing to count. */
  values: readonly (number | null)[];
}

const PLOT = { left: 34, right: 312, top: 10, bottom: 130 };
const DASHES = ['none', '7 4', '2 4', '10 3 2 3'];
const MOST_TICKS = 10;

/** A line for each side, round by round. */
export function Lines({ lines }: { lines: readonly Line[] }): JSX.Element {
  const rounds = Math.max(1, ...lines.map(({ values }) => values.length - 1));
  const top = Math.max(1, ...lines.flatMap(({ values }) => values.map((value) => value ?? 0)));
  const x = (round: number): number => PLOT.left + ((PLOT.right - PLOT.left) * round) / rounds;
  const y = (value: number): number => PLOT.bottom - ((PLOT.bottom - PLOT.top) * value) / top;
  const ticks = span(0, rounds).filter((round) => round % Math.ceil(rounds / MOST_TICKS) === 0);
  return (
    <>
      <svg class="plot" viewBox="0 0 320 150" aria-hidden="true">
        {[...new Set([0, Math.round(top / 2), top])].map((value) => (
          <g key={value}>
            <path class="rule" d={`M${PLOT.left} ${y(value)}H${PLOT.right}`} />
            <text x={PLOT.left - 6} y={y(value) + 4} text-anchor="end">
              {value}
            </text>
          </g>
        ))}
        {ticks.map((round) => (
          <text key={round} x={x(round)} y={146} text-anchor="middle">
            {round === 0 ? 'Start' : round}
          </text>
        ))}
        {lines.map(({ side, values }, index) => {
          const points = values.flatMap((value, round) =>
            value === null ? [] : [{ cx: x(round), cy: y(value) }],
          );
          const line = {
            points: points.map(({ cx, cy }) => `${cx},${cy}`).join(' '),
            'stroke-dasharray': DASHES[index % DASHES.length],
          };
          return (
            <g key={side.id}>
              <polyline class="casing" {...line} />
              <polyline stroke={side.color} {...line} />
              {points.map((point) => (
                <circle key={point.cx} {...point} r={3.5} fill={side.color} />
              ))}
            </g>
          );
        })}
      </svg>
      <ul class="stack tight">
        {lines.map(({ side, values }) => (
          <li key={side.id}>
            <Hex side={side} /> <b dir="auto">{side.name}</b>{' '}
            <span class="muted">{values.map((value) => value ?? '–').join(' → ')}</span>
          </li>
        ))}
      </ul>
    </>
  );
}

/** A column for each 2D6 total, with a mark where fair dice would put it. */
export function DiceColumns({ dice }: Pick<CombatReport, 'dice'>): JSX.Element {
  const top = Math.max(1, ...dice.flatMap(({ rolled, expected }) => [rolled, expected]));
  const height = (amount: number): string => `${(100 * amount) / top}%`;
  return (
    <ol class="dice-columns" aria-label="To-hit rolls by total">
      {dice.map(({ total, rolled, expected }) => (
        <li key={total} aria-label={`${total}: ${rolled} rolled, ${expected.toFixed(1)} expected`}>
          <span class="hint">{rolled}</span>
          <span class="dice-column">
            <i data-part="1" style={{ height: height(rolled) }} />
            <b style={{ bottom: height(expected) }} />
          </span>
          <span class="figure">{total}</span>
        </li>
      ))}
    </ol>
  );
}
