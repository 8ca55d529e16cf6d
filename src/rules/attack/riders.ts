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

/** What a rider is called in rolls and notes. Where an attack has several targets, it goes by its `carrier`'s name. */
export function riderSubject(index: number, carrier?: string): string {
  return `${carrier ? `${carrier}-` : ''}rider${index}`;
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

/** The places of the riders that a hit falls on. A blast strikes them all, and any other hit may fall on one. */
export function* ridersStruck(
  riders: readonly CardUnit[],
  points: number,
  area: boolean,
  rules: RuleSwitches,
): Procedure<number[]> {
  const standing = riders.flatMap((rider, index) =>
    points > 0 && pointsLeft(rider, rules) > 0 ? index : [],
  );
  return area ? standing : [(yield* riderHit(standing)) ?? []].flat();
}

/** A blast strikes the carrier and its riders in full. After any other hit, the rider passes on what it cannot take. */
export function* harmRiders(
  riders: readonly CardUnit[],
  points: number,
  area: boolean,
  cause: CriticalCause,
  rules: RuleSwitches,
  known: { struck?: readonly number[]; carrier?: string } = {},
): Procedure<RidersHarm> {
  const struck = known.struck ?? (yield* ridersStruck(riders, points, area, rules));
  const result: RidersHarm = { riders: riders.map(() => null), left: points };
  for (const [index, rider] of riders.entries()) {
    if (!struck.includes(index)) continue;
    const subject = riderSubject(index, known.carrier);
    const taken = Math.min(points, pointsLeft(rider, rules));
    yield { text: `${rider.card.name} takes ${taken}`, subject };
    result.riders[index] = yield* harm(rider, taken, cause, subject, rules);
    if (!area) result.left -= taken;
  }
  return result;
}
