/**
 * Multiple attack rolls, entered as how many of them hit. The engine takes totals, so each roll gets one that stands
 * for a hit or a miss and is marked as `counted`.
 */

import type { Roll } from '../../../game/damage/rolls.ts';
import { playOn } from '../../../rules/dice.ts';
import { span } from '../../kit/lists.ts';
import type { Resolve } from './rollSteps.ts';

const [WORST, BEST_PLAIN, NATURAL_12] = [2, 11, 12];
/** No near miss is by more than this. */
const NEAR = 2;

export interface CountKey {
  /** How many hit or, for a near miss, the best roll. */
  value: number;
  rolls: Roll[];
}

export interface HitCounts {
  rolls: number;
  needs: number;
  plain: CountKey[];
  /** The counts at which a natural 12 would earn something. */
  withTwelve: CountKey[];
  /** The best rolls at which a miss would still do something. */
  nearMisses: CountKey[];
}

/** Undefined unless the procedure begins with several rolls to hit. `effectOf` says what an outcome does to the table. */
export function hitCounts<Outcome>(
  resolve: Resolve<Outcome>,
  effectOf: (outcome: Outcome) => unknown,
): HitCounts | undefined {
  const first = resolve([]);
  const needs = first.allowed && !first.done ? first.roll.needs : undefined;
  const count = playOn(resolve, ({ purpose }) => (purpose === 'toHit' ? WORST : undefined)).dice.length;
  if (needs === undefined || count < 2) return undefined;

  const key = (value: number, totals: readonly number[]): CountKey => ({
    value,
    rolls: Array.from({ length: count }, (_, index) => ({
      purpose: 'toHit',
      total: totals[index] ?? WORST,
      counted: true,
    })),
  });
  const hitting = (hits: number): number[] => Array(hits).fill(Math.max(needs, BEST_PLAIN));
  const effect = ({ rolls }: CountKey): string => {
    const { progress, dice } = playOn(
      resolve,
      (due) => 3 * due.dice,
      rolls.map(({ total }) => total),
    );
    return JSON.stringify([dice.length, progress.allowed && progress.done && effectOf(progress.outcome)]);
  };
  const possible = span(needs <= WORST ? count : 0, needs > NATURAL_12 ? 0 : count);
  return {
    rolls: count,
    needs,
    plain: possible.map((hits) => key(hits, hitting(hits))),
    withTwelve: possible
      .filter((hits) => hits > 0)
      .map((hits) => key(hits, [NATURAL_12, ...hitting(hits - 1)]))
      .filter((twelve) => effect(twelve) !== effect(key(twelve.value, hitting(twelve.value)))),
    nearMisses: span(needs - NEAR, needs - 1)
      .filter((best) => best > WORST && best <= NATURAL_12)
      .map((best) => key(best, [best]))
      .filter((near) => effect(near) !== effect(key(0, []))),
  };
}
