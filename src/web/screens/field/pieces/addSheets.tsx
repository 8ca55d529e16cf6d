import type { JSX } from 'preact';
import { groundOf, nextLabel, usualLabel } from '../../../../game/field/ground.ts';
import type { NewPiece } from '../../../../game/field/schemas.ts';
import type { Closable } from '../../../kit/overlays/Sheet.tsx';
import { Sheet } from '../../../kit/overlays/Sheet.tsx';
import { useFinish, useSession } from '../../../link/context.ts';
import { allPieces } from '../../../parts/field/selectors.ts';
import { TerrainKeys } from '../../../parts/field/TerrainKeys.tsx';
import { type PieceFacts, PieceForm } from './PieceForm.tsx';

function useAdding(onClose: () => void): (piece: NewPiece) => void {
  const finish = useFinish(onClose);
  return (piece) => finish({ type: 'addPieces', pieces: [piece] });
}

export function AddTerrain({ onClose }: Closable): JSX.Element {
  const add = useAdding(onClose);
  return (
    <Sheet title="Add terrain" onClose={onClose}>
      <TerrainKeys onPick={(terrain) => add({ terrain })} />
      <p class="hint">Tap it afterwards to change its label, TF or CF.</p>
    </Sheet>
  );
}

export function AddObjective({ onClose }: Closable): JSX.Element {
  const add = useAdding(onClose);
  const pieces = allPieces(useSession().view);
  // Objectives come in sets, so "Dish 1" is followed by a "Dish 2" like it.
  const last = pieces.findLast(({ objective }) => objective);
  const stem = last?.label.match(/^(.+) \d+$/)?.[1];
  const usual: PieceFacts = {
    ...(last?.start ?? groundOf({ terrain: null })),
    label: stem ? nextLabel(stem, pieces) : usualLabel(null, pieces),
    objective: true,
    sideId: null,
    conditions: [],
  };
  return (
    <Sheet title="Add an objective" onClose={onClose}>
      <PieceForm piece={usual} action="Add it" onSave={(change) => add({ ...usual, ...change })} />
    </Sheet>
  );
}
