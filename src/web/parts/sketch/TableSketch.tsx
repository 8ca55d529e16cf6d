import type { JSX } from 'preact';
import type { FieldPiece, FieldState } from '../../../game/field/field.ts';
import type { Zone } from '../../../game/scenario/state.ts';
import { TERRAIN } from '../../../rules/fire/terrain.ts';
import { bearingOf, type Point } from '../../../rules/fire/weather.ts';
import { classes } from '../../kit/classes.ts';
import { sideStyle } from '../../kit/display/color.ts';
import { isDestroyed } from '../field/selectors.ts';
import { placeLabels, SYMBOL_RADIUS } from './labels.ts';
import { FireMarks, gridPath, RADIUS, WIND_ARROW } from './marks.tsx';

const FOOT = 12;
/** How many letters' heights fit across the table. */
const LETTERS_ACROSS = 28;

interface Owned {
  side: { color: string } | undefined;
}

/** What there is to draw, whether it comes from a game or from a scenario. */
export interface Drawing extends Pick<FieldState, 'size' | 'wind' | 'clouds'> {
  showsWind: boolean;
  pieces: readonly (FieldPiece & Owned)[];
  /** Of the objectives that are places. A marker has the color of the side that holds it. */
  markers: readonly ({ id: string; label: string; at: Point } & Owned)[];
  zones: readonly (Zone & { label: string } & Owned)[];
}

function PieceShape({ piece }: { piece: FieldPiece & Owned }): JSX.Element {
  const { side } = piece;
  if (piece.objective) {
    return (
      <path
        class={classes('drawn-objective', isDestroyed(piece) && 'gone')}
        style={side && sideStyle(side)}
        d="M0-2.2L2.2 0 0 2.2-2.2 0z"
      />
    );
  }
  const becomes = piece.terrain && TERRAIN.rows[piece.terrain].becomes;
  if (becomes === 'rubble') return <rect class="drawn-building" x="-1.8" y="-1.8" width="3.6" height="3.6" />;
  return <circle class={becomes === 'rough' ? 'drawn-woods' : 'drawn-ground'} r={SYMBOL_RADIUS} />;
}

export interface SketchProps {
  pickedId?: string;
  /** With it, a tap on the table gives the place, to the nearest inch. */
  onTap?: (at: Point) => void;
}

/** The table from above, on squares of a foot. Fires and smoke are to scale, and the rest are symbols. */
export function TableSketch({ drawing, pickedId, onTap }: SketchProps & { drawing: Drawing }): JSX.Element {
  const { size, wind, clouds, zones } = drawing;
  const { width, depth } = size;
  const letter = width / LETTERS_ACROSS;
  // A place beyond the edge, left by a bigger table or by drift, is shown on the edge.
  const spot = ({ x, y }: Point): Point => ({
    x: Math.min(width, Math.max(0, x)),
    y: depth - Math.min(depth, Math.max(0, y)),
  });
  const pieces = drawing.pieces.flatMap((piece) => (piece.at ? { ...piece, ...spot(piece.at) } : []));
  const smoke = Object.values(clouds).flatMap(({ at, offset, ...cloud }) =>
    at ? { ...cloud, ...spot({ x: at.x + offset.x, y: at.y + offset.y }) } : [],
  );
  const markers = drawing.markers.map((marker) => ({ ...marker, ...spot(marker.at) }));
  const named = [...pieces, ...markers, ...smoke];
  const contents = [
    ...named.map(({ label }) => label),
    ...new Set(zones.map(({ label }) => `the zone of ${label}`)),
  ];
  const labels = placeLabels(named, size, letter);
  const tap = ({ currentTarget, clientX, clientY }: MouseEvent & { currentTarget: Element }): void => {
    const box = currentTarget.getBoundingClientRect();
    const inches = (share: number, length: number): number =>
      Math.round(Math.min(1, Math.max(0, share)) * length);
    onTap?.({
      x: inches((clientX - box.left) / box.width, width),
      y: inches((box.bottom - clientY) / box.height, depth),
    });
  };
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the sketch's screen also takes a place as typed inches.
    <svg
      class={classes('drawn sketch', onTap && 'tappable')}
      viewBox={`0 0 ${width} ${depth}`}
      style={{ '--shape': width / depth }}
      role="img"
      aria-label={`Sketch of the table: ${contents.join(', ') || 'empty'}`}
      onClick={tap}
    >
      <path class="drawn-grid" d={gridPath(0, 0, width, depth, FOOT)} />
      {zones.map((zone, index) => {
        const corner = spot({ x: zone.x, y: zone.y + zone.depth });
        const upright = zone.depth > 2 * zone.width;
        return (
          <g
            key={index}
            transform={`translate(${corner.x} ${corner.y})`}
            style={zone.side && sideStyle(zone.side)}
          >
            <rect class="drawn-zone" width={zone.width} height={zone.depth} />
            <text
              class="faint"
              font-size={0.9 * letter}
              x={0.4 * letter}
              y={upright ? -0.5 * letter : 1.1 * letter}
              transform={upright ? 'rotate(90)' : undefined}
            >
              {zone.label}
            </text>
          </g>
        );
      })}
      <text font-size={letter} x={width / 2} y={letter} text-anchor="middle" class="faint">
        N
      </text>
      {drawing.showsWind && wind.force > 0 && (
        <path
          class="drawn-wind"
          d={WIND_ARROW}
          transform={`translate(${width - 1.3 * letter} ${1.3 * letter}) rotate(${bearingOf(wind.direction)}) scale(${letter})`}
        />
      )}
      {pieces.map((piece) => (
        <g key={piece.id} transform={`translate(${piece.x} ${piece.y})`}>
          <PieceShape piece={piece} />
        </g>
      ))}
      {pieces.map(
        ({ id, x, y, fire }) =>
          fire && (
            <g key={id} transform={`translate(${x} ${y})`}>
              <FireMarks fire={fire} wind={wind} />
            </g>
          ),
      )}
      {markers.map(({ id, x, y, side }) => (
        <circle key={id} class="drawn-marker" style={side && sideStyle(side)} cx={x} cy={y} r="1.6" />
      ))}
      {smoke.map(({ id, x, y, density }) => (
        <circle key={id} class={`drawn-cloud ${density}`} cx={x} cy={y} r={RADIUS} />
      ))}
      {named.map(({ id, label, x, y }, index) => (
        <g key={id} font-size={letter}>
          {id === pickedId && <circle class="drawn-picked" cx={x} cy={y} r="3" />}
          <text x={labels[index]?.x} y={labels[index]?.y} text-anchor="middle" dominant-baseline="central">
            {label}
          </text>
        </g>
      ))}
    </svg>
  );
}
