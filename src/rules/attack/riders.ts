/** A hit on a unit with riders on its outside (p. 39). */

import type { CriticalCause } from '../damage/critical.ts';
import { type Harm, harm } from '../damage/resolve.ts';
import type { Procedure } from '../dice.ts';
import type { RuleSwitches } from '../switches.ts';
import type { CardUnit } from '../unit/facts.ts';
import { statusOf } from '../unit/status.ts';

/** The least 1D6 on which a rider takes the hit. */
export const RIDER_HIT_ON = 5;

export interface RidersHarm {
  /** One for each rider, in order. Null for one that was not hit. */
  riders: (Harm | null)[];
  /** The damage that reaches the carrier. */
  left: number;
}

/** What a rider is called in rolls and notes. */
export function riderSubject(index: number): string {
  return `rider${index}`;
}

function pointsLeft({ card, condition, marked = condition }: CardUnit, rules: RuleSwitches): number {
  const { armor, structure, destroyed } = statusOf({ card, condition: marked }, rules);
  return destroyed ? 0 : armor + structure;
}

function* riderHit(standing: readonly number[]): Procedure<number | undefined> {
  if (standing.length === 0) return undefined;
  if ((yield { purpose: 'rider', dice: 1, label: 'Rider hit', needs: RIDER_HIT_ON }) < RIDER_HIT_ON)
    return undefined;
  if (standing.length === 1) return standing[0];
  const die = yield { purpose: 'whichRider', dice: 1, label: 'Which rider: low is the first' };
  return standing[Math.floor(((die - 1) * standing.length) / 6)];
}

/** A blast strikes the carrier and every rider in full. Any other hit may fall on one rider, who passes on what it cannot take. */
export function* harmRiders(
  riders: readonly CardUnit[],
  points: number,
  area: boolean,
  cause: CriticalCause,
  rules: RuleSwitches,
): Procedure<RidersHarm> {
  const standing = riders.flatMap((rider, index) =>
    points > 0 && pointsLeft(rider, rules) > 0 ? index : [],
  );
  const struck = area ? standing : [yield* riderHit(standing)];
  const result: RidersHarm = { riders: riders.map(() => null), left: points };
  for (const [index, rider] of riders.entries()) {
    if (!struck.includes(index)) continue;
    const taken = Math.min(points, pointsLeft(rider, rules));
    yield { text: `${rider.card.name} takes ${taken}`, subject: riderSubject(index) };
    result.riders[index] = yield* harm(rider, taken, cause, riderSubject(index), rules);
    if (!area) result.left -= taken;
  }
  return result;
}
