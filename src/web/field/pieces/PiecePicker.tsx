import type { JSX } from 'preact';
import type { FieldPiece } from '../../../game/field/field.ts';
import { factorText, groundOf, stemOf } from '../../../game/field/ground.ts';
import type { PieceRef } from '../../../game/field/schemas.ts';
import { TERRAIN, TERRAINS, type Terrain } from '../../../rules/fire/terrain.ts';
import { Button } from '../../kit/Button.tsx';
import { PieceRow } from './PieceRow.tsx';
import '../../kit/picks.css';

function groupOf(terrain: Terrain): string {
  return TERRAIN.rows[terrain].becomes ? stemOf(terrain) : 'Open ground';
}

interface TerrainKeysProps {
  terrains?: readonly Terrain[];
  value?: Terrain | null;
  onPick: (terrain: Terrain) => unknown;
}

/** Every kind of terrain, each one tap away. */
export function TerrainKeys({ terrains = TERRAINS, value, onPick }: TerrainKeysProps): JSX.Element {
  const key = (terrain: Terrain): JSX.Element => {
    const { label } = TERRAIN.rows[terrain];
    return (
      <Button
        key={terrain}
        label={label}
        pressed={terrain === value || undefined}
        onClick={() => onPick(terrain)}
      >
        <span>
          {label.split(' ')[0]} <small>{factorText(groundOf({ terrain }))}</small>
        </span>
      </Button>
    );
  };
  return (
    <>
      {[...new Set(terrains.map(groupOf))].map((group) => (
        <fieldset key={group} class="field scale terrain-keys">
          <legend class="field-label">{group}</legend>
          <div class="choices">{terrains.filter((terrain) => groupOf(terrain) === group).map(key)}</div>
        </fieldset>
      ))}
    </>
  );
}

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
