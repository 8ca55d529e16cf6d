import { criticalTableFor } from '../damage/critical.ts';
import type { Engagement } from './attack.ts';
import {
  flakBurstOf,
  glancingHitOf,
  MINIMAL_DAMAGE_NEEDS,
  munitionNearMissOf,
  type NearMiss,
  nearMissStrike,
} from './hit.ts';

export interface Verdict {
  /** `flak` is a near miss that still deals damage, by FLK, a munition or a pilot. */
  result: 'hit' | 'flak' | 'miss';
  /** By the best roll; 0 on a hit. */
  missedBy: number;
  /** It hit with a 12, and the target is of a kind that takes critical hits. */
  natural12: boolean;
}

/** What the to-hit rolls come to. An attack that needs no roll has none. */
export function verdictOf(engagement: Engagement, needs: number, rolls: readonly number[]): Verdict {
  const missedBy = Math.max(0, needs - Math.max(2, ...rolls));
  if (missedBy === 0) {
    const natural12 = rolls.includes(12) && criticalTableFor(engagement.target) !== null;
    return { result: 'hit', missedBy, natural12 };
  }
  return { result: nearMissBy(engagement, needs, missedBy) ? 'flak' : 'miss', missedBy, natural12: false };
}

/** The most that a miss by so much still deals. Only FLK gains from one when the number is over 12. */
export function nearMissBy(engagement: Engagement, needs: number, missedBy: number): NearMiss | null {
  const dealt = (near: NearMiss): number =>
    nearMissStrike(engagement, near, { minimalRoll: MINIMAL_DAMAGE_NEEDS }).damage.total;
  const [best = null] = [flakBurstOf(engagement), munitionNearMissOf(engagement), glancingHitOf(engagement)]
    .filter(
      (near): near is NearMiss => near !== null && missedBy <= near.within && (near.flak || needs <= 12),
    )
    .sort((a, b) => dealt(b) - dealt(a));
  return best;
}
