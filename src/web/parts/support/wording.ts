import { count } from '../../../common/words.ts';
import { findSide } from '../../../game/engine/lookup.ts';
import type { PlayedCard } from '../../../game/support/support.ts';
import type { View } from '../../../game/view.ts';
import { printRings } from '../../../rules/area/weapon.ts';
import { isCover, SUPPORT_KIND_ROWS, type SupportCard, supportWeapon } from '../../../rules/support/cards.ts';

/** "7+ for 2 damage. One unit". */
export function describeCard(card: SupportCard): string {
  const { target } = SUPPORT_KIND_ROWS[card.kind];
  return isCover(card) ? target : `${card.needs}+ for ${printRings(supportWeapon(card))} damage. ${target}`;
}

export function nameAndCost({ name, cost }: SupportCard): string {
  return `${name} · ${count(cost, 'point')}`;
}

/** "Red's Heavy strike at Warden (B1)". */
export function describePlayed(view: View, { sideId, card, at }: PlayedCard): string {
  return `${findSide(view, sideId)?.name}'s ${card.name}${at ? ` at ${at}` : ''}`;
}
