import type { JSX } from 'preact';
import { count } from '../../../../common/words.ts';
import type { Party } from '../../../../game/damage/party.ts';
import { type Unit, unitLabel } from '../../../../game/units/unit.ts';
import { MenuItem } from '../../../kit/buttons/MenuItem.tsx';
import { useSession } from '../../../link/context.ts';
import { beginShot, gunsLeft, openingSetup } from './guns.ts';

interface GunPicksProps {
  unit: Unit;
  /** The unit that the shot begins aimed at. */
  target?: Party;
  /** The shot takes this screen's place. */
  replace?: boolean;
  held?: boolean;
}

/** A row for each of a card's guns that has shots left. */
export function GunPicks({ unit, target, replace, held }: GunPicksProps): JSX.Element {
  const session = useSession();
  return (
    <>
      {gunsLeft(session, unit).map(({ code, label, shots }) => (
        <div key={code} class="attack-pick">
          <MenuItem
            icon="blast"
            title={`Fire ${label}`}
            hint={`${unitLabel(unit)}: ${count(shots, 'shot')} left, on top of its own attack`}
            to={() =>
              held || beginShot(session, openingSetup(session, { unitId: unit.id }, code, target), replace)
            }
          />
        </div>
      ))}
    </>
  );
}
