import { count } from '../../../../common/words.ts';
import { type Force, unitsOf } from '../../../../forces/force.ts';
import { FORCE_LIMITS } from '../../../../forces/limits.ts';
import { toast } from '../../../kit/overlays/toast.tsx';
import { savedForce, saveForce } from '../savedForces.ts';

/** Applies a change and saves the result at once. */
export type Edit = (change: (force: Force) => Force) => void;

/** Each change starts from the force as it is now, which another tab may have edited. */
export function editing(id: string): Edit {
  return (change) => {
    const before = savedForce(id)?.force;
    if (!before) return;
    const after = change(before);
    const most = Math.max(FORCE_LIMITS.savedUnits, unitsOf(before).length);
    if (unitsOf(after).length <= most) saveForce(after, id);
    else toast(`A force holds at most ${count(FORCE_LIMITS.savedUnits, 'unit')}.`);
  };
}
