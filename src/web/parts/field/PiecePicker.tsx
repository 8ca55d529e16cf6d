import type { JSX } from 'preact';
import type { FieldPiece } from '../../../game/field/field.ts';
import type { PieceRef } from '../../../game/field/schemas.ts';
import type { Terrain } from '../../../rules/fire/terrain.ts';
import { PieceRow } from './PieceRow.tsx';
import { TerrainKeys } from './TerrainKeys.tsx';

interface PiecePickerProps {
  pieces: readonly FieldPiece[];
  /** The kinds that may be added. By default, all. */
  terrains?: readonly Terrain[];
  onPick: (piece: PieceRef) => unknown;
}

/** One of the pieces on the field, or terrain that has not mattered until now. */
export function PiecePicker({ pieces, terrains, onPick }: PiecePickerProps): JSX.Element {
  return (
    <>
      {pieces.length > 0 && (
        <>
          <div class="menu">
            {pieces.map((piece) => (
              <PieceRow key={piece.id} piece={piece} onPick={() => onPick({ pieceId: piece.id })} />
            ))}
          </div>
          <h3 class="eyebrow muted">Or new terrain</h3>
        </>
      )}
      <TerrainKeys terrains={terrains} onPick={(terrain) => onPick({ terrain })} />
    </>
  );
}
