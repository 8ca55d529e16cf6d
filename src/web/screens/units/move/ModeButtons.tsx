import type { JSX } from 'preact';
import { type Cards, modesFor } from '../../../../game/units/aboard.ts';
import { ceilingBelow } from '../../../../game/units/flight.ts';
import type { Mover } from '../../../../game/units/movers.ts';
import { ALTITUDE_NAMES, ALTITUDES, type Altitude } from '../../../../rules/unit/altitude.ts';
import { MOVEMENT, type MoveMode } from '../../../../rules/unit/moveModes.ts';
import { Button } from '../../../kit/buttons/Button.tsx';
import { distanceText, hasMode } from '../../../parts/units/moves.ts';
import { moverLabel } from '../../../parts/units/wording.ts';

const USUAL_MODES: readonly MoveMode[] = ['still', 'ground', 'sprint', 'jump'];

interface ModeButtonsProps {
  mover: Mover;
  table: Cards;
  held: boolean;
  onMark: (mode: MoveMode) => void;
}

/** An aerospace unit moves by picking an altitude. */
export function AltitudeButtons({
  mover,
  table,
  held,
  onMark,
}: Omit<ModeButtonsProps, 'onMark'> & { onMark: (altitude: Altitude) => void }): JSX.Element {
  const flyers = mover.units.filter((unit) => modesFor(table, unit).length > 0);
  const isAt = (altitude: Altitude): boolean =>
    flyers.every((unit) => unit.move?.altitude === (ceilingBelow(unit, altitude) ?? altitude));
  return (
    <fieldset class="move-modes" aria-label={`Altitude of ${moverLabel(mover)}`}>
      {ALTITUDE_NAMES.filter((altitude) => flyers.some((unit) => !ceilingBelow(unit, altitude))).map(
        (altitude) => (
          <Button
            key={altitude}
            held={held}
            pressed={isAt(altitude)}
            onClick={() => isAt(altitude) || onMark(altitude)}
          >
            {ALTITUDES.rows[altitude].label} <small>+{ALTITUDES.rows[altitude].inches}"</small>
          </Button>
        ),
      )}
    </fieldset>
  );
}

/** The usual ways for a lance or a unit to move. A single unit's say how far each goes. */
export function ModeButtons({ mover, table, held, onMark }: ModeButtonsProps): JSX.Element {
  const { id, units } = mover;
  const single = units.find((unit) => unit.id === id);
  const reach = (mode: MoveMode): string | undefined => single && distanceText(table, single, mode);
  const offered = units.flatMap((unit) => (unit.transfer ? [] : modesFor(table, unit)));
  return (
    <fieldset class="move-modes" aria-label={`How ${moverLabel(mover)} moved`}>
      {USUAL_MODES.filter((mode) => offered.includes(mode)).map((mode) => (
        <Button key={mode} held={held} pressed={hasMode(table, units, mode)} onClick={() => onMark(mode)}>
          {MOVEMENT.rows[mode].label} {reach(mode) && <small>{reach(mode)}</small>}
        </Button>
      ))}
    </fieldset>
  );
}
