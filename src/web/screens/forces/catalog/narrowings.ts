/** The filters that follow from the force being built. They change with every card that is added, so a query cannot hold them. */

import type { Lance } from '../../../../forces/force.ts';
import type { Card } from '../../../../rules/card/card.ts';
import { pointsForSkill } from '../../../../rules/card/points.ts';
import type { FormatCheck } from '../../../../rules/format/check.ts';

export interface Narrowing {
  key: string;
  label: string;
  test: (card: Card) => boolean;
}

function affordable(check: FormatCheck | undefined): Narrowing[] {
  if (check?.limit === undefined) return [];
  const left = Math.max(0, check.limit - check.points);
  const test = ({ basePoints, skill }: Card): boolean => pointsForSkill(basePoints, skill) <= left;
  return [{ key: 'points', label: `Fits ${left.toLocaleString('en')} PV`, test }];
}

export function narrowingsFor(check: FormatCheck | undefined, _lance: Lance): Narrowing[] {
  return affordable(check);
}
