/** The filters that follow from the force being built. They change with every card that is added, so a query cannot hold them. */
import { type Force, type Lance, totalPoints, unitsOf } from '../../../../forces/force.ts';
import type { Card } from '../../../../rules/card/card.ts';
import { pointsForSkill } from '../../../../rules/card/points.ts';

export interface Narrowing {
  key: string;
  label: string;
  test: (card: Card) => boolean;
}

function affordable(force: Force): Narrowing[] {
  const limit = force.format?.points;
  if (limit === undefined) return [];
  const left = Math.max(0, limit - totalPoints(unitsOf(force)));
  const test = ({ basePoints, skill }: Card): boolean => pointsForSkill(basePoints, skill) <= left;
  return [{ key: 'points', label: `Fits ${left.toLocaleString('en')} PV`, test }];
}

export function narrowingsFor(force: Force, _lance: Lance): Narrowing[] {
  return affordable(force);
}
