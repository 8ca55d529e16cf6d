import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type FieldPiece, isAlight } from '../../../../game/field/field.ts';
import { SMOKE, SMOKE_DENSITIES, SMOKE_REACH_INCHES } from '../../../../rules/fire/smoke.ts';
import { Button } from '../../../kit/buttons/Button.tsx';
import { Scale } from '../../../kit/forms/picks.tsx';
import { span } from '../../../kit/lists.ts';
import type { Closable } from '../../../kit/overlays/Sheet.tsx';
import { useFinish } from '../../../link/context.ts';

/** The table is the authority: no roll is asked for here. */
export function CorrectFire({ piece, onClose }: Closable & { piece: FieldPiece }): JSX.Element {
  const finish = useFinish(onClose);
  const { id: pieceId, fire } = piece;
  const [density, setDensity] = useState(fire?.smoke?.density);
  const [trailInches, setTrail] = useState(fire?.smoke?.trailInches ?? 0);
  const [over, setOver] = useState(fire?.density ?? 'light');
  const burning = isAlight(piece);
  // Only a live fire with a trail has two densities.
  const split = burning && density !== undefined && trailInches > 0;
  const smoke = density ? { density, trailInches } : null;
  return (
    <>
      <Button onClick={() => finish({ type: 'correctFire', pieceId, burning: !burning })}>
        {burning ? 'Put it out without a roll' : 'Light it without a roll'}
      </Button>
      {fire && (
        <>
          <Scale
            label="Its smoke"
            values={[undefined, ...SMOKE_DENSITIES]}
            format={(each) => (each ? SMOKE.rows[each].label : 'None')}
            value={density}
            onChange={setDensity}
          />
          {density && (
            <Scale
              label="Trail, in inches"
              values={span(0, SMOKE_REACH_INCHES)}
              value={trailInches}
              onChange={setTrail}
            />
          )}
          {split && (
            <Scale
              label="Over the fire itself"
              values={SMOKE_DENSITIES}
              format={(each) => SMOKE.rows[each].label}
              value={over}
              onChange={setOver}
            />
          )}
          <Button
            kind="primary"
            onClick={() => finish({ type: 'correctFire', pieceId, density: split ? over : density, smoke })}
          >
            Set the smoke
          </Button>
        </>
      )}
    </>
  );
}
