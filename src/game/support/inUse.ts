/** Apart from the rest of the concern, since a phone needs these before it has any of the rules. */

import { hasCards } from '../units/cardsOrPaper.ts';
import type { View } from '../view.ts';
import type { SupportState } from './support.ts';

export function isSupportInUse({ support }: SupportState): boolean {
  return Object.keys({ ...support.points, ...support.played }).length > 0;
}

/** Whether attacks go through the app: it holds unit cards or support cards, or a gun on paper has fired. */
export function mayAttack(view: View): boolean {
  return hasCards(view) || isSupportInUse(view) || view.artillery !== undefined;
}
