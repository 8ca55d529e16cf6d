import type { JSX } from 'preact';
import { factorText, groundOf, stemOf } from '../../../game/field/ground.ts';
import { TERRAIN, TERRAIN_GRADES, TERRAINS, type Terrain } from '../../../rules/fire/terrain.ts';
import { Button } from '../../kit/buttons/Button.tsx';
import { FieldGroup } from '../../kit/forms/fields.tsx';
import '../../kit/forms/picks.css';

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
          {TERRAIN_GRADES[terrain]?.grade ?? label} <small>{factorText(groundOf({ terrain }))}</small>
        </span>
      </Button>
    );
  };
  return (
    <>
      {[...new Set(terrains.map(groupOf))].map((group) => (
        <FieldGroup key={group} class="scale terrain-keys" label={group}>
          <div class="choices">{terrains.filter((terrain) => groupOf(terrain) === group).map(key)}</div>
        </FieldGroup>
      ))}
    </>
  );
}
