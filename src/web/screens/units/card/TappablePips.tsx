import type { JSX } from 'preact';
import { pipsOf, statusNow, type Track } from '../../../../game/units/status.ts';
import { findUnit, type Unit } from '../../../../game/units/unit.ts';
import { useSession } from '../../../link/context.ts';
import { maySend } from '../../../link/rights.ts';
import { Pips } from '../../../parts/units/Pips.tsx';
import { navigate } from '../../../platform/router.ts';

export const MOST_PIPS = 30;

/** How many pips that are left lie from the one nearest to the tap to the end. A key press means one. */
function pipsTapped({
  currentTarget,
  detail,
  clientX,
  clientY,
}: MouseEvent & { currentTarget: Element }): number {
  const distances = [...currentTarget.querySelectorAll('.left')].map((pip) => {
    const { x, y, width, height } = pip.getBoundingClientRect();
    return Math.hypot(x + width / 2 - clientX, y + height / 2 - clientY);
  });
  if (detail === 0 || distances.length === 0) return 1;
  return distances.length - distances.indexOf(Math.min(...distances));
}

/** A pip is smaller than a finger, so the whole track takes the tap, and Take damage shows the amount before it counts. */
export function TappablePips({ unit, track }: { unit: Unit; track: Track }): JSX.Element {
  const session = useSession();
  const { view, who } = session;
  const pips = <Pips unit={unit} track={track} most={MOST_PIPS} />;
  const place = findUnit(view, unit.id);
  const inPlay =
    place && !place.lance.reserve && view.phase !== 'over' && !statusNow(unit, view.settings.rules).destroyed;
  if (!inPlay || pipsOf(unit, track).after === 0 || !maySend(who, 'takeDamage', { sideId: place.side.id }))
    return pips;
  const armorFirst = track === 'structure' ? pipsOf(unit, 'armor').after : 0;
  return (
    <button
      type="button"
      aria-label={`Mark damage to ${track}`}
      onClick={(event) =>
        navigate(session.path(`attack/damage/${unit.id}/${armorFirst + pipsTapped(event)}`))
      }
    >
      {pips}
    </button>
  );
}
