import type { JSX } from 'preact';
import { modesFor } from '../../../../game/units/aboard.ts';
import { ceilingBelow } from '../../../../game/units/flight.ts';
import { type Unit, type UnitMove, unitLabel } from '../../../../game/units/unit.ts';
import { FLIGHT_NOTES, LANDING_NOTES } from '../../../../rules/aerospace/notes.ts';
import { ALTITUDE_NAMES, ALTITUDES, type Altitude } from '../../../../rules/unit/altitude.ts';
import { Button } from '../../../kit/buttons/Button.tsx';
import { Choice } from '../../../kit/forms/fields.tsx';
import { Fold } from '../../../kit/forms/picks.tsx';
import { Sheet } from '../../../kit/overlays/Sheet.tsx';
import { useFinish, useSession } from '../../../link/context.ts';
import { turnEndedBy } from '../marking.ts';

/** An aerospace unit's move is its altitude, or that it is on the ground. One tap saves it. */
export function FlightEditor({ unit, onClose }: { unit: Unit; onClose: () => void }): JSX.Element {
  const session = useSession();
  const finish = useFinish(onClose);
  const { view } = session;
  const canMove = modesFor(view, unit).length > 0;
  const mode = canMove ? 'ground' : 'immobile';
  const ceiling = ceilingBelow(unit, 'extreme');
  const send = (move: UnitMove | null): void =>
    finish({
      type: 'markMoves',
      round: view.round,
      moves: [{ unitId: unit.id, move }],
      turnId: turnEndedBy(session, unit.id),
    });
  const { byHand, landing, runway, takeOff, grounded } = LANDING_NOTES.rows;
  return (
    <Sheet title={unitLabel(unit)} onClose={onClose}>
      <Choice<Altitude | undefined>
        label="Altitude"
        hint={
          ceiling
            ? `It lost height, and may fly no higher than ${ALTITUDES.rows[ceiling].label}.`
            : FLIGHT_NOTES.rows.next
        }
        options={ALTITUDE_NAMES.filter((altitude) => !ceilingBelow(unit, altitude)).map((value) => ({
          value,
          label: ALTITUDES.rows[value].label,
        }))}
        value={unit.move?.altitude}
        onChange={(altitude) => send({ mode, altitude })}
      />
      <Choice<UnitMove['mode'] | undefined>
        label="Or on the ground"
        hint={byHand}
        options={[
          { value: canMove ? 'still' : mode, label: 'Landed, at rest' },
          ...(canMove ? [{ value: mode, label: 'Landed, rolling' } as const] : []),
        ]}
        value={unit.move?.landed ? unit.move.mode : undefined}
        onChange={(landedAs = mode) => send({ mode: landedAs, landed: true })}
      />
      <Fold title="How to land and take off">
        {[landing, runway, takeOff, grounded].map((note) => (
          <p key={note}>{note}</p>
        ))}
      </Fold>
      {unit.move && (
        <Button kind="quiet" onClick={() => send(null)}>
          It has not moved yet
        </Button>
      )}
    </Sheet>
  );
}
