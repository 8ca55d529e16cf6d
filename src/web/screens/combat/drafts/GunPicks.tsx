import type { JSX } from 'preact';
import { count } from '../../../../common/words.ts';
import type { Party } from '../../../../game/damage/party.ts';
import { type Unit, unitLabel } from '../../../../game/units/unit.ts';
import { gunsOf } from '../../../../rules/artillery/guns.ts';
import { MenuItem } from '../../../kit/buttons/MenuItem.tsx';
import { useSession } from '../../../link/context.ts';
import type { Session } from '../../../link/session.ts';
import { randomId } from '../../../platform/ids.ts';
import { navigate } from '../../../platform/router.ts';
import { partyKey } from '../parties.ts';
import { draftsOf, isUnfinished, keepDraft } from './draft.ts';
import { type GunSetup, gunsLeft, openingSetup, setupFromReserve } from './guns.ts';

/** Opens a shot of that gun. One of the same unit's that has dice on the table comes first. */
export function beginShot(session: Session, setup: GunSetup, replace?: boolean): void {
  const subjectId = partyKey(setup.attacker);
  const start = `gun/${subjectId}`;
  const begun = draftsOf(session).findLast((draft) => draft.start === start && !draft.sent);
  if (!begun || !isUnfinished(begun)) {
    const entry = {
      id: begun?.id ?? randomId(),
      start,
      round: session.view.round,
      takenBack: begun?.takenBack,
    };
    keepDraft(session, { ...entry, type: 'area', source: 'gun', subjectId, setup, targets: [], rolls: [] });
  }
  navigate(session.path(`attack/${start}`), { replace });
}

interface GunPicksProps {
  unit: Unit;
  /** The unit that the shot begins aimed at. */
  target?: Party;
  /** The shot takes this screen's place. */
  replace?: boolean;
  held?: boolean;
  /** Lists a gun that has no shot left too, since one too many is left to the table. */
  evenSpent?: boolean;
}

/** A row for each of a card's guns that has shots left. */
export function GunPicks({ unit, target, replace, held, evenSpent }: GunPicksProps): JSX.Element {
  const session = useSession();
  const left = gunsLeft(session, unit);
  const guns = gunsOf(unit.card).flatMap(
    (gun) => left.find(({ code }) => code === gun.code) ?? (evenSpent ? { ...gun, shots: 0 } : []),
  );
  return (
    <>
      {guns.map(({ code, label, shots }) => (
        <div key={code} class="attack-pick">
          <MenuItem
            icon="blast"
            title={`Fire ${label}`}
            hint={`${unitLabel(unit)}: ${count(shots, 'shot')} left`}
            to={() =>
              held || beginShot(session, openingSetup(session, { unitId: unit.id }, code, target), replace)
            }
          />
        </div>
      ))}
    </>
  );
}

/** The same for a card in reserve, whose guns can fire off-board without coming onto the table. */
export function ReserveGuns({ playerId, unit }: { playerId: string; unit: Unit }): JSX.Element {
  const session = useSession();
  return (
    <>
      {gunsOf(unit.card).map(
        ({ code, label, family }) =>
          family !== 'cannon' && (
            <MenuItem
              key={code}
              icon="blast"
              title={`Fire ${label} off-board`}
              hint="As a gun on paper. The other sides see its name, and not its card"
              to={() => beginShot(session, setupFromReserve(session, playerId, unit, code))}
            />
          ),
      )}
    </>
  );
}
