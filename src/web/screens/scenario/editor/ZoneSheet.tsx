import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Identity } from '../../../../game/roster/state.ts';
import type { Zone } from '../../../../game/scenario/state.ts';
import type { Point } from '../../../../rules/fire/weather.ts';
import { InchesField } from '../../../kit/forms/InchesField.tsx';
import { type Drawing, TableSketch } from '../../../parts/sketch/TableSketch.tsx';
import { type EntryProps, EntrySheet } from './controls.tsx';

const MEASURES: [keyof Zone, string][] = [
  ['x', 'From the west edge'],
  ['y', 'From the south edge'],
  ['width', 'West to east'],
  ['depth', 'South to north'],
];

function between(one: Point, other: Point): Zone {
  const [x, y] = [Math.min(one.x, other.x), Math.min(one.y, other.y)];
  return { x, y, width: Math.abs(one.x - other.x), depth: Math.abs(one.y - other.y) };
}

function problemOf({ x, y, width, depth }: Partial<Zone>, size: Drawing['size']): string | undefined {
  if (x === undefined || y === undefined || !width || !depth)
    return 'A zone needs a place, a width and a depth.';
  const fits = x + width <= size.width && y + depth <= size.depth;
  return fits ? undefined : `It reaches past the table, which is ${size.width}" by ${size.depth}".`;
}

export function ZoneSheet({
  drawing,
  side,
  ...sheet
}: EntryProps<Zone> & { drawing: Drawing; side: Identity }): JSX.Element {
  const [typed, setTyped] = useState<Partial<Zone>>(sheet.entry);
  const [corner, setCorner] = useState<Point>();
  const { x = 0, y = 0, width = 0, depth = 0 } = typed;
  const zone = { x, y, width, depth };
  const isEdited = (other: Drawing['zones'][number]): boolean =>
    other.label === side.name && MEASURES.every(([key]) => other[key] === sheet.entry[key]);
  const zones = [...drawing.zones.filter((other) => !isEdited(other)), { ...zone, label: side.name, side }];
  const markers = corner ? [{ id: 'corner', label: 'Corner', at: corner, side }] : drawing.markers;
  const tap = (at: Point): void => {
    if (corner) setTyped(between(corner, at));
    setCorner(corner ? undefined : at);
  };
  return (
    <EntrySheet {...sheet} noun="a zone" edited={zone} problem={problemOf(typed, drawing.size)}>
      <p role="status">{corner ? 'Now tap the opposite corner.' : 'Tap two opposite corners, or measure.'}</p>
      <TableSketch drawing={{ ...drawing, zones, markers }} onTap={tap} />
      {MEASURES.map(([key, label]) => (
        <InchesField
          key={key}
          label={label}
          value={typed[key]}
          onChange={(inches) => setTyped({ ...typed, [key]: inches })}
        />
      ))}
    </EntrySheet>
  );
}
