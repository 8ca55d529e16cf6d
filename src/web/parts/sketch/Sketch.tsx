import type { JSX } from 'preact';
import { findSide } from '../../../game/engine/lookup.ts';
import { nameOf } from '../../../game/scenario/wording.ts';
import type { View } from '../../../game/view.ts';
import { useSession } from '../../link/context.ts';
import { allPieces } from '../field/selectors.ts';
import { type Drawing, type SketchProps, TableSketch } from './TableSketch.tsx';

/** Screens lie face up on the table, so a secret objective has no marker. */
export function drawingOf(view: View): Drawing {
  const { plan, objectives = [], answeredRound = 0 } = view.scenario ?? {};
  return {
    ...view.field,
    showsWind: view.settings.fire,
    pieces: allPieces(view).map((piece) => ({ ...piece, side: findSide(view, piece.sideId ?? '') })),
    markers: objectives.flatMap(({ id, terms, secret, holders }) =>
      terms.at && !secret
        ? { id, label: nameOf(terms), at: terms.at, side: findSide(view, holders[answeredRound] ?? '') }
        : [],
    ),
    zones: view.sides.flatMap((side) =>
      (plan?.roles[side.id]?.zones ?? []).map((zone) => ({ ...zone, label: side.name, side })),
    ),
  };
}

export function isBlank({ pieces, clouds, markers, zones }: Drawing): boolean {
  return [...pieces, ...Object.values(clouds), ...markers].every(({ at }) => !at) && zones.length === 0;
}

export function isSketched(view: View): boolean {
  return !isBlank(drawingOf(view));
}

/** The table of the game on show. */
export function Sketch(props: SketchProps): JSX.Element {
  return <TableSketch drawing={drawingOf(useSession().view)} {...props} />;
}
